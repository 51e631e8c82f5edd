import { changesIn } from '@kladde/shared/company/sync/settling/changes';
import { isSameValue } from '@kladde/sync-protocol/merge';
import type { RowKey } from '@kladde/sync-protocol/table';
import { type Envelope, type Original, tookEffect } from '@kladde/sync-protocol/wire';
import type { Trx } from '../../../base/database/schema';
import { subjectIn } from '../../operations/submission';
import type { AuditEntry } from '../../sync/schema';

/** Beyond so many operations on one record since a restore, a replay that does not fit is left to a person. */
const MAX_OPERATIONS = 200;

/**
 * Where an operation stands to a replay. `earlier` and `later` were confirmed in the same lost history, and `new` was
 * made after the restore. Of any other it is `unknown`: one that had no answer may have been applied, or never sent.
 */
type Order = 'earlier' | 'later' | 'new' | 'unknown';

/** An operation on a replay's record that has taken effect since the restore. */
export interface Work extends Pick<Envelope, 'opType' | 'payload'> {
  readonly order: Order;
  /** The record is its subject, and was not only written along with another. */
  readonly isDirect: boolean;
  /** The version that it gave its subject before the restore. */
  readonly formerVersion: number | null | undefined;
  /** By field, the values that its author saw and replaced. */
  readonly replaced: Readonly<Record<string, unknown>>;
  /** By field, the values that its author put in their place. A text may have been merged with another since. */
  readonly entered: Readonly<Record<string, unknown>>;
  /** What it did to the record, if anything. */
  readonly effect: Pick<AuditEntry, 'before' | 'after'> | undefined;
}

export function wasConfirmed({ status }: Pick<Original, 'status'>): boolean {
  return status !== 'unsent' && tookEffect(status);
}

function orderOf(other: Original | null, replay: Original): Order {
  if (!other) return 'new';
  if (other.epoch !== replay.epoch || !wasConfirmed(other)) return 'unknown';
  return other.seq < replay.seq ? 'earlier' : 'later';
}

/** When the restore ended the history in which an operation was answered. */
export async function restoredAt(trx: Trx, { epoch }: Original): Promise<string | undefined> {
  const ended = trx.selectFrom('formerEpochs').select('endedAt').where('epoch', '=', epoch);
  return (await ended.executeTakeFirst())?.endedAt;
}

/** It reads what is committed. A replay that waits is tried again after each commit that brings something back. */
export async function workSince(trx: Trx, replay: Original, record: RowKey, root: string): Promise<Work[]> {
  const since = await restoredAt(trx, replay);
  if (!since) return [];
  const effects = await trx
    .selectFrom('auditEntries')
    .select(['clientOpId', 'before', 'after'])
    .where('entityId', '=', record.id)
    .where('at', '>=', since)
    .limit(MAX_OPERATIONS + 1)
    .execute();
  const applied = trx
    .selectFrom('receipts')
    .select(['clientOpId', 'opType', 'payload', 'occurredAt', 'original'])
    .where('receivedAt', '>=', since)
    .where('refusal', 'is', null)
    .limit(MAX_OPERATIONS + 1);
  const naming = await applied
    .where('root', '=', root)
    .where('payload', 'like', `%"id":"${record.id}"%`)
    .execute();
  const others = effects
    .map(({ clientOpId }) => clientOpId)
    .filter((id) => !naming.some(({ clientOpId }) => clientOpId === id));
  const receipts = [
    ...naming,
    ...(others.length > 0 ? await applied.where('clientOpId', 'in', others).execute() : []),
  ];
  if (receipts.length > MAX_OPERATIONS) return [];

  return receipts.map(({ clientOpId, opType, occurredAt, original, ...stored }) => {
    const sent = { opType, occurredAt, payload: JSON.parse(stored.payload) };
    const isDirect = subjectIn(sent)?.id === record.id;
    const effect = effects.find((entry) => entry.clientOpId === clientOpId);
    const edits = Object.entries(isDirect ? changesIn(sent) : {});
    const seen = edits.flatMap(([field, { from, to }]) =>
      from === undefined || isSameValue(from, to) ? [] : [[field, from]],
    );
    const replaced = { ...(effect?.after && effect.before), ...Object.fromEntries(seen) };
    return {
      ...sent,
      order: orderOf(original, replay),
      isDirect,
      formerVersion: original?.version,
      replaced,
      entered: { ...effect?.after, ...Object.fromEntries(edits.map(([field, { to }]) => [field, to])) },
      effect,
    };
  });
}
