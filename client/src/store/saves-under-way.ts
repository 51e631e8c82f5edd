import { yieldToBrowser } from './yield-to-browser';

const saves = new Set<Promise<unknown>>();

/** Marks a step between the user's input and the outbox. A store that is left stays open for it. */
export function asSave<Result>(step: Promise<Result>): Promise<Result> {
  saves.add(step);
  return step.finally(() => saves.delete(step));
}

/** Resolves once no step is under way, and the last has started no other, as each photo of a series does. */
export async function savesDone(): Promise<void> {
  while (saves.size > 0) {
    await Promise.allSettled(saves);
    await yieldToBrowser();
  }
}
