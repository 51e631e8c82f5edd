import { takingTurns } from '../database/turns';
import type { Services } from '../services';
import { addToCounts, type Count } from './rate-counters';

interface Asker {
  readonly key: string;
  resolve(count: Count): void;
  reject(error: unknown): void;
}

/**
 * Gives the function that adds one to a key's count. Those who ask while a statement is under way share the
 * next, so counting takes one connection however busy the server is, and each still learns its exact place.
 */
export function countTogether(services: Services, windowMs: number): (key: string) => Promise<Count> {
  async function count(askers: readonly Asker[]): Promise<void> {
    const amounts = new Map<string, number>();
    for (const { key } of askers) amounts.set(key, (amounts.get(key) ?? 0) + 1);
    const countOf = await addToCounts(services, amounts, windowMs);
    for (const { key, resolve } of askers) {
      const { current, ttl } = countOf(key);
      const behind = (amounts.get(key) ?? 0) - 1;
      amounts.set(key, behind);
      resolve({ current: current - behind, ttl });
    }
  }

  const enqueue = takingTurns<Asker>(async (_, queue) => {
    const askers = queue.splice(0);
    await count(askers).catch((error) => {
      for (const { reject } of askers) reject(error);
    });
  });

  return (key) => new Promise((resolve, reject) => enqueue('all', { key, resolve, reject }));
}
