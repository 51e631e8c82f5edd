import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { migrations } from '@kladde/migrations/all';
import { sql } from 'kysely';
import { connectDatabase, type Database, enterTenant, leaveTenant, type Trx } from '../database/database';
import { DATABASE_FOLDER, RESTORED_FOLDER } from '../database/embedded/folders';
import { lockFolder } from '../database/folder-lock';
import { SERVING_LOCK } from '../database/locks';
import { openFiles } from '../files/open-files';
import type { FileStorage } from '../files/storage';
import { queues } from '../jobs/boss';
import type { QueuedJob } from '../jobs/lane';
import { type JobQueue, openJobQueue } from '../jobs/queue';
import { createLog } from '../logging/log';
import { Runner } from '../operations/runner';
import { systemClock } from '../services';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import { markRestored } from '../sync/restore';
import { type Epoch, endEpochs, epochsOf } from './epochs';
import { fileEntry, JOBS } from './format';
import { replaceTables } from './load-tables';
import { type Backup, fromNewerRelease } from './read-backup';

export const REPLACED_FOLDER = 'database.replaced';
const STOP_FIRST = 'A Kladde server is using this data. Stop every server process, and restore then.';

const log = createLog({ logLevel: 'error' });

/** Makes what would be transactions of their own a part of this one. */
function within(database: Database, trx: Trx): Database {
  return {
    ...database,
    system: trx,
    async forTenant(tenantId, work) {
      await enterTenant(trx, tenantId);
      const result = await work(trx, () => Promise.resolve());
      await leaveTenant(trx);
      return result;
    },
  };
}

async function replaceJobs(database: Database, jobs: JobQueue, backup: Backup): Promise<void> {
  await sql`delete from pgboss.job where name in (${sql.join(queues)})`.execute(database.system);
  for await (const line of backup.lines(JOBS)) {
    const { tenantId, ...job }: QueuedJob = JSON.parse(line).data;
    await database.forTenant(tenantId, (trx) => jobs.enqueue(trx, tenantId, [job]));
  }
}

/** This only adds: what a key stands for never changes, so the present database loses nothing by it. */
async function putFiles(files: FileStorage, backup: Backup): Promise<void> {
  for (const file of backup.files) {
    if (!file.isSound && (await files.size(file.tenantId, file.key)) !== undefined) continue;
    await files.put(file.tenantId, file.key, await backup.stream(fileEntry(file)));
  }
}

async function requireNoServer(trx: Trx): Promise<void> {
  const { rows } = await sql<{
    free: boolean;
  }>`select pg_try_advisory_xact_lock(${SERVING_LOCK}) as free`.execute(trx);
  if (!rows[0]?.free) throw new StartupError(STOP_FIRST);
}

/** One transaction, so a kill at any point leaves the database as it was. Gives the tables that were left out. */
async function replaceDatabase(
  settings: Settings,
  files: FileStorage,
  backup: Backup,
  knownEpochs: readonly Epoch[] = [],
): Promise<string[]> {
  const whole = await connectDatabase(settings, log);
  let queue: JobQueue | undefined;
  try {
    const jobs = await openJobQueue(settings, whole, log);
    queue = jobs;
    return await whole.system.transaction().execute(async (trx) => {
      await requireNoServer(trx);
      const epochs = [...knownEpochs, ...(await epochsOf(trx))];
      const leftOut = await replaceTables(trx, backup);
      // The console knows the epochs of one restore by their common end.
      const now = systemClock.now();
      const services = { database: within(whole, trx), jobs, log, clock: { now: () => now } };
      await replaceJobs(services.database, jobs, backup);
      await endEpochs(trx, epochs, now);
      const tenants = await trx.selectFrom('tenants').select('id').execute();
      // Like a sign-in, a link may have been spent since the backup.
      await trx.deleteFrom('passwordLinks').execute();
      await trx.deleteFrom('setupTokens').execute();
      await markRestored(
        { ...services, runner: new Runner(services) },
        tenants.map(({ id }) => id),
      );
      await putFiles(files, backup);
      return leftOut;
    });
  } finally {
    await queue?.close();
    await whole.close();
  }
}

/** None if it is too damaged to say, which is when a restore is needed most. */
async function epochsOfEmbedded(settings: Settings): Promise<Epoch[]> {
  if (!existsSync(join(settings.dataDir, DATABASE_FOLDER))) return [];
  try {
    const database = await connectDatabase(settings, log);
    return await epochsOf(database.system).finally(() => database.close());
  } catch (error) {
    console.warn(`The present database cannot be read, and will be set aside. ${error}`);
    return [];
  }
}

/** The new database is built beside the old one, which therefore need not work. */
async function replaceEmbedded(settings: Settings, files: FileStorage, backup: Backup): Promise<string[]> {
  const inData = (...names: string[]): string => join(settings.dataDir, ...names);
  const clear = (name: string): Promise<void> => rm(inData(name), { recursive: true, force: true });
  lockFolder(settings.dataDir, STOP_FIRST)();
  const epochs = await epochsOfEmbedded(settings);
  const unlock = lockFolder(settings.dataDir, STOP_FIRST);
  try {
    await clear('restoring');
    const leftOut = await replaceDatabase(
      { ...settings, dataDir: inData('restoring') },
      files,
      backup,
      epochs,
    );
    await clear(RESTORED_FOLDER);
    await rename(inData('restoring', DATABASE_FOLDER), inData(RESTORED_FOLDER));
    if (existsSync(inData(DATABASE_FOLDER))) {
      await clear(REPLACED_FOLDER);
      // From here on, the next start would finish the restore.
      await rename(inData(DATABASE_FOLDER), inData(REPLACED_FOLDER));
    }
    await rename(inData(RESTORED_FOLDER), inData(DATABASE_FOLDER));
    return leftOut;
  } finally {
    await clear('restoring').finally(unlock);
  }
}

/** Replaces all data with that of a verified backup, or nothing. Gives the backup's tables that are not Kladde's. */
export async function restore(settings: Settings, backup: Backup): Promise<string[]> {
  const { version, migrations: applied } = backup.manifest;
  if (!applied.every((name) => Object.hasOwn(migrations, name))) throw fromNewerRelease(version);
  const replace = settings.databaseUrl ? replaceDatabase : replaceEmbedded;
  return replace(settings, await openFiles(settings), backup);
}
