import { HOUR_MS } from '@kladde/shared/base/time-units';

interface Rounds {
  /** Resolves when the first round is over. */
  readonly first: Promise<void>;
  /** Resolves when the round that is under way is over. */
  readonly stop: () => Promise<void>;
}

/** Does the work now and then at each interval, one round at a time. A round that fails does not end them. */
export function every(
  intervalMs: number,
  work: () => Promise<void>,
  onFailure: (error: unknown) => void,
): Rounds {
  let round = work().catch(onFailure);
  const timer = setInterval(() => {
    round = round.then(work).catch(onFailure);
  }, intervalMs).unref();
  return {
    first: round,
    stop() {
      clearInterval(timer);
      return round;
    },
  };
}

export function hourly(work: () => Promise<void>, onFailure: (error: unknown) => void): Rounds {
  return every(HOUR_MS, work, onFailure);
}
