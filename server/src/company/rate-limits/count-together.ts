import { batchQueries } from '../../base/keyed-queue';
import type { Services } from '../services';
import { addToCounts, type Count } from './rate-counters';

/** Gives the function that adds one to a key's count. Several requests share one statement, but each gets its own count. */
export function countTogether(services: Services, windowMs: number): (key: string) => Promise<Count> {
  const addOne = batchQueries<Services, string, Count>(async (_, keys) => {
    const amounts = new Map<string, number>();
    for (const key of keys) amounts.set(key, (amounts.get(key) ?? 0) + 1);
    const countOf = await addToCounts(services, amounts, windowMs);
    return (key) => {
      const { current, ttl } = countOf(key);
      const behind = (amounts.get(key) ?? 0) - 1;
      amounts.set(key, behind);
      return { current: current - behind, ttl };
    };
  });
  return (key) => addOne(services, key);
}
