import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { entryOf } from '@kladde/sync-protocol/maps';
import { requireRoom } from '../../../base/storage/free-space';
import { discardUnnamed } from '../../files/discard';
import type { Services } from '../../services';
import type { LocatedFile } from '../locate-files';
import type { Place } from '../places/place';
import { fileObject } from './store-folder';

/** Gives the storage those files back that it has lost or cut short, and that the store still has. */
export async function putBackFiles(
  services: Services,
  store: Place,
  found: readonly LocatedFile[],
  signal: AbortSignal,
): Promise<void> {
  const { files, settings, log } = services;
  const keysByTenant = new Map<string, string[]>();
  try {
    for (const file of found.filter(({ isInStore }) => isInStore)) {
      signal.throwIfAborted();
      const { tenantId, key } = file;
      const { size } = await stat(join(store.location, fileObject(file)));
      if ((await files.size(tenantId, key)) === size) continue;
      requireRoom(settings.dataDir, 'upload');
      await files.put(tenantId, key, await file.open());
      entryOf(keysByTenant, tenantId, () => []).push(key);
    }
  } finally {
    for (const [tenantId, keys] of keysByTenant) {
      // Some may have been erased since the tables were read.
      await discardUnnamed(services, tenantId, keys);
      log.warn({ tenantId, files: keys.length }, 'The storage lacked files. They are back from the backups.');
    }
  }
}
