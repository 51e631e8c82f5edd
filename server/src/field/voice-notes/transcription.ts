import { MAX_TEXT_LENGTH } from '@kladde/shared/base/values';
import { settleTranscript } from '@kladde/shared/field/voice-notes/operations';
import type { Job } from '@kladde/sync-protocol/operation';
import type * as v from 'valibot';
import { clerkFor } from '../../company/api/system-caller';
import { findUpload, isPresent } from '../../company/files/uploads';
import type { Services } from '../../company/services';
import { transcribe } from './processor';

type Outcome = Omit<v.InferInput<typeof settleTranscript.payload>, 'id'>;

function storable(text: string): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .replaceAll('\0', '')
    .replace(/\p{Surrogate}/gu, '');
}

/** Undefined while the file is on its way. Its arrival starts the job again. */
async function outcomeFor(
  services: Services,
  tenantId: string,
  clientId: string,
): Promise<Outcome | undefined> {
  const { settings, files, jobs, log } = services;
  if (!settings.transcriptionUrl) return { status: 'disabled', transcript: null };
  const upload = await findUpload(services, tenantId, clientId);
  if (upload?.status === 'refused') return { status: 'failed', transcript: null };
  if (!isPresent(upload)) return undefined;

  const recording = { bytes: await files.read(tenantId, upload.sha256), mediaType: upload.mediaType };
  const answer = await transcribe(settings.transcriptionUrl, settings, recording, jobs.stopping);
  if ('text' in answer) return { status: 'done', transcript: storable(answer.text) };
  log.warn(
    { tenantId, clientId, fault: answer.fault },
    'A voice note was not transcribed. Check TRANSCRIPTION_URL.',
  );
  return { status: 'failed', transcript: null };
}

export async function transcribeVoiceNotes(
  services: Services,
  tenantId: string,
  data: Job['data'],
): Promise<void> {
  const clientId = String(data.clientId);
  const waiting = await services.database.forTenant(tenantId, (trx) =>
    trx
      .selectFrom('voiceNotes')
      .select(['id', 'authorId'])
      .where('clientId', '=', clientId)
      .where('status', '=', 'pending')
      .execute(),
  );
  const outcome = waiting.length > 0 && (await outcomeFor(services, tenantId, clientId));
  if (!outcome) return;
  for (const { id, authorId } of waiting) {
    await services.runner.run(clerkFor(tenantId, authorId), settleTranscript, { id, ...outcome });
  }
}
