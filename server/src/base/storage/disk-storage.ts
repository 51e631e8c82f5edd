import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fieldOf } from '@kladde/sync-protocol/table';
import { flushFile, flushFolder } from './flush';
import { withScratchFile } from './scratch';
import { type FileStorage, placeOf } from './storage';

export function openDiskStorage(dataDir: string): FileStorage {
  const pathOf = (tenantId: string, key: string): string => resolve(dataDir, 'files', placeOf(tenantId, key));

  return {
    put: (tenantId, key, content) =>
      withScratchFile(dataDir, async (draft) => {
        const path = pathOf(tenantId, key);
        await writeFile(draft, content, { mode: 0o600 });
        await flushFile(draft);
        await mkdir(dirname(path), { recursive: true });
        await rename(draft, path);
        await flushFolder(dirname(path), resolve(dataDir));
      }),
    read: async (tenantId, key) => readFile(pathOf(tenantId, key)),
    stream: async (tenantId, key, range) => (await open(pathOf(tenantId, key))).createReadStream(range),
    remove: async (tenantId, key) => rm(pathOf(tenantId, key), { force: true }),
    async size(tenantId, key) {
      try {
        return (await stat(pathOf(tenantId, key))).size;
      } catch (error) {
        if (error instanceof Error && fieldOf(error, 'code') === 'ENOENT') return undefined;
        throw error;
      }
    },
  };
}
