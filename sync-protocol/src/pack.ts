import * as v from 'valibot';
import { groupedBy } from './maps';
import { fieldOf, type Row } from './table';

/** A browser reads and writes large values much faster, but a change rewrites the pack that holds its row. */
export const PACK_ROWS = 1000;
const PACK_CHARACTERS = 600_000;

/**
 * Rows of one table, as a JSON array for each field. A device stores a pack as it arrives, finds out by a
 * search of one column's text whether it needs it, and parses it only then.
 */
export const Pack = v.object({
  table: v.string(),
  count: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  columns: v.record(v.string(), v.string()),
});
export type Pack = v.InferOutput<typeof Pack>;

function packAlike(table: string, rows: readonly Row[]): Pack[] {
  const columns: Pack['columns'] = {};
  let characters = 0;
  for (const field of Object.keys(rows[0] ?? {})) {
    columns[field] = JSON.stringify(rows.map((row) => fieldOf(row, field)));
    characters += columns[field].length;
  }
  if (characters <= PACK_CHARACTERS || rows.length === 1) return [{ table, count: rows.length, columns }];
  const half = Math.ceil(rows.length / 2);
  return [...packAlike(table, rows.slice(0, half)), ...packAlike(table, rows.slice(half))];
}

/** Rows are packed by the set of fields that they have, so that an absent field stays absent. */
export function pack(table: string, rows: Iterable<Row>): Pack[] {
  const byFields = groupedBy(rows, (row) => Object.keys(row).join());
  const packs: Pack[] = [];
  for (const alike of byFields.values()) {
    for (let start = 0; start < alike.length; start += PACK_ROWS)
      packs.push(...packAlike(table, alike.slice(start, start + PACK_ROWS)));
  }
  return packs;
}

export function unpack({ count, columns }: Pack): Row[] {
  const fields = Object.keys(columns);
  // Copies of a parsed object share its compact layout. One that is filled field by field becomes a hash table.
  const blank: Record<string, unknown> = JSON.parse(
    JSON.stringify(Object.fromEntries(fields.map((field) => [field, null]))),
  );
  const rows = Array.from({ length: count }, () => ({ ...blank }));
  for (const [field, text] of Object.entries(columns)) {
    const values: unknown[] = JSON.parse(text);
    rows.forEach((row, index) => {
      row[field] = values[index];
    });
  }
  return rows as unknown as Row[];
}

/** What a function gives for each row. Only the columns that it reads are parsed, and it must not keep the row. */
export function mapRows<Result>({ count, columns }: Pack, read: (row: Row) => Result): Result[] {
  let index = 0;
  const row = {};
  for (const [field, text] of Object.entries(columns)) {
    let values: unknown[] | undefined;
    function get(): unknown {
      values ??= JSON.parse(text) as unknown[];
      return values[index];
    }
    Object.defineProperty(row, field, { get });
  }
  const results: Result[] = [];
  for (; index < count; index++) results.push(read(row as Row));
  return results;
}

/** False only if no row has this value in the field. */
export function mayHave({ columns }: Pick<Pack, 'columns'>, field: string, value: string): boolean {
  return columns[field]?.includes(JSON.stringify(value)) ?? false;
}
