import type { Lanes } from './lanes';

/** Resolves after this time, or as soon as the signal aborts. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', done);
  });
}

/**
 * Runs both lanes until nothing is due, for a program that cannot stay. A failed request is repeated until the
 * signal aborts, unless only a person or a quota's end can help.
 */
export async function drainLanes(lanes: Lanes, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const delay = Math.min(await lanes.syncStep(), await lanes.uploadStep());
    if (lanes.link.pause) return;
    if (delay === 0) continue;
    if (!lanes.isRetrying || lanes.link.quota) return;
    await sleep(delay, signal);
  }
}
