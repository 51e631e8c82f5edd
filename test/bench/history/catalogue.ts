import type { Trx } from '@kladde/server/base/database/schema';
import { CompiledQuery } from 'kysely';

export async function rowsOf<Row>(trx: Trx, text: string, ...values: unknown[]): Promise<Row[]> {
  return (await trx.executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
}

/** By table, each row of the business as JSON. */
export type Content = ReadonlyMap<string, readonly string[]>;

export async function readContent(trx: Trx, tenantId: string): Promise<Content> {
  const tables = await rowsOf<{ name: string }>(
    trx,
    `select table_name as name from information_schema.columns
    where table_schema = current_schema() and column_name = 'tenant_id' order by 1`,
  );
  const content = new Map<string, string[]>();
  for (const { name } of tables) {
    const select = `select row_to_json(t)::text as json from ${name} t where tenant_id = $1`;
    const rows = await rowsOf<{ json: string }>(trx, select, tenantId);
    content.set(
      name,
      rows.map(({ json }) => json),
    );
  }
  return content;
}

/** Loads rows without the tables' keys and indexes. Making them again is quicker, and checks every row. */
export async function withoutKeys(
  trx: Trx,
  tables: readonly string[],
  load: () => Promise<void>,
): Promise<void> {
  const keys = await rowsOf<{ drop: string; make: string }>(
    trx,
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop, contype = 'f' as is_last,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as make
    from pg_constraint
    where (contype in ('f', 'p', 'u') and conrelid = any($1::regclass[])) or confrelid = any($1::regclass[])
    union all
    select format('drop index %s', indexrelid::regclass), false, pg_get_indexdef(indexrelid) from pg_index
    where indrelid = any($1::regclass[]) and not exists (select from pg_constraint where conindid = indexrelid)
    order by is_last`,
    tables,
  );
  for (const { drop } of keys.toReversed()) await rowsOf(trx, drop);
  await load();
  await rowsOf(trx, `set local maintenance_work_mem = '256MB'`);
  for (const { make } of keys) await rowsOf(trx, make);
}
