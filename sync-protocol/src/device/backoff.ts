const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 60_000;

/** The delay doubles up to a minute. The jitter keeps many devices from retrying at the same moment. */
export function backoff(failures: number, random: () => number): number {
  const ceiling = Math.min(FIRST_DELAY_MS * 2 ** Math.min(failures, 16), LONGEST_DELAY_MS);
  return Math.round(ceiling * (0.5 + random() / 2));
}

/** Delays each failed item on its own, so that the others are still sent. */
export class RetryDelays {
  readonly #held = new Map<string, { failures: number; until: number }>();
  readonly #elapsed: () => number;
  readonly #random: () => number;

  constructor(clock: { elapsed(): number; random(): number }) {
    this.#elapsed = clock.elapsed;
    this.#random = clock.random;
  }

  hold(id: string): void {
    const failures = (this.#held.get(id)?.failures ?? 0) + 1;
    this.#held.set(id, { failures, until: this.#elapsed() + backoff(failures, this.#random) });
  }

  failures(id: string): number {
    return this.#held.get(id)?.failures ?? 0;
  }

  /** Milliseconds until the item is due. */
  remaining(id: string): number {
    return Math.max(0, (this.#held.get(id)?.until ?? 0) - this.#elapsed());
  }

  release(id: string): void {
    this.#held.delete(id);
  }

  /** Makes every item due, without forgetting how often it has failed. */
  retryNow(): void {
    for (const held of this.#held.values()) held.until = 0;
  }
}
