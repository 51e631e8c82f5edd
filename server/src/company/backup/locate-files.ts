import type { Readable } from 'node:stream';
import type { FileStorage } from '../../base/storage/storage';
import type { LackingFile } from './format';
import { hashIfReadable } from './hashes';
import type { Place } from './places/place';
import { fileObject } from './store/store-folder';
import type { FileKey } from './tables';

export interface LocatedFile extends FileKey {
  /** The hash of what `open` gives. It differs from the key if the file is damaged. */
  readonly sum: string;
  readonly isInStore: boolean;
  open(): Promise<Readable>;
}

export interface LocatedFiles {
  readonly found: readonly LocatedFile[];
  readonly lacking: readonly LackingFile[];
}

async function locate(file: FileKey, files: FileStorage, store?: Place): Promise<LocatedFile | undefined> {
  const { tenantId, key } = file;
  if (store && (await hashIfReadable(() => store.open(fileObject(file)))) === key) {
    const open = async (): Promise<Readable> =>
      (await store.open(fileObject(file))) ?? files.stream(tenantId, key);
    return { tenantId, key, sum: key, isInStore: true, open };
  }
  const open = (): Promise<Readable> => files.stream(tenantId, key);
  const sum = await hashIfReadable(async () =>
    (await files.size(tenantId, key)) === undefined ? undefined : open(),
  );
  return sum ? { tenantId, key, sum, isInStore: false, open } : undefined;
}

/** Reads each file once, from the backup store if it is sound there, and otherwise from the storage. */
export async function locateFiles(
  keys: readonly FileKey[],
  files: FileStorage,
  store: Place | undefined,
  signal?: AbortSignal,
): Promise<LocatedFiles> {
  const [found, lacking]: [LocatedFile[], LackingFile[]] = [[], []];
  for (const file of keys) {
    signal?.throwIfAborted();
    const located = await locate(file, files, store);
    if (located) found.push(located);
    if (located?.sum !== file.key) lacking.push({ ...file, state: located ? 'damaged' : 'missing' });
  }
  return { found, lacking };
}
