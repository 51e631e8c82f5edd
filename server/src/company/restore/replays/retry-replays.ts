import { MAX_BATCH_OPERATIONS } from '@kladde/sync-protocol/wire';
import { type Caller, loadCaller } from '../../api/caller';
import { systemCallerFor } from '../../api/system-caller';
import type { Submission } from '../../operations/submission';
import type { Services } from '../../services';
import { readHistory } from '../../sync/history';
import { bringBackEntries } from '../journals/bring-back';
import { repeatErasures } from '../repeat-erasures';
import { closeOvertakenReplays } from './overtaken-replays';
import { provenAuthor } from './proof';

/** The replays that wait for another device's, in their original order. Those of a deactivated user need their proof. */
function waitingReplays({ database }: Services, tenantId: string): Promise<Submission[]> {
  return database.forTenant(tenantId, async (trx) => {
    const waiting = await trx
      .selectFrom('stalledOperations')
      .select(['userId', 'deviceId', 'clockSuspect', 'envelope'])
      .where('originalSeq', 'is not', null)
      .where('status', '=', 'waiting')
      .orderBy('originalSeq')
      .orderBy('since')
      .orderBy('ordinal')
      .execute();
    if (waiting.length === 0) return [];
    const history = await readHistory(trx);
    const { modules } = await trx.selectFrom('companies').select('modules').executeTakeFirstOrThrow();
    const authors = new Map<string, Caller | undefined>();
    for (const userId of new Set(waiting.map((replay) => replay.userId))) {
      authors.set(userId, await loadCaller(trx, tenantId, userId));
    }
    return waiting.flatMap(({ userId, deviceId, clockSuspect, envelope }) => {
      const caller = authors.get(userId) ?? { ...systemCallerFor(tenantId, userId), modules };
      const replay: Submission = { caller, deviceId, clockSuspect, envelope: JSON.parse(envelope) };
      return authors.get(userId) || provenAuthor(history, replay, replay.envelope.original) ? [replay] : [];
    });
  });
}

/** Devices return in any order after a restore. What one brings back may be what another's work was waiting for. */
export async function retryWaitingReplays(services: Services, tenantId: string): Promise<void> {
  let progressed = true;
  while (progressed) {
    progressed = await bringBackEntries(services, tenantId);
    const replays = await waitingReplays(services, tenantId);
    for (let start = 0; start < replays.length; ) {
      const { verdicts } = await services.runner.deliver(
        tenantId,
        replays.slice(start, start + MAX_BATCH_OPERATIONS),
      );
      progressed ||= verdicts.some(({ seq, replayed }) => seq !== null && !replayed);
      // A batch may be answered in part, and a quota may hold back its first operation.
      start += Math.max(verdicts.length, 1);
    }
    await repeatErasures(services, tenantId);
    if (replays.length > 0 && (await closeOvertakenReplays(services, tenantId))) progressed = true;
  }
}
