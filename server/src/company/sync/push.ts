import { tableNamed } from '@kladde/shared/base/area';
import { Refusal, type RefusalData, toWireError } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import { Envelope, type PushRequest, type Result, tookEffect } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import type { Submission, Verdict } from '../operations/submission';
import { QuotaReached } from '../quotas/quota-reached';
import { reportQuota } from '../quotas/report';
import { closeOvertakenReplays } from '../restore/replays/overtaken-replays';
import { proofOf } from '../restore/replays/proof';
import { retryWaitingReplays } from '../restore/replays/retry-replays';
import type { Services } from '../services';
import { waitsForPassword, withThoseWaiting } from '../sign-in/pin/field-access';
import { type History, headOf, requireHead } from './history';
import { type Scope, scopeOf } from './scope';
import { visibleRow } from './visibility';

export interface Batch extends Pick<PushRequest, 'deviceId' | 'head' | 'operations'> {
  readonly clockSuspect: boolean;
}

const Collisions = v.array(v.looseObject({ field: v.string() }));

/** An envelope that cannot be read is refused like any other operation, and kept as it was sent. */
function readEnvelope(
  sent: PushRequest['operations'][number],
  now: string,
): Pick<Submission, 'envelope' | 'unreadable'> {
  try {
    return { envelope: parse(Envelope, sent) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const opType = v.parse(v.fallback(Envelope.entries.opType, 'unknown'), sent.opType);
    const envelope = {
      clientOpId: sent.clientOpId,
      opType,
      baseVersion: null,
      occurredAt: now,
      payload: sent.payload ?? null,
    };
    return { envelope, unreadable: error };
  }
}

/** A collision quotes the record, so it tells only what the caller may see of that now. */
export async function censored(
  trx: Trx,
  scope: Scope,
  { refusal, subject }: Pick<Verdict, 'refusal' | 'subject'>,
): Promise<RefusalData | undefined> {
  if (refusal?.code !== 'conflict' || !v.is(Collisions, refusal.details)) return refusal;
  if (subject && tableNamed(subject.table)?.quotesCollisions) return refusal;
  const row = subject && (await rowsIn(trx).get(subject.table, subject.id));
  const visible = subject && row && visibleRow(scope, subject.table, row);
  const hidden = (subject && scope.hidden[subject.table]) ?? [];
  const details = refusal.details.map(({ field, mine, ...seen }) =>
    visible && !hidden.includes(field) ? { field, ...seen, mine } : { field, mine },
  );
  return { ...refusal, details };
}

async function resultsOf(
  services: Services,
  caller: Caller,
  verdicts: readonly Verdict[],
): Promise<Result[]> {
  let refusals = verdicts.map(({ refusal }) => refusal);
  if (refusals.some((refusal) => refusal?.code === 'conflict')) {
    refusals = await services.database.forTenant(caller.tenantId, async (trx) => {
      const scope = await scopeOf(trx, caller, services.clock.now(), { whole: true });
      const shown: (RefusalData | undefined)[] = [];
      for (const verdict of verdicts) shown.push(await censored(trx, scope, verdict));
      return shown;
    });
  }
  return verdicts.map(({ refusal: _, subject, packedRights, ...result }, index) => {
    const refusal = refusals[index];
    return refusal ? { ...result, error: toWireError(refusal, caller.locale) } : result;
  });
}

/**
 * Takes a device's operations in the name of their author, whether they come over the network or in a rescue file.
 * A batch that reaches a limit is refused, with the results of the operations before it in `details.answered`.
 */
export async function takeBatch(
  services: Services,
  caller: Caller,
  { deviceId, head, operations, clockSuspect }: Batch,
): Promise<{ results: Result[]; history: History }> {
  const now = services.clock.now().toISOString();
  const submissions = operations
    .filter((sent) => !waitsForPassword(caller, sent))
    .map((sent) => ({
      caller,
      deviceId,
      clockSuspect,
      ...readEnvelope(sent, now),
    }));
  const { verdicts, history, cutBy } = await services.runner.deliver(
    caller.tenantId,
    submissions,
    (trx, present) => requireHead(trx, present, head),
  );
  const replays = verdicts.filter(
    ({ replayed }, index) => !replayed && submissions[index]?.envelope.original,
  );
  const broughtBack = replays.some(({ status }) => tookEffect(status));
  if (broughtBack || (replays.length > 0 && (await closeOvertakenReplays(services, caller.tenantId))))
    await retryWaitingReplays(services, caller.tenantId);
  const quota = [cutBy, ...verdicts.map(({ refusal }) => refusal)].find((one) => one instanceof QuotaReached);
  if (quota) await reportQuota(services, caller.tenantId, quota);
  const answers = await resultsOf(services, caller, verdicts);
  const proven = answers.map((result, index) => ({
    ...result,
    ...proofOf(history, submissions[index], verdicts[index]),
  }));
  const results = withThoseWaiting(caller, operations, proven);
  if (!cutBy) return { results, history };
  // The rest is not answered `waiting`: a client lets later work pass that, and a timer's taps would change places.
  const answered = { epoch: history.epoch, head: headOf(history), results };
  throw new Refusal(cutBy.code, cutBy.phrase, { ...Object(cutBy.details), answered });
}
