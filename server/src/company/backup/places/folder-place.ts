import { open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fieldOf } from '@kladde/sync-protocol/table';
import { Outage } from '../../../base/outage';
import { flushFolder, makeFolder } from '../../../base/storage/flush';
import { freeBytes } from '../../../base/storage/free-space';
import { writeWholeFile } from '../zip/whole-file';
import type { Place } from './place';

/** More than uploads leave free, so that backups on the data's own disk stop before anybody's work does. */
const RESERVE_MIB = 500;

export function requireRoomForBackup(folder: string): void {
  if (freeBytes(folder) >= RESERVE_MIB * 1024 * 1024) return;
  throw new Outage('disk_full', `The disk of ${folder} is full. Backups leave ${RESERVE_MIB} MiB free.`);
}

export function unlessAbsent(error: Error): undefined {
  if (fieldOf(error, 'code') !== 'ENOENT') throw error;
}

export function folderPlace(root: string): Place {
  async function addSizes(folder: string, sizes: Map<string, number>): Promise<Map<string, number>> {
    for (const entry of (await readdir(join(root, folder)).catch(unlessAbsent)) ?? []) {
      const name = `${folder}/${entry}`;
      const stats = await stat(join(root, name)).catch(unlessAbsent);
      if (stats?.isDirectory()) await addSizes(name, sizes);
      else if (stats) sizes.set(name, stats.size);
    }
    return sizes;
  }

  return {
    location: root,
    async put(name, content) {
      const path = join(root, name);
      await makeFolder(dirname(path));
      requireRoomForBackup(root);
      await writeWholeFile(path, (out) => pipeline(content, out));
    },
    open: async (name) => (await open(join(root, name)).catch(unlessAbsent))?.createReadStream(),
    list: (folder) => addSizes(folder, new Map()),
    async remove(names) {
      const paths = names.map((name) => join(root, name));
      for (const path of paths) await rm(path, { force: true });
      for (const folder of new Set(paths.map(dirname))) await flushFolder(folder);
    },
  };
}
