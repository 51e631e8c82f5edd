import type { Page } from 'playwright-core';
import type { Json } from './release';

/** Of the app's origin, but not the app, which would open the databases. */
const BYSTANDER = '/healthz';

interface Index {
  readonly name: string;
  readonly keyPath: string | string[];
  readonly unique: boolean;
  readonly multiEntry: boolean;
}

interface Store {
  readonly name: string;
  readonly keyPath: string | string[] | null;
  readonly autoIncrement: boolean;
  readonly indexes: readonly Index[];
  /** Pairs of key and value. What JSON lacks is written as `{ $bytes }` or `{ $undefined }`. */
  readonly records: readonly [Json, Json][];
}

/** All that a browser keeps for the app, but for the app's own files. It knows nothing of Kladde. */
export interface BrowserStorage {
  readonly cookies: readonly { name: string; value: string; httpOnly: boolean }[];
  readonly localStorage: Record<string, string>;
  readonly databases: readonly { name: string; version: number; stores: readonly Store[] }[];
}

async function readInPage(): Promise<Omit<BrowserStorage, 'cookies'>> {
  const done = <Result>(request: IDBRequest<Result>) =>
    new Promise<Result>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  function encoded(value: unknown): Json {
    if (value === undefined) return { $undefined: true };
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(encoded);
    if (value instanceof ArrayBuffer) {
      return {
        $bytes: btoa(Array.from(new Uint8Array(value), (byte) => String.fromCharCode(byte)).join('')),
      };
    }
    if (value.constructor !== Object) throw new Error(`A ${value.constructor.name} cannot be written yet.`);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, encoded(part)]));
  }
  async function read(store: IDBObjectStore): Promise<Store> {
    const indexes = Array.from(store.indexNames, (name) => {
      const { keyPath, unique, multiEntry } = store.index(name);
      return { name, keyPath, unique, multiEntry };
    });
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const { name, keyPath, autoIncrement } = store;
    const records = encoded(keys.map((key, index) => [key, values[index]]));
    return { name, keyPath, autoIncrement, indexes, records };
  }

  const databases = [];
  for (const { name = '', version } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const stores = Array.from(database.objectStoreNames, (store) =>
      read(database.transaction(store).objectStore(store)),
    );
    databases.push({ name, version, stores: await Promise.all(stores) });
    database.close();
  }
  return { localStorage: { ...localStorage }, databases };
}

async function writeInPage(text: string): Promise<void> {
  const storage: BrowserStorage = JSON.parse(text);
  function decoded(value: Json): Json {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(decoded);
    if ('$undefined' in value) return undefined;
    if ('$bytes' in value)
      return Uint8Array.from(atob(value.$bytes), (letter) => letter.charCodeAt(0)).buffer;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, decoded(part)]));
  }
  function create(database: IDBDatabase, { name, keyPath, autoIncrement, indexes, records }: Store): void {
    const store = database.createObjectStore(name, { keyPath, autoIncrement });
    for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
    for (const [key, value] of decoded(records)) store.add(value, keyPath === null ? key : undefined);
  }

  localStorage.clear();
  for (const [key, value] of Object.entries(storage.localStorage)) localStorage.setItem(key, value);
  for (const { name = '' } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  for (const { name, version, stores } of storage.databases) {
    const opening = indexedDB.open(name, version);
    await new Promise((resolve, reject) => {
      opening.onupgradeneeded = () => {
        for (const store of stores) create(opening.result, store);
      };
      opening.onsuccess = resolve;
      opening.onerror = () => reject(opening.error);
    });
    opening.result.close();
  }
}

/** Leaves the app first. */
export async function readStorage(page: Page): Promise<BrowserStorage> {
  await page.goto(BYSTANDER);
  const cookies = await page.context().cookies();
  return {
    cookies: cookies.map(({ name, value, httpOnly }) => ({ name, value, httpOnly })),
    ...(await page.evaluate(readInPage)),
  };
}

/** Leaves the app first. */
export async function replaceStorage(page: Page, storage: BrowserStorage): Promise<void> {
  await page.goto(BYSTANDER);
  const url = new URL(page.url()).origin;
  await page.context().addCookies(storage.cookies.map((cookie) => ({ ...cookie, url })));
  await page.evaluate(writeInPage, JSON.stringify(storage));
}
