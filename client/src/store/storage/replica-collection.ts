import type { Part } from '@kladde/sync-protocol/device/replica/manifest';
import Dexie from 'dexie';
import {
  createRxDatabase,
  defaultCacheReplacementPolicyMonad,
  type RxCollection,
  type RxJsonSchema,
} from 'rxdb/plugins/core';
import { getRxStorageDexie } from 'rxdb/plugins/storage-dexie';

/** The manifest, or a part of a pack. */
export interface Stored {
  readonly id: string;
  /** Counts the commits: the manifest's own, or the one that a part was stored for. */
  readonly generation: number;
  readonly content: Part;
}

export type ReplicaCollection = RxCollection<Stored>;

const schema: RxJsonSchema<Stored> = {
  version: 0,
  type: 'object',
  primaryKey: 'id',
  properties: {
    id: { type: 'string', maxLength: 100 },
    generation: { type: 'integer' },
    content: { type: 'object' },
  },
  required: ['id', 'generation', 'content'],
};

async function open(name: string): Promise<ReplicaCollection> {
  const database = await createRxDatabase({
    name,
    storage: getRxStorageDexie({ cache: 'disabled' }),
    // The tabs tell each other of a commit. RxDB would send them a copy of every pack.
    multiInstance: false,
    eventReduce: false,
    closeDuplicates: true,
    // It only compares schemas. The default needs WebCrypto, which a browser offers only over HTTPS.
    hashFunction: async (text) => String(text),
  });
  try {
    const { packs } = await database.addCollections({
      // The engine keeps what it has read, so no query has to.
      packs: { schema, cacheReplacementPolicy: defaultCacheReplacementPolicyMonad(0, 0) },
    });
    return packs;
  } catch (error) {
    database.close().catch(console.warn);
    throw error;
  }
}

/**
 * The replica's one collection, given the names of the origin's databases. One that cannot be opened is deleted, and
 * the next pull rebuilds it.
 */
export async function openCollection(name: string, databases: readonly string[]): Promise<ReplicaCollection> {
  const own = databases.filter((database) => database.includes(`${name}-e`));
  const edition = Math.max(
    1,
    ...own.map((database) => Number.parseInt(database.split(`${name}-e`)[1] ?? '', 10)),
  );
  try {
    return await open(`${name}-e${edition}`);
  } catch (error) {
    console.warn('The replica cannot be opened, and is rebuilt.', error);
    await Promise.all(own.map((database) => Dexie.delete(database)));
    // RxDB remembers a failed opening by its name, so the new database needs another.
    return open(`${name}-e${edition + 1}`);
  }
}
