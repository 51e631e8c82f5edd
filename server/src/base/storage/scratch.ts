import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../startup-error';
import { makeFolder } from './flush';

/** A scratch file is removed only after longer than any request takes, since another server process may be using the same folder. */
const ABANDONED_AFTER_MS = 60 * 60_000;

const folderIn = (dataDir: string): string => join(dataDir, 'scratch');

/** Makes the folder for files that are still being written, and clears out what a crash has left there. */
export async function prepareScratch(dataDir: string): Promise<void> {
  const folder = folderIn(dataDir);
  await makeFolder(folder).catch((cause) => {
    throw new StartupError(`Cannot write to the data folder ${dataDir} (DATA_DIR). ${cause}`, { cause });
  });
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && stats.mtimeMs < Date.now() - ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}

/** Lends a path, and afterwards removes whatever still lies there. */
export async function withScratchFile<T>(dataDir: string, work: (path: string) => Promise<T>): Promise<T> {
  // The data folder may have been emptied since the start.
  await makeFolder(folderIn(dataDir));
  const path = join(folderIn(dataDir), randomUUID());
  try {
    return await work(path);
  } finally {
    await rm(path, { force: true });
  }
}
