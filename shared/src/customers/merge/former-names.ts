import type { Customer } from '../records';

/** By a customer's id, the names and numbers of all who were merged into them, directly or not. */
export function formerNames(customers: readonly Customer[]): Map<string, string> {
  const merged = new Map(customers.filter(({ mergedIntoId }) => mergedIntoId).map((one) => [one.id, one]));
  const names = new Map<string, string>();
  for (const { name, number, mergedIntoId } of merged.values()) {
    // A set is also iterated over what is added to it, and takes no id twice.
    const chain = new Set([mergedIntoId]);
    for (const id of chain) {
      if (!id) break;
      names.set(id, [names.get(id), name, number].filter(Boolean).join(' '));
      chain.add(merged.get(id)?.mergedIntoId ?? null);
    }
  }
  return names;
}
