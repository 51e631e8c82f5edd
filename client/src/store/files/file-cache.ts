import type { Variant } from '@kladde/shared/base/files/variants';
import Dexie, { type Table } from 'dexie';
import { createSignal } from 'solid-js';
import { coalesce } from '../coalesce';
import { reopenable, withRecovery } from '../storage/storage-faults';
import { fromStored, type StoredBytes, toStored } from './stored-bytes';

export const MAX_CACHE_BYTES = 300 * 1024 * 1024;

interface Cached extends StoredBytes {
  readonly clientId: string;
  readonly variant: Variant | 'original';
  readonly storedAt: number;
  readonly size: number;
}

/** Files from the server, for use offline. Beyond its limit, the oldest go. */
export interface FileCache {
  get(clientId: string, variant?: Variant): Promise<Blob | undefined>;
  put(clientId: string, variant: Variant | undefined, content: Blob): Promise<void>;
  has(clientId: string, variant?: Variant): Promise<boolean>;
  /** Reactive, and as of this tab's last look at the cache. */
  holdsOriginal(clientId: string): boolean;
  drop(clientIds: readonly string[]): Promise<void>;
  clear(): Promise<void>;
  close(): void;
}

export function openFileCache(name: string): FileCache {
  const database = new Dexie(name, { cache: 'disabled' });
  database.version(1).stores({ files: '[clientId+variant], clientId, [storedAt+size]' });
  const files: Table<Cached, [string, string]> = database.table('files');
  const connection = withRecovery(reopenable(database), () => files.clear());

  const [originals, setOriginals] = createSignal<ReadonlySet<string>>(new Set());
  const readOriginals = coalesce(async () => {
    const keys = await connection.run(() => files.toCollection().primaryKeys());
    setOriginals(new Set(keys.flatMap(([clientId, variant]) => (variant === 'original' ? [clientId] : []))));
  });
  readOriginals();

  async function change(work: () => Promise<unknown>): Promise<void> {
    await connection.run(work).finally(readOriginals);
  }

  /** Reads only the index, and so none of the bytes. */
  async function evict(): Promise<void> {
    const surplus: [string, string][] = [];
    let total = 0;
    await files
      .orderBy('[storedAt+size]')
      .reverse()
      .eachKey((key, { primaryKey }) => {
        total += (key as unknown as [number, number])[1];
        if (total > MAX_CACHE_BYTES) surplus.push(primaryKey);
      });
    await files.bulkDelete(surplus);
  }

  return {
    get: async (clientId, variant) =>
      fromStored(await connection.run(() => files.get([clientId, variant ?? 'original']))),
    async put(clientId, variant, content) {
      const stored = { ...(await toStored(content)), clientId, storedAt: Date.now(), size: content.size };
      await change(async () => {
        await files.put({ ...stored, variant: variant ?? 'original' });
        await evict();
      });
    },
    async has(clientId, variant) {
      const key = [clientId, variant ?? 'original'];
      const isThere = (await connection.run(() => files.where(':id').equals(key).count())) > 0;
      // Another tab has stored or dropped it.
      if (!variant && isThere !== originals().has(clientId)) readOriginals();
      return isThere;
    },
    holdsOriginal: (clientId) => originals().has(clientId),
    drop: (clientIds) => change(() => files.where('clientId').anyOf(clientIds).delete()),
    clear: () => change(() => files.clear()),
    close: connection.close,
  };
}
