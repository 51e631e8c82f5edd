import { constants } from 'node:fs';
import { access } from 'node:fs/promises';
import { OFF, type Settings } from '../../../base/settings';
import { StartupError } from '../../../base/startup-error';
import { makeFolder } from '../../../base/storage/flush';
import { storeFolderOf } from '../store/store-folder';

async function requireFolder(folder: string, variable: string): Promise<void> {
  try {
    await makeFolder(folder);
    await access(folder, constants.W_OK);
  } catch (cause) {
    throw new StartupError(`Cannot write to the backup folder ${folder} (${variable}). ${cause}`, { cause });
  }
}

/** The copy's location is not contacted, since the server has to start while it is unreachable. */
export async function requireBackupSettings(settings: Settings): Promise<void> {
  const { backupDir, backupStore, backupCopy, backupCopyPublicKey } = settings;
  if (backupDir) await requireFolder(backupDir, 'BACKUP_DIR');
  if (backupStore && backupStore !== OFF) await requireFolder(backupStore, 'BACKUP_STORE');
  if (!backupCopy) return;
  (await import('../copy/keys')).encrypterFor(backupCopyPublicKey);
  if ([undefined, backupCopy].includes(storeFolderOf(settings)))
    throw new StartupError('BACKUP_COPY is a copy of BACKUP_STORE, which must be on and in another folder.');
}
