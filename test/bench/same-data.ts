import { Digest } from '@kladde/sync-protocol/digest';
import { type Pack, unpack } from '@kladde/sync-protocol/pack';
import type { Page } from 'playwright-core';
import { type Login, pull } from './api';

export function requireSame(what: string, held: unknown, expected: unknown): void {
  if (String(held) !== String(expected)) throw new Error(`${what}: ${held} in place of ${expected}.`);
}

/** Runs in the page. */
async function readStore([part, store, after]: readonly [string, string, string]): Promise<string> {
  const name = (await indexedDB.databases()).find((database) => database.name?.includes(part))?.name;
  if (!name) throw new Error(`There is no database "${part}".`);
  const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await done(indexedDB.open(name));
  const values = await done(
    database.transaction(store).objectStore(store).getAll(IDBKeyRange.lowerBound(after, true), 50),
  );
  database.close();
  return JSON.stringify(values);
}

/** Compares what the app has in IndexedDB, field by field, with what the server gives that user. */
export async function requireConverged(page: Page, login: Login): Promise<void> {
  const [held, expected] = [new Digest(), new Digest()];
  await pull(login, '', (_, row) => expected.add(row));
  for (let after: string | undefined = ''; after !== undefined; ) {
    const stored: { id: string; content: Pack }[] = JSON.parse(
      await page.evaluate(readStore, ['kladde-replica', 'docs', after] as const),
    );
    for (const { content } of stored.filter(({ id }) => id !== '#checkpoint')) {
      for (const row of unpack(content)) held.add(row);
    }
    after = stored.at(-1)?.id;
  }
  requireSame("Kladde's replica", held, expected);
}
