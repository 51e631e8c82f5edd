// The daily ZIP files of BACKUP_DIR, each of which needs nothing else to be restored.
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { HOUR_MS } from '@kladde/shared/base/time-units';
import { fileEntry } from '../format';
import { type BackupName, newName, readName } from '../names';
import { requireRoomForBackup, unlessAbsent } from '../places/folder-place';
import {
  type Backup,
  businessesIn,
  DamagedBackup,
  lackingIn,
  withBackup,
  withUncheckedBackup,
} from '../read-backup';
import { type Contents, chooseExpired, type Keep } from '../retention';
import { type Content, writeContent } from '../write-backup';
import { PARTIAL, writeWholeFile } from './whole-file';

/** A younger draft may be that of a command which is still writing. */
const ABANDONED_AFTER_MS = 6 * HOUR_MS;

export function zipPath(folder: string, name: string): string {
  return join(folder, `kladde-${name}.zip`);
}

/** The oldest first. */
export async function zipsIn(folder: string): Promise<BackupName[]> {
  const files = (await readdir(folder).catch(unlessAbsent)) ?? [];
  const names = files.flatMap((file) => /^kladde-(.+)\.zip$/.exec(file)?.[1] ?? []);
  return names.sort().flatMap((name) => readName(name) ?? []);
}

/** Undefined if it is damaged. */
export function lookInto<T>(path: string, read: (backup: Backup) => Promise<T>): Promise<T | undefined> {
  return withUncheckedBackup(path, read).catch((error) => {
    if (error instanceof DamagedBackup) return undefined;
    throw error;
  });
}

/** The day's first complete backup is named by the day alone. Gives the name. */
export async function writeToZipFolder(
  folder: string,
  day: string,
  content: Content,
  signal: AbortSignal,
): Promise<string> {
  const [taken, isComplete] = [await zipsIn(folder), content.lacking.length === 0];
  const isFirst = isComplete && !taken.some(({ name }) => name === day);
  const name = isFirst ? day : newName(new Date(content.manifest.createdAt), isComplete, taken);
  requireRoomForBackup(folder);
  await writeWholeFile(
    zipPath(folder, name),
    (out) => writeContent(content, 'with files', addAbortSignal(signal, out)),
    (draft) => withBackup(draft, async () => undefined),
  );
  return name;
}

async function contentsOf(backup: Backup): Promise<Contents> {
  return {
    businesses: await businessesIn(backup),
    held: backup.files.filter(({ isSound }) => isSound).map(fileEntry),
    lacking: lackingIn(backup).map(fileEntry),
  };
}

export async function pruneZipFolder(folder: string, newest: string, keep: Keep): Promise<void> {
  const expired = await chooseExpired(await zipsIn(folder), newest, keep, (name) =>
    lookInto(zipPath(folder, name), contentsOf),
  );
  for (const name of expired) await rm(zipPath(folder, name), { force: true });
  for (const file of await readdir(folder)) {
    const isOurDraft = file.endsWith(PARTIAL) && readName(/^kladde-(.+)\.zip\./.exec(file)?.[1] ?? '');
    if (isOurDraft && (await stat(join(folder, file))).mtimeMs < Date.now() - ABANDONED_AFTER_MS)
      await rm(join(folder, file), { force: true });
  }
}
