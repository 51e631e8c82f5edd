export type SortKey = string | number | null | undefined;

/** Up to this many new keys are inserted one by one. With more, all keys are sorted again. */
const MAX_INSERTIONS = 200;
const NO_KEY = '';

type Key = NonNullable<SortKey>;

interface Group {
  readonly key: Key;
  /** Where the key stands in the list. */
  readonly indexes: number[];
}

type Sorter = <Row>(rows: readonly Row[], keyOf: (row: Row) => SortKey, descending: boolean) => Row[];

/** Digits count as numbers, so that A-9 comes before A-10. */
function comparerFor(locale: string): (a: Key, b: Key) => number {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return (a, b) => {
    if (typeof a === 'number' && typeof b === 'number') return a - b;
    return compare(String(a), String(b)) || (a < b ? -1 : 1);
  };
}

/** The distinct keys of a list that changes, in order. The collator is slow, so it is asked only about new ones. */
function createGrouping(locale: string): (keys: readonly Key[]) => readonly Group[] {
  const compare = comparerFor(locale);
  const byKey = new Map<Key, Group>();
  let groups: Group[] = [];

  function insert(group: Group): void {
    let [low, high] = [0, groups.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare((groups[middle] as Group).key, group.key) < 0) low = middle + 1;
      else high = middle;
    }
    groups.splice(low, 0, group);
  }

  function sortAll(): void {
    const keys = [...byKey.keys()];
    // The collator is asked far less often about keys that are nearly in order.
    if (typeof keys[0] === 'string') keys.sort();
    groups = keys.sort(compare).map((key) => byKey.get(key) as Group);
  }

  return (keys) => {
    const fresh: Group[] = [];
    for (const group of groups) group.indexes.length = 0;
    keys.forEach((key, index) => {
      const known = byKey.get(key);
      if (known) known.indexes.push(index);
      else if (key !== NO_KEY) {
        const group = { key, indexes: [index] };
        byKey.set(key, group);
        fresh.push(group);
      }
    });
    for (const { key, indexes } of groups) if (indexes.length === 0) byKey.delete(key);
    groups = groups.filter(({ indexes }) => indexes.length > 0);
    if (fresh.length > MAX_INSERTIONS) sortAll();
    else fresh.forEach(insert);
    return groups;
  };
}

/** Sorts a list again and again, as it changes. Rows with no key come last in both directions. */
export function createSorter(locale: string): Sorter {
  const groupsOf = createGrouping(locale);
  let last = { keys: [] as Key[], descending: false, order: [] as number[] };

  function orderOf(keys: readonly Key[], descending: boolean): number[] {
    const groups = groupsOf(keys);
    const order: number[] = [];
    for (const { indexes } of descending ? groups.toReversed() : groups)
      for (const index of indexes) order.push(index);
    keys.forEach((key, index) => {
      if (key === NO_KEY) order.push(index);
    });
    return order;
  }

  return (rows, keyOf, descending) => {
    const keys = rows.map((row) => keyOf(row) ?? NO_KEY);
    // Most changes leave every row in its place.
    const isUnchanged =
      descending === last.descending &&
      keys.length === last.keys.length &&
      keys.every((key, index) => key === last.keys[index]);
    if (!isUnchanged) last = { keys, descending, order: orderOf(keys, descending) };
    return last.order.map((index) => rows[index] as (typeof rows)[number]);
  };
}
