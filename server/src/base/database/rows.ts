import { tables } from '@kladde/shared/base/area';
import type { TableName } from '@kladde/shared/base/tables';
import type { Write } from '@kladde/sync-protocol/layer';
import { entryOf } from '@kladde/sync-protocol/maps';
import { type EndingFrom, fieldOf, type Row, type RowSource } from '@kladde/sync-protocol/table';
import { CompiledQuery, sql } from 'kysely';
import type * as v from 'valibot';
import { type ColumnOf, columnsOf, insertion, recordset, snakeCase } from './insert-all';
import type { Trx } from './schema';

export interface StoredRows extends Required<Omit<RowSource, 'preload'>> {
  /** The rows that exist among these ids, in no particular order. */
  getMany(table: string, ids: readonly string[]): Promise<readonly Row[]>;
  /** The rows whose indexed field has one of these values. */
  listMany(
    table: string,
    field: string,
    values: readonly string[],
    only?: EndingFrom,
  ): Promise<readonly Row[]>;
}

const SAMPLED_ROWS = 10;

const statements = new Map<string, ReturnType<typeof statementsOf>>();

/** The fields of a table's record, which are its columns apart from the tenant. */
export function fieldsOf(table: string): string[] {
  if (!Object.hasOwn(tables, table)) throw new Error(`There is no table named ${table}.`);
  const { record } = tables[table as TableName];
  return Object.keys(fieldOf(record, 'entries') as v.ObjectEntries);
}

/** A table's statements, which are put together once. Each takes one parameter, or none. */
function statementsOf(table: string): { select: string; upsert: string; columns: ColumnOf[] } {
  return entryOf(statements, table, () => {
    const columns = columnsOf(fieldsOf(table));
    const names = columns.map(([column]) => `"${column}"`);
    const changing = names.filter((name) => name !== '"id"');
    return {
      columns,
      select: `select ${names} from "${snakeCase(table)}"`,
      upsert: `${insertion(table, columns)} on conflict (tenant_id, id)
        do update set (${changing}) = row(${changing.map((name) => `excluded.${name}`)})`,
    };
  });
}

function columnOf(table: string, field: string): string {
  const column = statementsOf(table).columns.find(([, name]) => name === field)?.[0];
  if (!column) throw new Error(`${table} has no field named ${field}.`);
  return `"${column}"`;
}

export function rowsIn(
  trx: Trx,
  read = async (query: CompiledQuery<Row>): Promise<Row[]> => (await trx.executeQuery(query)).rows,
): StoredRows {
  function select(table: string, condition: string, ...values: unknown[]): Promise<Row[]> {
    return read(CompiledQuery.raw(`${statementsOf(table).select} where ${condition}`, values));
  }
  function listMany(
    table: string,
    field: string,
    values: readonly string[],
    only?: EndingFrom,
  ): Promise<Row[]> {
    const [test, value] = values.length === 1 ? ['$1', values[0]] : ['any($1)', values];
    const listed = `${columnOf(table, field)} = ${test}`;
    if (!only) return select(table, listed, value);
    const end = columnOf(table, only.field);
    return select(table, `${listed} and (${end} is null or ${end} >= $2)`, value, only.from);
  }
  return {
    get: async (table, id) => (await select(table, 'id = $1', id))[0],
    getMany: async (table, ids) => (ids.length === 0 ? [] : select(table, 'id = any($1::uuid[])', ids)),
    list: (table, field, value, only) => listMany(table, field, [value], only),
    listMany,
    search: (table, field, id) => select(table, `strpos(${columnOf(table, field)}::text, $1) > 0`, id),
    sample(table, field, value, ids) {
      const hasAnId = `"${snakeCase(table)}"::text like any($2)`;
      const patterns = ids.map((id) => `%${id}%`);
      return select(
        table,
        `${columnOf(table, field)} = $1 and ${hasAnId} limit ${SAMPLED_ROWS}`,
        value,
        patterns,
      );
    },
    all: (table) => select(table, 'true'),
  };
}

async function upsert(trx: Trx, table: string, rows: readonly Row[]): Promise<void> {
  const { upsert, columns } = statementsOf(table);
  await trx.executeQuery(CompiledQuery.raw(upsert, [recordset(rows, columns)]));
}

/** Stores writes with at most two statements for each table. Of several writes to one row, the last holds. */
export async function writeRows(trx: Trx, writes: readonly Write[]): Promise<void> {
  const byTable = new Map<string, Map<string, Row | undefined>>();
  for (const { table, id, after } of writes) entryOf(byTable, table, () => new Map()).set(id, after);

  for (const [table, rows] of byTable) {
    const kept = [...rows.values()].filter((row) => row !== undefined);
    const removed = [...rows.keys()].filter((id) => rows.get(id) === undefined);
    if (kept.length > 0) await upsert(trx, table, kept);
    if (removed.length > 0) {
      await sql`delete from ${sql.table(table)} where id = any(${removed}::uuid[])`.execute(trx);
    }
  }
}
