import type { Actor } from '@kladde/shared/base/rights';
import { isSame } from '@kladde/sync-protocol/canonical';
import type {
  OutboxEntry,
  OutboxFile,
  OutboxMeta,
  OutboxStorage,
} from '@kladde/sync-protocol/device/storage';
import type { Locale } from '@kladde/sync-protocol/phrase';
import Dexie, { type Collection, type Table } from 'dexie';
import { countChanges } from '../change-count';
import { fromStored, type StoredBytes, toStored } from '../files/stored-bytes';
import type { Owner } from './databases';
import { reopenable, withRecovery } from './storage-faults';

/** Raise it whenever an earlier version would misread what is stored: a service worker leaves any other alone. */
export const OUTBOX_VERSION = 1;
const META = 'meta';
const OPENER = 'opener';

/** The app that last opened an outbox. The service worker has no `localStorage` to learn this from. */
export interface Opener extends Actor, Pick<Owner, 'tenantId'> {
  readonly deviceId: string;
  readonly appVersion: string;
  readonly locale: Locale;
}

export interface BrowserOutbox extends OutboxStorage {
  /** Gives up the cached files, and those that the server has confirmed. */
  makeRoom(): Promise<void>;
  readOpener(): Promise<Opener | undefined>;
  noteOpener(opener: Opener): Promise<void>;
  close(): void;
}

/** When Chromium aborts a committing transaction, as on a full storage, its last request may never be answered. */
function abortOf(transaction: IDBTransaction): Promise<never> {
  return new Promise((_, reject) => transaction.addEventListener('abort', () => reject(transaction.error)));
}

export function openOutbox(name: string, clearCache: () => Promise<void>): BrowserOutbox {
  const database = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
  database.version(OUTBOX_VERSION).stores({
    entries: '++position, &clientOpId, state, [state+answeredAt]',
    files: 'clientId, state, [state+since]',
    contents: '',
    meta: '',
  });
  const entries: Table<OutboxEntry, number, Omit<OutboxEntry, 'position'>> = database.table('entries');
  const files: Table<OutboxFile, string> = database.table('files');
  const contents: Table<StoredBytes, string> = database.table('contents');
  const meta: Table<OutboxMeta, string> = database.table('meta');
  const openers: Table<Opener, string> = database.table('meta');
  const connection = withRecovery(reopenable(database), makeRoom);
  // It opens while the replica does. If that fails, the first read tries again and tells the user.
  database.open().catch(console.warn);

  function transact<Result>(mode: 'r' | 'rw', work: () => Promise<Result>): Promise<Result> {
    return connection.run(() => database.transaction(mode, database.tables, work));
  }

  async function deleteFiles(clientIds: string[]): Promise<void> {
    await files.bulkDelete(clientIds);
    await contents.bulkDelete(clientIds);
  }

  async function makeRoom(): Promise<void> {
    await clearCache();
    await database.transaction('rw', files, contents, async () =>
      deleteFiles(await files.where({ state: 'kept' }).primaryKeys()),
    );
  }

  function readOpener(): Promise<Opener | undefined> {
    return connection.run(() => openers.get(OPENER));
  }

  return {
    makeRoom,
    readOpener,
    async noteOpener(opener) {
      if (!isSame(await readOpener(), opener)) await connection.run(() => openers.put(opener, OPENER));
    },
    close: connection.close,
    readLive: () =>
      transact('r', async () => ({
        entries: await entries.where('state').notEqual('kept').toArray(),
        files: await files.where('state').notEqual('kept').toArray(),
        meta: (await meta.get(META)) ?? {},
      })),
    readKept: () =>
      transact('r', async () => ({
        entries: await entries.where({ state: 'kept' }).toArray(),
        files: await files.where({ state: 'kept' }).toArray(),
      })),
    readContent: async (clientId) => fromStored(await connection.run(() => contents.get(clientId))),

    async append(entry, attached) {
      // Read beforehand: a transaction ends as soon as it waits for anything else.
      const read = await Promise.all(
        attached.map(async ({ file, content }) => ({ file, stored: await toStored(content) })),
      );
      let attempts = 0;
      return connection.run(async () => {
        // A first attempt may have committed just before its connection was lost.
        const earlier = attempts++ > 0 && (await entries.get({ clientOpId: entry.clientOpId }));
        if (earlier) return earlier.position;
        return database.transaction('rw', entries, files, contents, async ({ idbtrans }) => {
          for (const { file, stored } of read) {
            await files.put(file);
            await contents.put(stored, file.clientId);
          }
          const adding = entries.add({ ...entry });
          // The browser would otherwise wait until the page has heard of the write, which can cost a frame.
          idbtrans.commit();
          return Promise.race([adding, abortOf(idbtrans)]);
        });
      });
    },

    update: (changes) =>
      transact('rw', async () => {
        await entries.bulkPut(changes.entries ?? []);
        await files.bulkPut(changes.files ?? []);
        if (changes.meta) await meta.put(changes.meta, META);
      }),

    prune: (before) =>
      transact('rw', async () => {
        await entries.where('[state+answeredAt]').between(['kept', ''], ['kept', before]).delete();
        await deleteFiles(
          await files.where('[state+since]').between(['kept', ''], ['kept', before]).primaryKeys(),
        );
      }),
  };
}

async function fromPending<Result>(
  name: string,
  read: (entries: Collection<OutboxEntry>, files: Collection<OutboxFile>) => Promise<Result>,
): Promise<Result> {
  // With no version declared, Dexie opens the database as it is.
  const database = await new Dexie(name, { cache: 'disabled' }).open();
  const pendingIn = <Row>(table: string): Collection<Row> =>
    database.table<Row>(table).where({ state: 'pending' });
  try {
    return await read(pendingIn('entries'), pendingIn('files'));
  } finally {
    database.close();
  }
}

/** What waits in an outbox that is not open, without reading it. */
export function countWaiting(name: string): Promise<{ waitingOperations: number; waitingFiles: number }> {
  return fromPending(name, async (entries, files) => ({
    waitingOperations: await entries.count(),
    waitingFiles: await files.count(),
  }));
}

/** The same as its user would count it. */
export function countWaitingChanges(name: string): Promise<number> {
  return fromPending(name, async (entries, files) =>
    countChanges(await entries.toArray(), await files.toArray()),
  );
}
