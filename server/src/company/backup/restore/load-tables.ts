import { migrations } from '@kladde/migrations/all';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type Kysely, sql } from 'kysely';
import type { Trx } from '../../../base/database/schema';
import { StartupError } from '../../../base/startup-error';
import { tableEntry } from '../format';
import type { Backup } from '../read-backup';
import { isNoExtension, type StoredTable, storedTables } from '../tables';

const BATCH_CHARACTERS = 1 << 20;

async function statementsFrom(trx: Trx, query: string): Promise<string> {
  const { rows } = await sql<{ statement: string }>`${sql.raw(query)}`.execute(trx);
  return rows.map(({ statement }) => `${statement};`).join('\n');
}

async function dropEverything(trx: Trx, tables: readonly StoredTable[]): Promise<void> {
  const names = ['kysely_migration', ...tables.map(({ name }) => name)];
  await sql`drop table if exists ${sql.join(names.map((name) => sql.id(name)))} cascade`.execute(trx);
  const { rows } = await sql<{ signature: string }>`
    select oid::regprocedure::text as signature from pg_proc
    where pronamespace = current_schema()::regnamespace and ${isNoExtension('pg_proc.oid')}
  `.execute(trx);
  for (const { signature } of rows)
    await sql`drop routine if exists ${sql.raw(signature)} cascade`.execute(trx);
}

/** Kysely's migrator insists on a transaction of its own, so this runs the migrations and fills the migrator's table. */
async function migrate(trx: Trx, names: readonly string[]): Promise<void> {
  const [db, timestamp] = [trx.withoutPlugins() as unknown as Kysely<unknown>, new Date(0).toISOString()];
  await sql`
    create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)
  `.execute(db);
  for (const name of names) {
    await migrations[name]?.up(db);
    await sql`insert into kysely_migration values (${name}, ${timestamp})`.execute(db);
    // A table with checks still pending cannot be altered by the next one.
    await sql`set constraints all immediate`.execute(db);
  }
}

async function* batchesOf(lines: AsyncIterable<string>): AsyncGenerator<string[]> {
  let [batch, characters]: [string[], number] = [[], 0];
  for await (const line of lines) {
    batch.push(line);
    characters += line.length;
    if (characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function loadTable(trx: Trx, backup: Backup, { name, columns }: StoredTable): Promise<void> {
  const [table, names] = [sql.id(name), sql.join(columns.map((column) => sql.id(column)))];
  await sql`alter table ${table} disable trigger user; delete from ${table}`.execute(trx);
  let count = 0;
  for await (const batch of batchesOf(backup.lines(tableEntry(name)))) {
    await sql`
      insert into ${table} (${names}) overriding system value
      select ${names} from jsonb_populate_recordset(null::${table}, ${`[${batch}]`}::text::jsonb)
    `.execute(trx);
    count += batch.length;
  }
  if (count !== (backup.manifest.tables[name] ?? 0)) {
    throw new StartupError(`The backup is damaged. It does not have the stated number of rows for ${name}.`);
  }
  await sql`alter table ${table} enable trigger user`.execute(trx);
}

/** The foreign keys are taken off and put on again, which checks them whatever the order of the tables. */
async function loadRows(trx: Trx, backup: Backup): Promise<void> {
  const keys = `from pg_constraint
    where contype = 'f' and conparentid = 0 and connamespace = current_schema()::regnamespace`;
  const takeOff = await statementsFrom(
    trx,
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as statement ${keys}`,
  );
  const putOn = await statementsFrom(
    trx,
    `select format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
     as statement ${keys}`,
  );
  const advanceSequences = await statementsFrom(
    trx,
    `select format('select setval(%L, max(%I)) from %I', sequence, column_name, table_name) as statement
     from information_schema.columns,
       pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) as sequence
     where table_schema = current_schema() and sequence is not null`,
  );
  await sql.raw(takeOff).execute(trx);
  for (const table of await storedTables(trx)) await loadTable(trx, backup, table);
  await sql.raw(putOn + advanceSequences).execute(trx);
}

/** PostgreSQL's classes 22 and 23 are those of bad values and broken constraints. */
function explainBadRows(cause: Error): never {
  if (!/^2[23]/.test(String(fieldOf(cause, 'code')))) throw cause;
  throw new StartupError(`The backup is damaged. Its rows do not fit together: ${cause.message}`, { cause });
}

/**
 * Builds the tables as they were at the backup, fills them, and migrates on from there. The backup gives rows
 * and never SQL. Gives the names of its tables that no migration makes.
 */
export async function replaceTables(trx: Trx, backup: Backup): Promise<string[]> {
  const before = await storedTables(trx);
  await dropEverything(trx, before);
  const all = Object.keys(migrations).sort();
  const isBackedUp = (name: string): boolean => backup.manifest.migrations.includes(name);
  await migrate(trx, all.filter(isBackedUp));
  const made = (await storedTables(trx)).map(({ name }) => name);
  await loadRows(trx, backup).catch(explainBadRows);
  await migrate(
    trx,
    all.filter((name) => !isBackedUp(name)),
  );

  const ours = [...made, ...(await storedTables(trx)).map(({ name }) => name)];
  // A business's table that we do not know is that of a newer release, which the operator has left again.
  const wasOurs = before.some(({ name }) => name === 'former_epochs');
  const foreign = before.filter(({ name, isOfTenant }) => !ours.includes(name) && !(wasOurs && isOfTenant));
  if (foreign.length > 0) {
    const names = foreign.map(({ name }) => name).join(', ');
    throw new StartupError(
      `The database has tables that are not Kladde's (${names}). Restore into an empty one.`,
    );
  }
  await sql`set constraints all deferred`.execute(trx);
  return Object.keys(backup.manifest.tables).filter((name) => !made.includes(name));
}
