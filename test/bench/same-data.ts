import { tables } from '@kladde/shared/base/area';
import type { Manifest, Part } from '@kladde/sync-protocol/device/replica/manifest';
import { Replica } from '@kladde/sync-protocol/device/replica/replica';
import { Digest } from '@kladde/sync-protocol/digest';
import type { Page } from 'playwright-core';
import { type Login, pull } from './api';

export function requireSame(what: string, held: unknown, expected: unknown): void {
  if (String(held) !== String(expected)) throw new Error(`${what}: ${held} in place of ${expected}.`);
}

/** Runs in the page. */
async function readDocuments(after: string): Promise<string> {
  const name = (await indexedDB.databases()).find((database) => database.name?.endsWith('--packs'))?.name;
  if (!name) throw new Error('There is no replica.');
  const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await done(indexedDB.open(name));
  const values = await done(
    database.transaction('docs').objectStore('docs').getAll(IDBKeyRange.lowerBound(after, true), 50),
  );
  database.close();
  return JSON.stringify(values);
}

/** Compares what the app has in IndexedDB, field by field, with what the server gives that user. */
export async function requireConverged(page: Page, login: Login): Promise<void> {
  const [held, expected] = [new Digest(), new Digest()];
  await pull(login, '', (_, row) => expected.add(row));
  const stored = new Map<string, Part>();
  for (let after: string | undefined = ''; after !== undefined; ) {
    const documents: { id: string; content: Part }[] = JSON.parse(await page.evaluate(readDocuments, after));
    for (const { id, content } of documents) stored.set(id, content);
    after = documents.at(-1)?.id;
  }
  const { packs = '', rest = '' } = stored.get('manifest') ?? {};
  const readManifest = async (): Promise<Manifest> => ({ ...JSON.parse(rest), packs: JSON.parse(packs) });
  const replica = new Replica(tables, { readManifest, readParts: async () => stored, write: Promise.reject });
  await replica.refresh();
  for (const table of Object.keys(tables))
    for await (const rows of replica.scan(table)) for (const row of rows) held.add(row);
  requireSame("Kladde's replica", held, expected);
}
