import { createHash, randomUUID } from 'node:crypto';
import { domain, tableNamed } from '@kladde/shared/base/area';
import { canonical } from '@kladde/sync-protocol/canonical';
import { type Call, subjectOf } from '@kladde/sync-protocol/execute';
import type { Write } from '@kladde/sync-protocol/layer';
import type { Refusal, RefusalData } from '@kladde/sync-protocol/refusal';
import { fieldOf, keyOf, type RowKey, type RowSource } from '@kladde/sync-protocol/table';
import { Id } from '@kladde/sync-protocol/validation';
import type { Envelope, Result } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import type { Caller } from '../api/caller';
import type { Receipt } from '../sync/schema';
import { rootOf } from '../sync/visibility';

/** An operation as it reaches the runner. */
export interface Submission {
  readonly caller: Caller;
  readonly envelope: Envelope;
  /** Null if the caller waits for the answer and deals with a refusal at once, which then leaves no trace. */
  readonly deviceId: string | null;
  readonly clockSuspect?: boolean;
  /** The version is not compared: the caller has read nothing that could be stale. */
  readonly onCurrentVersion?: boolean;
  /** Takes the place of the version that the envelope names, which a restore has numbered anew. */
  readonly seenVersion?: number | null | undefined;
  /** The administrator who settles an operation in its author's name. */
  readonly settledBy?: string;
  /** Why the envelope could not be read. Its fields are then stand-ins. */
  readonly unreadable?: Refusal;
  readonly mergeWith?: Call<Caller>['mergeWith'];
}

export interface Verdict extends Omit<Result, 'error'> {
  readonly refusal?: RefusalData;
  readonly subject?: RowKey | undefined;
  readonly packedRights?: Receipt['packedRights'];
}

export function subjectIn({ opType, payload }: Pick<Envelope, 'opType' | 'payload'>): RowKey | undefined {
  const operation = domain.operations.get(opType);
  return operation && subjectOf(operation, payload);
}

export function fingerprintOf(userId: string, { opType, payload }: Envelope): string {
  return createHash('sha256')
    .update(canonical([userId, opType, payload]))
    .digest('base64url');
}

export function refusalText({ code, phrase, details }: RefusalData): string {
  return JSON.stringify({ code, phrase, details });
}

export function verdictOf(receipt: Receipt, replayed: boolean): Verdict {
  const { clientOpId, status, late, seq, version, refusal, opType, payload } = receipt;
  const verdict = { clientOpId, status, replayed, late, seq, version };
  if (refusal === null) return { ...verdict, packedRights: receipt.packedRights };
  return {
    ...verdict,
    refusal: JSON.parse(refusal),
    subject: subjectIn({ opType, payload: JSON.parse(payload) }),
  };
}

export function verdictWithoutReceipt(
  clientOpId: string,
  status: Verdict['status'],
  refusal: RefusalData,
): Verdict {
  return { clientOpId, status, replayed: false, late: false, seq: null, version: null, refusal };
}

/** The aggregate that an operation is about, even if it was refused. */
export async function rootIn(rows: RowSource, envelope: Envelope): Promise<string | null> {
  const operation = domain.operations.get(envelope.opType);
  const field = operation?.rootField ?? tableNamed(operation?.subject ?? '')?.sharing?.rootField;
  const named = v.safeParse(Id, field && fieldOf(Object(envelope.payload), field));
  if (named.success) return named.output;
  const subject = subjectIn(envelope);
  if (!subject) return null;
  const row = await rows.get(subject.table, subject.id);
  return (row && rootOf(subject.table, row)) ?? subject.id;
}

export function versionsLeftBy(writes: readonly Write[]): Record<string, number> {
  const edited = writes.flatMap((write) =>
    write.after && write.after.version > 1 ? [[keyOf(write), write.after.version]] : [],
  );
  return Object.fromEntries(edited);
}

type Answer = Pick<Receipt, 'status'> &
  Partial<Pick<Receipt, 'late' | 'version' | 'versions' | 'refusal' | 'packedRights'>>;

export function receiptFor(
  { userId, deviceId, root }: Pick<Receipt, 'userId' | 'deviceId' | 'root'>,
  envelope: Envelope,
  receivedAt: string,
  { status, late = false, version = null, versions = {}, refusal = null, packedRights = null }: Answer,
): Omit<Receipt, 'seq'> {
  const { original: was } = envelope;
  return {
    clientOpId: envelope.clientOpId,
    userId,
    deviceId,
    opType: envelope.opType,
    payload: JSON.stringify(envelope.payload ?? null),
    fingerprint: fingerprintOf(userId, envelope),
    baseVersion: envelope.baseVersion,
    resolves: envelope.resolves ?? null,
    root,
    occurredAt: envelope.occurredAt,
    receivedAt,
    status,
    late,
    version,
    versions,
    refusal,
    packedRights,
    original: was ? { epoch: was.epoch, seq: was.seq, status: was.status, version: was.version } : null,
  };
}

/** For a change that the server books without running an operation. */
export function receiptWithoutOperation(
  {
    userId,
    root,
    opType,
    payload,
  }: Pick<Receipt, 'userId' | 'root' | 'opType'> & { readonly payload: object },
  at: string,
): Omit<Receipt, 'seq'> {
  const envelope = { clientOpId: randomUUID(), opType, baseVersion: null, occurredAt: at, payload };
  return receiptFor({ userId, deviceId: null, root }, envelope, at, { status: 'applied' });
}
