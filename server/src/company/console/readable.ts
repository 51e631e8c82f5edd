import { domain } from '@kladde/shared/base/area';
import { type Actor, rights } from '@kladde/shared/base/rights';
import { hasAllRights } from '@kladde/shared/company/people/authority';

/**
 * The types of operation whose payloads and reasons somebody may read. A payload can quote any order or price,
 * and whatever its own right covers. Only whoever has every right reads the server's own types, and unknown ones.
 */
export function readableTypes(reader: Actor): 'all' | string[] {
  if (hasAllRights(reader, rights)) return 'all';
  if (!hasAllRights(reader, ['orders.readAll', 'prices.read'])) return [];
  return [...domain.operations.values()]
    .filter(({ right, reach }) =>
      right === 'authenticated' ? reach !== 'internal' : hasAllRights(reader, [right]),
    )
    .map(({ type }) => type);
}

export function isAmong(readable: 'all' | readonly string[], opType: string): boolean {
  return readable === 'all' || readable.includes(opType);
}
