import { sleep } from '@kladde/sync-protocol/device/drain-lanes';
import type { Link } from '@kladde/sync-protocol/device/lanes';
import { becomeSender } from '../tabs/sender';
import { joinTabs } from '../tabs/tabs';
import { openWindows } from './worker-scope';

/** A leading tab that is out of sight and says nothing for this long counts as frozen. */
const ANSWER_MS = 2000;
const OFFER_EVERY_MS = 500;

/** Makes the leading tab try now. */
export function hurryLeader(name: string): void {
  const over = new AbortController();
  joinTabs(name, over.signal).tell({ kind: 'hurry' });
  over.abort();
}

/** The leading tab's link, if that tab answers. */
export async function askLeader(name: string): Promise<Link | undefined> {
  const over = new AbortController();
  const tabs = joinTabs(name, over.signal);
  let link: Link | undefined;
  tabs.listen((message) => {
    if (message.kind !== 'link') return;
    link = message.link;
    over.abort();
  });
  tabs.tell({ kind: 'opened' });
  await sleep(ANSWER_MS, over.signal);
  over.abort();
  return link;
}

export async function isAppInSight(): Promise<boolean> {
  return (await openWindows()).some(({ visibilityState }) => visibilityState === 'visible');
}

/**
 * Does the work under the lock by which tabs elect their leader. Its signal aborts as soon as a tab wants the lead.
 * Undefined if a tab has the lock, or has taken it meanwhile.
 */
export async function whileLeading<Result>(
  name: string,
  options: Pick<LockOptions, 'ifAvailable' | 'steal'>,
  work: (deposed: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const deposed = new AbortController();
  let working: Promise<Result> | undefined;

  async function lead(): Promise<Result> {
    const tabs = joinTabs(name, deposed.signal);
    // A tab that opens may be of another version, and change the format of what is stored.
    tabs.listen(({ kind }) => kind === 'opened' && deposed.abort());
    // A tab that thaws believes for a moment that it still leads, and so misses its own chance to take over.
    const offers = setInterval(() => tabs.tell({ kind: 'leaderHidden' }), OFFER_EVERY_MS);
    const release = await becomeSender(name);
    return work(deposed.signal).finally(() => {
      clearInterval(offers);
      release();
    });
  }

  try {
    await navigator.locks
      .request(name, options, (lock) => {
        if (lock) working = lead();
        return working;
      })
      .catch((error: unknown) => {
        if (!working) throw error;
        deposed.abort();
      });
    const result = await working;
    return deposed.signal.aborted ? undefined : result;
  } finally {
    deposed.abort();
  }
}
