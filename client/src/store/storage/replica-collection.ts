import type { Checkpoint, StoredPack } from '@kladde/sync-protocol/device/storage';
import Dexie from 'dexie';
import { fillWithDefaultSettings, type RxJsonSchema } from 'rxdb/plugins/core';
import { getRxStorageDexie, type RxStorageInstanceDexie } from 'rxdb/plugins/storage-dexie';
import { newId } from '../new-id';

/** A pack or the checkpoint. */
export interface Stored {
  readonly id: string;
  readonly content: StoredPack | Checkpoint | null;
}

const schema: RxJsonSchema<Stored> = {
  version: 0,
  type: 'object',
  primaryKey: 'id',
  properties: { id: { type: 'string', maxLength: 100 }, content: { type: ['object', 'null'] } },
  required: ['id', 'content'],
};

async function open(databaseName: string, edition: number): Promise<RxStorageInstanceDexie<Stored>> {
  const instance = await getRxStorageDexie({ cache: 'disabled' }).createStorageInstance({
    databaseName,
    databaseInstanceToken: newId(),
    collectionName: `packs-${edition}`,
    schema: fillWithDefaultSettings(schema),
    options: {},
    multiInstance: false,
    devMode: false,
  });
  await instance.internals;
  return instance;
}

/** The replica's one collection. One that cannot be opened is deleted, and the next pull rebuilds it. */
export async function openCollection(name: string): Promise<RxStorageInstanceDexie<Stored>> {
  const databases = (await Dexie.getDatabaseNames()).filter((database) => database.includes(name));
  const edition = Math.max(1, ...databases.map((database) => Number(database.split('-').at(-1)) || 1));
  try {
    return await open(name, edition);
  } catch (error) {
    console.warn('The replica cannot be opened, and is rebuilt.', error);
    await Promise.all(databases.map((database) => Dexie.delete(database)));
    // RxDB remembers a failed opening by its name, so the new collection needs another.
    return open(name, edition + 1);
  }
}
