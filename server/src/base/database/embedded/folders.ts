import { execFile } from 'node:child_process';
import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { fieldOf } from '@kladde/sync-protocol/table';
import { flushFolder, flushTree } from '../../storage/flush';
import { BUFFER_SETTING } from './instance';

export const DATABASE_FOLDER = 'database';
/** A restored database, whole and about to take the place of the old one. */
export const RESTORED_FOLDER = 'database.restored';
/** What a backup or an export reads from. It exists only for that long. */
export const COPY_FOLDER = 'database.copy';
/** PostgreSQL flushes only what it changes. This file says that the rest has been flushed once. */
const FLUSHED = 'flushed';
/** The start of the name of a database that is being made. */
const DRAFT = 'database.new';
const LOG_FOLDER = 'pg_wal';

/** A new database is made aside and then moved, so that an interrupted first start leaves no half of one. */
async function create(dataDir: string, folder: string): Promise<void> {
  // The process of an interrupted start may still be writing, so each draft has a name of its own.
  for (const name of await readdir(dataDir)) {
    if (name.startsWith(DRAFT))
      await rm(join(dataDir, name), { recursive: true, force: true, maxRetries: 5 });
  }
  const draft = await mkdtemp(join(dataDir, DRAFT));
  const program = fileURLToPath(new URL('./create-process.js', import.meta.url));
  // Optimising the WebAssembly would take longer than the process uses it.
  await promisify(execFile)(process.execPath, ['--liftoff-only', program, draft, ...BUFFER_SETTING]);
  await flushOnce(draft);
  await rename(draft, folder);
}

async function flushOnce(folder: string): Promise<void> {
  if (existsSync(join(folder, FLUSHED))) return;
  await flushTree(folder);
  await writeFile(join(folder, FLUSHED), '');
}

/** Gives the database's folder, whole and on the disk. */
export async function prepareFolder(dataDir: string): Promise<string> {
  const [folder, restored] = [join(dataDir, DATABASE_FOLDER), join(dataDir, RESTORED_FOLDER)];
  await rm(join(dataDir, COPY_FOLDER), { recursive: true, force: true });
  if (!existsSync(folder) && existsSync(restored)) await rename(restored, folder);
  if (!existsSync(folder)) await create(dataDir, folder);
  await flushOnce(folder);
  await flushFolder(dataDir);
  return folder;
}

/** A running database may remove a file during the copy. Its log records that, so the copy is still sound. */
function unlessRemoved(error: Error): undefined {
  if (fieldOf(error, 'code') !== 'ENOENT') throw error;
}

export async function sizeOf(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    bytes += (await stat(join(folder, name)).catch(unlessRemoved))?.size ?? 0;
  }
  return bytes;
}

/**
 * Copies a database that is running. The log comes last, so it holds every change that a copied file may show in
 * part, and the copy starts as after a crash. No checkpoint may happen meanwhile.
 */
export async function copyRunning(from: string, to: string, signal: AbortSignal | undefined): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  const entries = (await readdir(from, { withFileTypes: true }).catch(unlessRemoved)) ?? [];
  for (const entry of entries.sort((a, b) => Number(a.name === LOG_FOLDER) - Number(b.name === LOG_FOLDER))) {
    signal?.throwIfAborted();
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await copyRunning(source, target, signal);
    else await copyFile(source, target, constants.COPYFILE_FICLONE).catch(unlessRemoved);
  }
}
