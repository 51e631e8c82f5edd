import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { type RawBuilder, sql } from 'kysely';
import type { Trx } from '../database/schema';
import { withScratchFile } from '../files/scratch';
import { queues } from '../jobs/boss';
import type { Services } from '../services';
import { VERSION } from '../version';
import { FORMAT, fileEntry, JOBS, MANIFEST, type Manifest, SUMS, tableEntry } from './format';
import { type FileKey, hasTable, namedFiles, rowsOf, storedTables } from './tables';
import { spooled, writeZip, type ZipEntry } from './zip';

export type BackupServices = Pick<Services, 'settings' | 'database' | 'files' | 'clock'>;

interface Snapshot extends Pick<Manifest, 'migrations' | 'tables'> {
  readonly entries: readonly ZipEntry[];
  readonly fileKeys: readonly FileKey[];
}

/** The database writes the JSON and later reads it, so no number or time passes through JavaScript. */
async function takeSnapshot(trx: Trx, spool: string): Promise<Snapshot> {
  await sql`set local time zone 'UTC'; set local extra_float_digits = 3`.execute(trx);
  const entries: ZipEntry[] = [];
  async function add(name: string, source: RawBuilder<unknown>): Promise<number> {
    let count = 0;
    async function* lines(): AsyncGenerator<string> {
      const query = sql<{
        line: string;
      }>`select to_jsonb(whole_row)::text as line from ${source} as whole_row`;
      for await (const { line } of rowsOf(trx, query)) {
        count += 1;
        yield `${line}\n`;
      }
    }
    entries.push(await spooled(spool, name, lines()));
    return count;
  }

  const tables: Manifest['tables'] = {};
  for (const { name, isLogged } of await storedTables(trx)) {
    if (isLogged) tables[name] = await add(tableEntry(name), sql.id(name));
  }
  if (await hasTable(trx, 'pgboss.job')) {
    const names = sql.join(queues.map((queue) => sql.lit(queue)));
    await add(
      JOBS,
      sql`(select data from pgboss.job where name in (${names}) and state < 'completed' order by created_on)`,
    );
  }
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(trx);
  return { entries, tables, migrations: rows.map(({ name }) => name), fileKeys: await namedFiles(trx) };
}

function withSums(entries: readonly ZipEntry[]): ZipEntry[] {
  const sums: string[] = [];
  const summed = entries.map((entry) => ({
    ...entry,
    async *content(): AsyncGenerator<Uint8Array | string> {
      const hash = createHash('sha256');
      for await (const chunk of await entry.content()) {
        hash.update(chunk);
        yield chunk;
      }
      sums.push(`${hash.digest('hex')}  ${entry.name}\n`);
    },
  }));
  return [...summed, { name: SUMS, compress: true, content: () => sums }];
}

/**
 * Writes all businesses as of one moment. Files never change and are stored before the row that names them,
 * so they can be read after the transaction has ended.
 */
export function writeBackup(
  { settings, database, files, clock }: BackupServices,
  out: Writable,
): Promise<void> {
  return withScratchFile(settings.dataDir, async (spool) => {
    const createdAt = clock.now().toISOString();
    const { entries, fileKeys, ...content } = await database.readAll({}, (trx) => takeSnapshot(trx, spool));

    const fileEntries: ZipEntry[] = [];
    const missingFiles: string[] = [];
    for (const { tenantId, key } of fileKeys) {
      const name = fileEntry({ tenantId, key });
      if ((await files.size(tenantId, key)) === undefined) missingFiles.push(name);
      else fileEntries.push({ name, compress: false, content: () => files.stream(tenantId, key) });
    }
    const manifest: Manifest = { format: FORMAT, version: VERSION, createdAt, ...content, missingFiles };
    const described = { name: MANIFEST, compress: true, content: () => [JSON.stringify(manifest, null, 2)] };
    await writeZip(withSums([described, ...entries, ...fileEntries]), out);
  });
}
