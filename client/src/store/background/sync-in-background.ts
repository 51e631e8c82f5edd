import { sleep } from '@kladde/sync-protocol/device/drain-lanes';
import { openerOf, outboxNames, workIn } from './outboxes';
import { runEngine } from './run-engine';
import { askLeader, hurryLeader, isAppInSight, whileLeading } from './worker-lead';

const LOOK_EVERY_MS = 1000;

let latest: Promise<unknown> = Promise.resolve();

/** Leaves the work to a tab that is awake, and stays until it is done, since that tab may be closed or frozen. */
async function syncOutbox(name: string, signal: AbortSignal): Promise<boolean> {
  async function run(deposed: AbortSignal): Promise<boolean> {
    const opener = await openerOf(name);
    if (!opener) return true;
    const { pause } = await runEngine(opener, AbortSignal.any([signal, deposed]));
    return pause !== null || (await workIn(name)) === 'none';
  }

  hurryLeader(name);
  while (!signal.aborted) {
    const isDone = await whileLeading(name, { ifAvailable: true }, run);
    if (isDone !== undefined) return isDone;

    const link = await askLeader(name);
    if (link?.pause || !(await openerOf(name))) return true;
    if (!link && !(await isAppInSight())) {
      const isDoneForIt = await whileLeading(name, { steal: true }, run);
      if (isDoneForIt !== undefined) return isDoneForIt;
    }
    const work = await workIn(name);
    if (work !== 'unsent' || link?.quota) return work === 'none';
    await sleep(LOOK_EVERY_MS, signal);
  }
  return false;
}

/**
 * The service worker's one way to sync, whatever has woken it: it sends each user's outbox and pulls, until the
 * signal aborts. False if work is left that a later attempt could send. Calls take turns.
 */
export function syncInBackground(signal: AbortSignal): Promise<boolean> {
  const syncing = latest.then(async () => {
    const outcomes = await Promise.allSettled((await outboxNames()).map((name) => syncOutbox(name, signal)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') console.error(outcome.reason);
    return outcomes.every((outcome) => outcome.status === 'fulfilled' && outcome.value);
  });
  latest = Promise.allSettled([syncing]);
  return syncing;
}
