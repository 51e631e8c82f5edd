import { entryOf } from '@kladde/sync-protocol/maps';

/**
 * Shares a number of places among keys, which are usually tenants. A key gets another place only while more are
 * free than it holds, so it never takes over half of what the others have left. Keys that wait are served in rotation.
 */
export class FairQueue {
  readonly #held = new Map<string, number>();
  /** In the order in which the keys are served. */
  readonly #waiting = new Map<string, Set<() => void>>();
  #free: number;

  constructor(places: number) {
    this.#free = places;
  }

  get waiting(): number {
    return [...this.#waiting.values()].reduce((sum, waiters) => sum + waiters.size, 0);
  }

  /** Gives the function that frees the place. The signal ends the wait, and has no effect after it. */
  async take(key: string, signal?: AbortSignal): Promise<() => void> {
    signal?.throwIfAborted();
    if (this.#mayTake(key)) this.#count(key, 1);
    else await this.#wait(key, signal);
    return () => {
      this.#count(key, -1);
      this.#moveToEnd(key);
      this.#serve();
    };
  }

  async run<Result>(key: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const free = await this.take(key, signal);
    try {
      return await work();
    } finally {
      free();
    }
  }

  #mayTake(key: string): boolean {
    return this.#free > (this.#held.get(key) ?? 0);
  }

  #count(key: string, change: 1 | -1): void {
    const held = (this.#held.get(key) ?? 0) + change;
    if (held > 0) this.#held.set(key, held);
    else this.#held.delete(key);
    this.#free -= change;
  }

  #moveToEnd(key: string): void {
    const waiters = this.#waiting.get(key);
    this.#waiting.delete(key);
    if (waiters?.size) this.#waiting.set(key, waiters);
  }

  #wait(key: string, signal: AbortSignal | undefined): Promise<void> {
    const waiters = entryOf(this.#waiting, key, () => new Set());
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        signal?.removeEventListener('abort', giveUp);
        waiters.delete(admit);
        if (waiters.size === 0) this.#waiting.delete(key);
      };
      function admit(): void {
        leave();
        resolve();
      }
      function giveUp(): void {
        leave();
        reject(signal?.reason);
      }
      waiters.add(admit);
      signal?.addEventListener('abort', giveUp);
    });
  }

  /** A key that is served moves to the end, where this loop meets it again. */
  #serve(): void {
    for (const [key, [admit]] of this.#waiting) {
      if (!this.#mayTake(key)) continue;
      this.#count(key, 1);
      admit?.();
      this.#moveToEnd(key);
    }
  }
}
