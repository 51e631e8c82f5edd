import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { OFF, type Settings } from '../../../base/settings';
import { placeOf } from '../../../base/storage/storage';
import { OBJECTS } from '../places/lists';
import type { FileKey } from '../tables';

/** Beside a mounted folder lies another disk: the system's small one, or a container's, which does not last. */
function hasRoomBeside(dataDir: string): boolean {
  const parent = dirname(dataDir);
  try {
    accessSync(parent, constants.W_OK);
    return statSync(parent).dev === statSync(dataDir).dev;
  } catch {
    return false;
  }
}

/** By default beside the data folder, so that it outlasts it. Undefined if the store is switched off. */
export function storeFolderOf({ backupStore, dataDir }: Settings): string | undefined {
  if (backupStore) return backupStore === OFF ? undefined : backupStore;
  const [beside, inside] = [`${dataDir}-backups`, join(dataDir, 'backups')];
  return [beside, inside].find((folder) => existsSync(folder)) ?? (hasRoomBeside(dataDir) ? beside : inside);
}

export function isStoreInsideData(settings: Settings): boolean {
  return `${storeFolderOf(settings)}${sep}`.startsWith(settings.dataDir + sep);
}

/** `key` is the hash of the content, also of content that is damaged. */
export function fileObject({ tenantId, key }: FileKey): string {
  return `${OBJECTS}/${placeOf(tenantId, key)}`;
}

export function tablesObject(name: string): string {
  return `${OBJECTS}/tables/${name}.zip`;
}
