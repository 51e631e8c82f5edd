import { mapRows, type Pack } from '../../pack';
import { STILL_TO_COME, type Table, type Tables, timeOf } from '../../table';
import { keysIdOf, type PackSummary, type Part, type ReadParts } from './manifest';

const RANGE_LENGTH = 8;
/** The end of an id is random, so two of a million rarely share these characters. If they do, a pack is read in vain. */
const KEY_LENGTH = 7;

function keyOf(value: string): string {
  return value.slice(-KEY_LENGTH).padStart(KEY_LENGTH);
}

function latestTimes(definition: Table | undefined, pack: Pack): Pick<PackSummary, 'latest'> {
  if (!definition?.times) return {};
  const latest = Object.keys(definition.times).map((time) => [
    time,
    mapRows(pack, (row) => timeOf(definition, time, row)).reduce((a, b) => (a > b ? a : b), ''),
  ]);
  return { latest: Object.fromEntries(latest) };
}

/** Gives a pack's summary, and puts its columns and its keys into `parts`. */
export function summarize(tables: Tables, pack: Pack, id: string, parts: Map<string, Part>): PackSummary {
  const { table, count, columns } = pack;
  const ranges: Record<string, string[]> = {};
  const keys: Part = {};
  for (const field of ['id', ...(tables[table]?.indexes ?? [])]) {
    const values: unknown[] = JSON.parse(columns[field] ?? '[]');
    const texts = (field === 'id' ? values : [...new Set(values)]).filter(
      (value) => typeof value === 'string',
    );
    const ends =
      texts.length > 0
        ? [texts.reduce((a, b) => (a < b ? a : b)), texts.reduce((a, b) => (a > b ? a : b))]
        : [];
    ranges[field] = ends.map((value) => value.slice(0, RANGE_LENGTH));
    keys[field] = texts.map(keyOf).join('');
  }
  const size = Object.values(columns).reduce((sum, { length }) => sum + length, 0);
  const summary = {
    id,
    table,
    count,
    size,
    fields: Object.keys(columns).join(),
    ranges,
    ...latestTimes(tables[table], pack),
  };
  parts.set(id, columns).set(keysIdOf(summary), keys);
  return summary;
}

/** False only if no row of the pack has this value. A pack knows nothing of an index that came after it. */
export function isInRange({ ranges }: PackSummary, field: string, value: string): boolean {
  const range = ranges[field];
  if (!range) return true;
  const [[lowest, highest], start] = [range, value.slice(0, RANGE_LENGTH)];
  return lowest !== undefined && highest !== undefined && lowest <= start && start <= highest;
}

/** No row of the pack has a later time. A pack knows nothing of a time that came after it. */
export function latestIn({ latest }: PackSummary, time: string): string {
  return latest?.[time] ?? STILL_TO_COME;
}

/** False only if no row of the pack has this value. */
export function hasKey(keys: Part, field: string, value: string): boolean {
  return keys[field]?.includes(keyOf(value)) ?? true;
}

/** The packs that may hold a row with one of these ids. It reads their keys. */
export async function packsWithAny(
  packs: readonly PackSummary[],
  ids: readonly string[],
  read: ReadParts,
): Promise<PackSummary[]> {
  if (ids.length === 0) return [];
  const wanted = new Set(ids.map(keyOf));
  const parts = await read(packs.map(keysIdOf));
  return packs.filter((summary) => {
    const keys = parts.get(keysIdOf(summary))?.id;
    if (keys === undefined) return true;
    for (let at = 0; at < keys.length; at += KEY_LENGTH)
      if (wanted.has(keys.slice(at, at + KEY_LENGTH))) return true;
    return false;
  });
}

/** A part that the storage has lost has no rows. */
export function packOf({ table, count }: PackSummary, columns: Part | undefined): Pack {
  return columns?.id === undefined ? { table, count: 0, columns: {} } : { table, count, columns };
}
