import { dirname, join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { StartupError } from '../../../base/startup-error';
import { makeFolder } from '../../../base/storage/flush';
import { FORMAT } from '../format';
import { hashIfReadable } from '../hashes';
import type { LocatedFile } from '../locate-files';
import { newName } from '../names';
import { requireRoomForBackup } from '../places/folder-place';
import { backupsIn, writeList } from '../places/lists';
import type { Place } from '../places/place';
import { businessesIn, withBackup } from '../read-backup';
import { type Content, writeContent } from '../write-backup';
import { writeWholeFile } from '../zip/whole-file';
import { fileObject, tablesObject } from './store-folder';

const objectOf = ({ tenantId, sum }: LocatedFile): string => fileObject({ tenantId, key: sum });

async function addFile(store: Place, file: LocatedFile): Promise<void> {
  const object = objectOf(file);
  const content = await file.open();
  await store.put(object, content).finally(() => content.destroy());
  if ((await hashIfReadable(() => store.open(object))) !== file.sum)
    throw new StartupError(`${object} in ${store.location} does not read back as it was written.`);
}

/** Gives the businesses that were read back. The files are checked already, and so are left out. */
async function addTables(
  store: Place,
  name: string,
  content: Content,
  signal: AbortSignal,
): Promise<string[]> {
  const path = join(store.location, tablesObject(name));
  await makeFolder(dirname(path));
  requireRoomForBackup(store.location);
  const businesses = await writeWholeFile(
    path,
    (out) => writeContent(content, 'without files', addAbortSignal(signal, out)),
    (draft) => withBackup(draft, businessesIn, { label: path, open: async () => undefined }),
  );
  return businesses ?? [];
}

/** Adds the files that the store lacks, then the tables, and last the list that makes them a backup. Gives its name. */
export async function writeToStore(store: Place, content: Content, signal: AbortSignal): Promise<string> {
  const { version, createdAt } = content.manifest;
  for (const file of content.found.filter(({ isInStore }) => !isInStore)) {
    signal.throwIfAborted();
    await addFile(store, file);
  }
  const name = newName(new Date(createdAt), content.lacking.length === 0, await backupsIn(store));
  const businesses = await addTables(store, name, content, signal);
  await writeList(store, name, {
    header: { format: FORMAT, version, createdAt, businesses, files: content.found.length },
    objects: [tablesObject(name), ...content.found.map(objectOf)],
    lacking: content.lacking.map(fileObject),
  });
  return name;
}
