import { entryOf } from '@kladde/sync-protocol/table';

export type SortKey = string | number | null | undefined;

/** Digits count as numbers, so that A-9 comes before A-10. Rows with no key come last in both directions. */
export function sortRows<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => SortKey,
  descending: boolean,
  locale: string,
): Row[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const byKey = new Map<string | number, Row[]>();
  for (const row of rows) entryOf(byKey, keyOf(row) ?? '', () => []).push(row);
  const keys = [...byKey.keys()].filter((key) => key !== '');
  // The collator is slow, and is asked far less often about keys that are nearly in order.
  if (typeof keys[0] === 'string') keys.sort();
  keys.sort((a, b) =>
    typeof a === 'number' && typeof b === 'number' ? a - b : compare(String(a), String(b)),
  );
  if (descending) keys.reverse();
  const sorted: Row[] = [];
  for (const key of [...keys, '']) for (const row of byKey.get(key) ?? []) sorted.push(row);
  return sorted;
}
