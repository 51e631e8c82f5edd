interface Sorted {
  readonly id: string;
  readonly sort: number;
}

/** Two people can give the same number offline. The id then decides, the same way on every device. */
export function inOrder<Row extends Sorted>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => a.sort - b.sort || (a.id < b.id ? -1 : 1));
}

export function lastSort(rows: readonly Pick<Sorted, 'sort'>[]): number {
  return Math.max(0, ...rows.map(({ sort }) => sort));
}

/** The number of the `nth` of `count` rows that go in before `rows[index]`, or after all that tie with the row above. */
export function sortAt(rows: readonly Sorted[], index: number, nth = 0, count = 1): number {
  const low = rows[index - 1]?.sort ?? (rows[0]?.sort ?? 1) - 1;
  const high = rows.slice(index).find(({ sort }) => sort > low)?.sort ?? low + count + 1;
  return low + ((high - low) * (nth + 1)) / (count + 1);
}

/** The number that puts a row at this index. */
export function sortForMove(rows: readonly Sorted[], id: string, index: number): number {
  const others = rows.filter((row) => row.id !== id);
  const isUpward = index < rows.findIndex((row) => row.id === id);
  const tieBegins = others.findIndex(({ sort }) => sort === others[index]?.sort);
  return sortAt(others, isUpward ? tieBegins : index);
}

export function byOrdinal(a: { readonly ordinal: number }, b: { readonly ordinal: number }): number {
  return a.ordinal - b.ordinal;
}
