import { mkdir, open, readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

export async function flushFile(path: string): Promise<void> {
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** A file's name lasts only once its folder is on the disk, and so does a new folder's. With `top`, also those up to it. */
export async function flushFolder(folder: string, top: string = folder): Promise<void> {
  // Windows cannot open a folder, and journals names by itself.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
  if (folder !== top) await flushFolder(dirname(folder), top);
}

export async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    await (entry.isDirectory() ? flushTree : flushFile)(join(folder, entry.name));
  }
  await flushFolder(folder);
}

/** Makes a folder that only its owner may read, and that a power cut does not take away again. */
export async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (first) await flushFolder(dirname(resolve(folder)), dirname(resolve(first)));
}
