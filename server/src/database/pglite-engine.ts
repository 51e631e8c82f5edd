import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { requireRoom } from '../files/free-space';
import type { Engine } from './engine';
import { lockFolder } from './folder-lock';
import { PgliteDriver, pgliteDialect } from './pglite-dialect';

export const DATABASE_FOLDER = 'database';
/** A restored database, whole and about to take the place of the old one. */
export const RESTORED_FOLDER = 'database.restored';

/** A new database is made aside and then moved, so that an interrupted first start leaves no half of one. */
async function openOrCreate(dataDir: string): Promise<PGlite> {
  // Loaded only now, since a server on PostgreSQL has no use for it.
  const { PGlite } = await import('@electric-sql/pglite');
  const [folder, restored] = [join(dataDir, DATABASE_FOLDER), join(dataDir, RESTORED_FOLDER)];
  if (!existsSync(folder) && existsSync(restored)) await rename(restored, folder);
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  return PGlite.create(folder);
}

export async function openPglite(dataDir: string): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  const checkRoom = (): void => requireRoom(dataDir, 'embedded database');
  try {
    checkRoom();
    const driver = new PgliteDriver(await openOrCreate(dataDir), checkRoom);
    return {
      dialect: pgliteDialect(driver),
      listen: (channel, { notified }) => driver.inTurn(() => driver.pglite.listen(`"${channel}"`, notified)),
      alone: (work) => work(),
      waiting: () => driver.waiting,
      close: async () => unlock(),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
