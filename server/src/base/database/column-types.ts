import { sql } from 'kysely';
import { snakeCase } from './insert-all';
import type { Trx } from './schema';

const columnTypes = new Map<string, ReadonlyMap<string, string>>();

/** By the name of each column, that of its type. */
export async function columnTypesOf(trx: Trx, table: string): Promise<ReadonlyMap<string, string>> {
  const known = columnTypes.get(table);
  if (known) return known;
  const { rows } = await sql<{ name: string; type: string }>`
    select attname::text as name, atttypid::regtype::text as type from pg_attribute
    where attrelid = ${snakeCase(table)}::text::regclass and attnum > 0 and not attisdropped
  `.execute(trx);
  const types = new Map(rows.map(({ name, type }) => [name, type]));
  columnTypes.set(table, types);
  return types;
}
