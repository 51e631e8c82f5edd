import { constants } from 'node:fs';
import { access, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { MINUTE_MS } from '@kladde/shared/time-units';
import type { Services } from '../services';
import { needsSetUp } from '../sign-in/first-run';
import { StartupError } from '../startup-error';
import { warningsOf, withBackup } from './read-backup';
import { dueDay, expiredBackups, scheduledName } from './retention';
import { PARTIAL, writeWholeFile } from './whole-file';
import { writeBackup } from './write-backup';

/** If the process that began a backup has died, another takes over after this time. */
const CLAIM_MS = 6 * 60 * MINUTE_MS;
const RETRY_MS = 30 * MINUTE_MS;

/** True for exactly one of the processes that ask. */
async function claim({ database, clock }: Services, day: string): Promise<boolean> {
  const now = clock.now();
  const claimedUntil = new Date(now.getTime() + CLAIM_MS).toISOString();
  const claimed = await database.system
    .insertInto('backupRuns')
    .values({ day, claimedUntil, finishedAt: null })
    .onConflict((conflict) =>
      conflict
        .column('day')
        .doUpdateSet({ claimedUntil })
        .where('backupRuns.finishedAt', 'is', null)
        .where('backupRuns.claimedUntil', '<=', now.toISOString()),
    )
    .returning('day')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function prune({ settings }: Services, folder: string, day: string): Promise<void> {
  const names = await readdir(folder);
  const keep = { days: settings.backupKeepDays, months: settings.backupKeepMonths };
  for (const name of expiredBackups(names, day, keep)) await rm(join(folder, name), { force: true });
  for (const name of names.filter((name) => name.startsWith('kladde-') && name.endsWith(PARTIAL))) {
    const path = join(folder, name);
    if ((await stat(path)).mtimeMs < Date.now() - CLAIM_MS) await rm(path, { force: true });
  }
}

/** Makes the backup that is due, unless some process has. Old ones go only once the new one has been verified. */
export async function backUpIfDue(services: Services, folder: string, signal: AbortSignal): Promise<boolean> {
  const { settings, database, clock, log } = services;
  const day = dueDay(clock.now(), settings.backupTime);
  const path = join(folder, scheduledName(day));
  // A new, empty server must not push the backups of a lost one out of the folder.
  if ((await needsSetUp(services)) || !(await claim(services, day))) return false;
  const run = database.system.updateTable('backupRuns').where('day', '=', day);
  // After a restore, the database does not know of the backups since, and they must not be overwritten.
  const isThere = (await stat(path).catch(() => undefined)) !== undefined;
  try {
    const warnings = isThere
      ? []
      : await writeWholeFile(
          path,
          (out) => writeBackup(services, addAbortSignal(signal, out)),
          (draft) => withBackup(draft, async (backup) => warningsOf(backup)),
        );
    for (const warning of warnings ?? []) log.warn(warning);
  } catch (error) {
    const pause = signal.aborted ? 0 : RETRY_MS;
    await run.set({ claimedUntil: new Date(clock.now().getTime() + pause).toISOString() }).execute();
    throw error;
  }
  await run.set({ finishedAt: clock.now().toISOString() }).execute();
  await prune(services, folder, day);
  return !isThere;
}

export async function requireBackupFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (cause) {
    throw new StartupError(`Cannot write to the backup folder ${folder} (BACKUP_DIR). ${cause}`, { cause });
  }
}

/** Looks every minute, so a backup that was missed is made soon after the start. Gives the function that stops it. */
export function watchBackups(services: Services, folder: string): () => Promise<void> {
  const stop = new AbortController();
  let round: Promise<void> | undefined;
  async function look(): Promise<void> {
    try {
      if (await backUpIfDue(services, folder, stop.signal))
        services.log.info('The scheduled backup is made.');
    } catch (error) {
      if (!stop.signal.aborted) services.log.error({ err: error }, 'The scheduled backup failed.');
    }
    round = undefined;
  }
  const timer = setInterval(() => {
    round ??= look();
  }, MINUTE_MS).unref();
  return async () => {
    clearInterval(timer);
    stop.abort();
    await round;
  };
}
