import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StartupError } from '../startup-error';

const CHOOSE_ANOTHER =
  'Stop that process, or choose another DATA_DIR. Several processes need PostgreSQL (DATABASE_URL).';

/** The package has no types. It is pinned, since 1.6 crashes Node 20, and loaded only when it is needed. */
function tryLock(file: number): boolean {
  return createRequire(import.meta.url)('fs-native-extensions').tryLock(file);
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'lock'), 'a+');
  } catch (cause) {
    throw new StartupError(`Cannot write to the data folder ${folder} (DATA_DIR). ${cause}`, { cause });
  }
}

/** The operating system holds the lock, so it ends with the process, however that ends. Gives the release. */
export function lockFolder(folder: string, advice: string = CHOOSE_ANOTHER): () => void {
  const file = openLockFile(folder);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new StartupError(`The data folder ${folder} is in use by another Kladde process. ${advice}`);
}
