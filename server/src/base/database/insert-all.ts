import { fieldOf } from '@kladde/sync-protocol/table';
import { CompiledQuery } from 'kysely';
import type { Schema, Trx } from './schema';

export type ColumnOf = readonly [column: string, field: string];

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, '_$&').toLowerCase();
}

export function columnsOf(fields: readonly string[]): ColumnOf[] {
  return fields.map((field) => [snakeCase(field), field]);
}

/** Inserts the rows of the statement's one parameter, which is a `recordset`. */
export function insertion(table: string, columns: readonly ColumnOf[]): string {
  const [name, names] = [`"${snakeCase(table)}"`, columns.map(([column]) => `"${column}"`)];
  return `insert into ${name} (${names}) select ${names} from jsonb_populate_recordset(null::${name}, $1::jsonb)`;
}

export function recordset(rows: readonly object[], columns: readonly ColumnOf[]): string {
  return JSON.stringify(
    rows.map((row) => {
      const record: Record<string, unknown> = {};
      for (const [column, field] of columns) record[column] = fieldOf(row, field);
      return record;
    }),
  );
}

/** Inserts any number of rows with one statement. All have the fields of the first. `onConflict` is our own SQL. */
export async function insertAll<Name extends keyof Schema>(
  trx: Trx,
  table: Name,
  rows: readonly Omit<Schema[Name], 'tenantId'>[],
  onConflict = '',
): Promise<void> {
  if (!rows[0]) return;
  const columns = columnsOf(Object.keys(rows[0]));
  await trx.executeQuery(
    CompiledQuery.raw(`${insertion(table, columns)} ${onConflict}`, [recordset(rows, columns)]),
  );
}
