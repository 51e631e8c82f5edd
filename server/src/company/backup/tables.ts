import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Schema } from '../../base/database/schema';

const ROWS_PER_FETCH = 200;
const HASH_COLUMN = /(^|_)sha256$/;

export interface StoredTable {
  readonly name: string;
  /** Those that can be written. */
  readonly columns: readonly string[];
  readonly isOfTenant: boolean;
  /** An unlogged table holds only what a crash may lose. */
  readonly isLogged: boolean;
}

export interface FileKey {
  readonly tenantId: string;
  readonly key: string;
}

export function isNoExtension(oid: string): RawBuilder<boolean> {
  return sql`not exists (select from pg_depend where objid = ${sql.ref(oid)} and deptype = 'e')`;
}

/** The tables that the present role may read, as the database itself lists them, without the migrator's. */
export async function storedTables(db: Kysely<Schema>): Promise<StoredTable[]> {
  const { rows } = await sql<Omit<StoredTable, 'isOfTenant'>>`
    select relname::text as name, relpersistence = 'p' as is_logged, array(
      select attname::text from pg_attribute
      where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ) as columns
    from pg_class
    where relnamespace = current_schema()::regnamespace and relkind in ('r', 'p') and not relispartition
      and relname not like 'kysely_migration%' and ${isNoExtension('pg_class.oid')}
      and (current_setting('role') = 'none' or has_table_privilege(pg_class.oid, 'select'))
    order by relname
  `.execute(db);
  return rows.map((table) => ({ ...table, isOfTenant: table.columns.includes('tenant_id') }));
}

export async function hasTable(db: Kysely<Schema>, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 where to_regclass(${name}::text) is not null`.execute(db);
  return rows.length > 0;
}

/** Reads through a cursor, inside a transaction, so that no table has to fit into memory. */
export async function* rowsOf<Row>(trx: Kysely<Schema>, query: RawBuilder<Row>): AsyncGenerator<Row> {
  await sql`declare reading no scroll cursor for ${query}`.execute(trx);
  for (let more = true; more; ) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_FETCH)} from reading`.execute(trx);
    yield* rows;
    more = rows.length === ROWS_PER_FETCH;
  }
  await sql`close reading`.execute(trx);
}

/** Every file that a row names by its hash. Thumbnails are not among them: they are made again when asked for. */
export async function namedFiles(db: Kysely<Schema>): Promise<FileKey[]> {
  const queries = (await storedTables(db))
    .filter(({ isOfTenant }) => isOfTenant)
    .flatMap(({ name, columns }) =>
      columns
        .filter((column) => HASH_COLUMN.test(column))
        .map((column) => sql`select tenant_id, ${sql.id(column)}::text as key from ${sql.id(name)}`),
    );
  if (queries.length === 0) return [];
  const { rows } = await sql<FileKey>`
    select distinct tenant_id, key from (${sql.join(queries, sql` union all `)}) as named
    where key ~ '^[0-9a-f]{64}$' order by 1, 2
  `.execute(db);
  return rows;
}
