import type { Operation } from '@kladde/shared/base/define-operation';
import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import type { OperationDetail } from '@kladde/shared/company/console/answers';
import type { Decision } from '@kladde/shared/company/console/decision';
import { assess, findRecord } from '@kladde/shared/company/sync/settling/assess';
import { readSent } from '@kladde/shared/company/sync/settling/changes';
import { replacementFor } from '@kladde/shared/company/sync/settling/choice';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound, Refusal, toWireError } from '@kladde/sync-protocol/refusal';
import { DISCARD } from '@kladde/sync-protocol/wire';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import { censoringConflict } from '../api/censor-conflict';
import { type View, withView } from '../api/resource';
import { lackOfUpdate } from '../operations/later-release';
import { type Submission, subjectIn } from '../operations/submission';
import { retryWaitingReplays } from '../restore/replays/retry-replays';
import type { Services } from '../services';
import { captionsOf, describe } from './describe';
import { envelopeOf, findLogRow, type LogRow, logOf } from './log';
import { isAmong, readableTypes } from './readable';
import { settingFor } from './setting';

const phrases = {
  notOpen: {
    de: 'Diese Operation ist nicht mehr offen: Sie wurde übernommen, entschieden oder durch einen neueren Versuch ersetzt.',
    en: 'This operation is no longer open: it has been applied, settled or replaced by a newer attempt.',
  },
  onlyDiscard: {
    de: 'Eine Operation dieser Art lässt sich nur verwerfen.',
    en: 'An operation of this type can only be discarded.',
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
  const { trx, caller } = view;
  const row = await findLogRow(trx, id);
  const [described] = await describe(view, row ? [row] : []);
  if (!row || !described) throw notFound();
  const sent = envelopeOf(row);
  const setting = await settingFor(view, row);
  const canBeMadeAgain = row.open && isAmong(readableTypes(caller), sent.opType) && !lackOfUpdate(sent);
  const assessed = canBeMadeAgain ? await assess(sent, setting) : undefined;
  const record = assessed ?? (await findRecord(sent, setting));
  const {
    fields = [],
    obstacle,
    ways = row.open ? ['discard' as const] : [],
    without = [],
    typed = [],
  } = assessed ?? {};
  return {
    ...described,
    about:
      described.about ?? (await captionsOf(view, [record.root ?? []].flat())).get(record.root ?? '') ?? null,
    current: record.row ? { ...record.row } : null,
    recordName: record.name,
    fields: [...fields],
    obstacle: obstacle ? toWireError(obstacle, caller.locale) : null,
    ways: [...ways],
    without: [...without],
    typed: [...typed],
    followers: (await followersOf(trx, row)).length,
  };
}

/**
 * The work stays its author's, with its time, unless the administrator discards it or rewrites an edit. It
 * runs under the administrator's rights: the author may never have been on the order, or may have left.
 */
async function submissionFor(
  { newId }: Services,
  view: View,
  row: LogRow,
  decision: Decision,
): Promise<Submission> {
  const { caller, now } = view;
  const sent = envelopeOf(row);
  const { operation, isFact } = readSent(sent);
  if (decision.how !== 'discard') {
    if (!operation || operation.reach === 'internal') throw invalid('how', phrases.onlyDiscard);
    // Applied to an order of their own, a change would show the reader what their rights withhold.
    if (!isAmong(readableTypes(caller), sent.opType)) throw new Refusal('forbidden', phrases.unread);
  }
  const shown = await findRecord(sent, await settingFor(view, row));
  const isOnRecord = 'seenVersion' in decision && !isFact;
  if (isOnRecord && !shown.row) throw notFound();
  if (isOnRecord && shown.row?.version !== decision.seenVersion)
    throw new Refusal('conflict', phrases.changed, { reason: 'changed' });

  const replacement = replacementFor(sent, decision, shown, newId());
  const isRewritten = decision.how === 'edit' && !isFact && Object.keys(decision.values ?? {}).length > 0;
  const isOwn = replacement.opType === DISCARD || isRewritten;
  const baseVersion = isOnRecord ? decision.seenVersion : sent.baseVersion;
  return {
    caller: isOwn ? caller : { ...caller, id: row.userId },
    settledBy: caller.id,
    // With no device, a refusal is thrown and leaves no new open operation behind.
    deviceId: null,
    envelope: {
      ...replacement,
      baseVersion: replacement.opType === sent.opType ? baseVersion : null,
      baseOp: decision.how === 'retry' ? sent.baseOp : null,
      clientOpId: newId(),
      occurredAt: isOwn ? now : sent.occurredAt,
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
  const submissions = await withView({ services, caller }, async (view) => {
    const row = await findLogRow(view.trx, id);
    if (!row) throw notFound();
    if (!row.open) throw new Refusal('conflict', phrases.notOpen, { reason: 'already_settled' });
    const all = [await submissionFor(services, view, row, decision)];
    const how = decision.how === 'discard' ? 'discard' : 'retry';
    for (const follower of await followersOf(view.trx, row))
      all.push(await submissionFor(services, view, follower, { how }));
    return all;
  });
  const subject = submissions[0] && subjectIn(submissions[0].envelope);
  await censoringConflict({ services, caller }, subject, () =>
    services.runner.runTogether(caller.tenantId, submissions),
  );
  await retryWaitingReplays(services, caller.tenantId);
}
