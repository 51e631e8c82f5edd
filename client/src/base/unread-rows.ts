import { getListener } from 'solid-js';

/** Rows were asked for that are still being read from the storage, by code that will not run again when they arrive. */
export class UnreadRows extends Error {
  constructor(readonly reading: Promise<unknown>) {
    super('Rows were asked for before they had been read.');
  }
}

let collected: Set<Promise<unknown>> | undefined;

/** For the store, when it lacks rows. Throws unless the caller will run again with all of them. */
export function noteUnread(reading: Promise<unknown>): void {
  if (collected) collected.add(reading);
  else if (!getListener()) throw new UnreadRows(reading);
}

/** Runs work that has no effect. If it lacked rows, its result is of no use, and it can run again after `reading`. */
export function tryReading<Result>(work: () => Result): { result: Result } | { reading: Promise<unknown> } {
  const [outer, own] = [collected, new Set<Promise<unknown>>()];
  collected = own;
  try {
    const result = work();
    if (own.size === 0) return { result };
  } catch (error) {
    if (own.size === 0) throw error;
  } finally {
    collected = outer;
  }
  return { reading: Promise.all(own) };
}

/** Within `tryReading`: whether the work is going to be of no use. */
export function hasLackedRows(): boolean {
  return Boolean(collected?.size);
}

/** The result of work that has no effect, with all the rows that it asks the store for. */
export async function onceRead<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    const outcome = tryReading(work);
    if ('result' in outcome) return outcome.result;
    await outcome.reading;
  }
}
