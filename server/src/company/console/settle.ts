import { randomUUID } from 'node:crypto';
import { domain } from '@kladde/shared/base/area';
import type { Operation } from '@kladde/shared/base/define-operation';
import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import type { OperationDetail } from '@kladde/shared/company/console/answers';
import { type Decision, waysToSettle, withValues } from '@kladde/shared/company/console/decision';
import { keepMine } from '@kladde/shared/company/sync/settle';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import type { Row } from '@kladde/sync-protocol/table';
import { DISCARD, type Envelope } from '@kladde/sync-protocol/wire';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import { censoringConflict } from '../api/censor-conflict';
import { type View, withView } from '../api/resource';
import { type Submission, subjectIn } from '../operations/submission';
import { retryWaitingReplays } from '../restore/replays/retry-replays';
import type { Services } from '../services';
import { visibleRow } from '../sync/visibility';
import { describe } from './describe';
import { envelopeOf, findLogRow, type LogRow, logOf } from './log';
import { readableTypes } from './readable';

const phrases = {
  notOpen: {
    de: 'Diese Operation ist nicht mehr offen: Sie wurde übernommen, entschieden oder durch einen neueren Versuch ersetzt.',
    en: 'This operation is no longer open: it has been applied, settled or replaced by a newer attempt.',
  },
  noSuchWay: {
    de: 'So lässt sich eine Operation dieser Art nicht entscheiden.',
    en: 'An operation of this type cannot be settled in this way.',
  },
  unread: {
    de: 'Eine Änderung, deren Inhalt Ihre Rechte nicht zeigen, können Sie nur verwerfen.',
    en: 'You can only discard a change whose content your rights do not show.',
  },
  changed: {
    de: 'Der Eintrag wurde inzwischen erneut geändert. Bitte prüfen Sie die neuen Werte.',
    en: 'The record has been changed again in the meantime. Please check the new values.',
  },
} satisfies Record<string, Phrase>;

async function currentRow(trx: Trx, envelope: Envelope): Promise<Row | undefined> {
  const subject = subjectIn(envelope);
  return subject && rowsIn(trx).get(subject.table, subject.id);
}

/** Operations that create what a run of further ones builds on, as a timer's start does. They are settled together. */
export const startingOperations = defineExtensionPoint<Operation>();

/** While the record that an operation starts is missing, its id is the root of those that follow. */
async function followersOf(trx: Trx, row: LogRow): Promise<LogRow[]> {
  const isStart = row.open && startingOperations.all().some(({ type }) => type === row.opType);
  const started = isStart && subjectIn(envelopeOf(row));
  if (!started) return [];
  const { log } = await logOf(trx, { root: started.id, userId: row.userId, open: 'true' });
  return log.where('id', '!=', row.id).orderBy('receivedAt').orderBy('place').execute();
}

export async function readOperation(view: View, id: string): Promise<OperationDetail> {
  const { trx, scope } = view;
  const row = await findLogRow(trx, id);
  const [described] = await describe(view, row ? [row] : []);
  if (!row || !described) throw notFound();
  const [subject, current] = [subjectIn(envelopeOf(row)), await currentRow(trx, envelopeOf(row))];
  const visible = subject && current && visibleRow(scope, subject.table, current);
  return {
    ...described,
    current: visible ? { ...visible } : null,
    followers: (await followersOf(trx, row)).length,
  };
}

function isFact({ opType }: Envelope): boolean {
  return domain.operations.get(opType)?.onStale === 'append';
}

/** What the decision changes about the operation that takes the open one's place. */
async function amendments(trx: Trx, envelope: Envelope, decision: Decision): Promise<Partial<Envelope>> {
  const { payload } = envelope;
  if (decision.how === 'discard') return { opType: DISCARD, payload: {}, baseVersion: null };
  if (decision.how === 'retry') return {};
  if (decision.how === 'attach')
    return { payload: withValues(payload, { workOrderId: decision.workOrderId }) };

  const values = decision.how === 'edit' ? decision.values : {};
  if (isFact(envelope)) return { payload: withValues(payload, values) };
  const current = await currentRow(trx, envelope);
  if (!current) throw notFound();
  if (current.version !== decision.seenVersion)
    throw new Refusal('conflict', phrases.changed, { reason: 'changed' });
  return { baseVersion: current.version, payload: withValues(keepMine(envelope, current), values) };
}

/**
 * The work stays its author's, with its time, unless the administrator discards it or rewrites an edit. It
 * runs under the administrator's rights: the author may never have been on the order, or may have left.
 */
async function submissionFor(
  { trx, caller }: View,
  row: LogRow,
  decision: Decision,
  now: string,
): Promise<Submission> {
  const sent = envelopeOf(row);
  if (!waysToSettle(sent).includes(decision.how)) throw invalid('how', phrases.noSuchWay);
  const readable = readableTypes(caller);
  // Applied to an order of their own, a change would show them its content after all.
  if (decision.how !== 'discard' && readable !== 'all' && !readable.includes(sent.opType))
    throw new Refusal('forbidden', phrases.unread);
  const isOwn = decision.how === 'discard' || (decision.how === 'edit' && !isFact(sent));
  const { opType, payload, baseVersion, baseOp, occurredAt } = sent;
  return {
    caller: isOwn ? caller : { ...caller, id: row.userId },
    settledBy: caller.id,
    // With no device, a refusal is thrown and leaves no new open operation behind.
    deviceId: null,
    envelope: {
      opType,
      payload,
      baseVersion,
      baseOp: decision.how === 'retry' ? baseOp : null,
      ...(await amendments(trx, sent, decision)),
      clientOpId: randomUUID(),
      occurredAt: isOwn ? now : occurredAt,
      resolves: row.id,
    },
  };
}

/** Settles an open operation and its followers, all or none. The runner sees to it that this happens once. */
export async function settleOperation(
  services: Services,
  caller: Caller,
  id: string,
  decision: Decision,
): Promise<void> {
  const now = services.clock.now().toISOString();
  const submissions = await withView({ services, caller }, async (view) => {
    const row = await findLogRow(view.trx, id);
    if (!row) throw notFound();
    if (!row.open) throw new Refusal('conflict', phrases.notOpen, { reason: 'already_settled' });
    const all = [await submissionFor(view, row, decision, now)];
    const how = decision.how === 'discard' ? 'discard' : 'retry';
    for (const follower of await followersOf(view.trx, row))
      all.push(await submissionFor(view, follower, { how }, now));
    return all;
  });
  const subject = submissions[0] && subjectIn(submissions[0].envelope);
  await censoringConflict({ services, caller }, subject, () =>
    services.runner.runTogether(caller.tenantId, submissions),
  );
  await retryWaitingReplays(services, caller.tenantId);
}
