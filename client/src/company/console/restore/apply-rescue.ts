import { inBatches } from '@kladde/shared/company/console/rescue';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { RescuedFile, RescueFile } from '@kladde/sync-protocol/rescue-file';
import {
  AtQuota,
  AwaitsUpdate,
  type Envelope,
  PartlyAnswered,
  type Result,
  tookEffect,
} from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { api } from '../../../store/network/api';

export interface RescueProgress {
  /** Operations and files that have been answered. */
  readonly done: number;
  readonly applied: number;
  readonly known: number;
  readonly open: number;
  /** Operations of a later release than the server's. */
  readonly awaitingUpdate: number;
  readonly refusedFiles: readonly { readonly name: string; readonly refusal: Refusal }[];
}

type Outcome = Exclude<keyof RescueProgress, 'done' | 'refusedFiles'>;

/** These errors concern a single file. Any other error would also hit the next file. */
const FILE_AT_FAULT = ['invalid', 'conflict', 'payload_too_large'];

const noRoom = {
  de: 'Ein Kontingent dieser Person ist ausgeschöpft, deshalb fehlt noch ein Teil der Datei. Schaffen Sie unter „Kontingente“ Platz, und spielen Sie sie erneut ein.',
  en: 'A quota of this person is used up, so a part of the file is still missing. Make room under “Quotas”, and apply it again.',
};

function formOf({ tenantId, userId }: RescueFile, { content, name, ...file }: RescuedFile): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries({ ...file, tenantId, userId })) form.set(field, value);
  const text = atob(content);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  form.set('file', new Blob([bytes]), name || 'file');
  return form;
}

/** The results of the first operations, at least one. Throws if a quota keeps any of them off the server. */
async function sendOperations(
  { tenantId, userId, deviceId }: RescueFile,
  operations: Envelope[],
): Promise<Result[]> {
  const body = { tenantId, userId, deviceId, operations };
  const { results } = await api
    .post<{ results: Result[] }>('/admin/sync/rescue/operations', body)
    .catch((error: unknown) => {
      const isCutShort = error instanceof Refusal && error.code === 'payload_too_large';
      if (isCutShort && v.is(PartlyAnswered, error.details)) return error.details.answered;
      throw error;
    });
  if (results.some(({ error }) => v.is(AtQuota, error?.details))) throw new Refusal('rate_limited', noRoom);
  return results;
}

/** Sends the operations in batches and then the files one by one. After a failure it can simply be run again. */
export async function applyRescue(
  rescue: RescueFile,
  onProgress: (tally: RescueProgress) => void,
): Promise<void> {
  let tally: RescueProgress = { done: 0, applied: 0, known: 0, open: 0, awaitingUpdate: 0, refusedFiles: [] };
  function count(outcome: Outcome): void {
    tally = { ...tally, done: tally.done + 1, [outcome]: tally[outcome] + 1 };
  }

  const awaited = new Set<string>();
  function outcomeOf({ clientOpId, status, replayed, error }: Result, sent: Envelope | undefined): Outcome {
    if (replayed) return 'known';
    if (tookEffect(status)) return 'applied';
    if (!v.is(AwaitsUpdate, error?.details) && !sent?.dependsOn?.some((id) => awaited.has(id))) return 'open';
    awaited.add(clientOpId);
    return 'awaitingUpdate';
  }

  onProgress(tally);
  for (const operations of inBatches(rescue.operations)) {
    while (operations.length > 0) {
      const results = await sendOperations(rescue, operations);
      for (const [index, result] of results.entries()) count(outcomeOf(result, operations[index]));
      operations.splice(0, results.length);
      onProgress(tally);
    }
  }
  for (const file of rescue.files) {
    try {
      const { repeated } = await api.post<{ repeated: boolean }>(
        '/admin/sync/rescue/files',
        formOf(rescue, file),
      );
      count(repeated ? 'known' : 'applied');
    } catch (refusal) {
      if (!(refusal instanceof Refusal && FILE_AT_FAULT.includes(refusal.code))) throw refusal;
      tally = {
        ...tally,
        done: tally.done + 1,
        refusedFiles: [...tally.refusedFiles, { name: file.name, refusal }],
      };
    }
    onProgress(tally);
  }
}
