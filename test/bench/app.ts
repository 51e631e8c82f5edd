import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { type Device, submitSignIn } from '../support/browser';
import { clientAt } from '../support/client';
import { HeadlessDevice } from '../support/engine';
import type { Login } from './api';
import { CUSTOMER_WORD, noteOn } from './business';
import type { Installation } from './installation';
import { type Sight, seenAt, visit, watch } from './probe';

export const QUEUED = 1000;
export const saved: Sight = { selector: '.sync-indicator[data-state="saved"]' };
export const agenda: Sight = { selector: 'main a[href^="/field/orders/"]:not([href*="/new"])' };

/** The list's first row has its customer's name. */
export const orderList: Sight = { selector: 'tr[aria-rowindex="2"]', text: CUSTOMER_WORD };
/** An order's page, with its customer's name. */
export const openedOrder: Sight = {
  selector: 'main:has(.page-back)',
  text: CUSTOMER_WORD,
};

/** Scrolls to the end of the list's top, and throws unless the list then has every order, the newest first. */
export async function requireWholeList(page: Page, { orders }: Installation): Promise<void> {
  await page.locator(`#app ${orderList.selector} a[href="/orders/${orders.at(-1)?.id}"]`).waitFor();
  await page.locator('.kept-screen').waitFor({ state: 'detached' });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.locator(`table[aria-rowcount="${orders.length + 1}"]`).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await page.locator(orderList.selector).waitFor();
}

/** Installs the app, signs in, and waits for the first sync. Gives the time at which the sign-in was answered. */
export async function firstSync(
  device: Device,
  login: Login,
  path: string,
  sights: Record<string, Sight> = {},
): Promise<number> {
  const { page } = device;
  await visit(device, `/login?next=${encodeURIComponent(path)}`, { saved, ...sights });
  await device.precached();
  await submitSignIn(page, login);
  await seenAt(page, 'saved');
  return page.evaluate(() => {
    const [signIn] = performance.getEntriesByName(`${location.origin}/auth/login`);
    if (!signIn) throw new Error('The sign-in was not timed.');
    return performance.timeOrigin + signIn.startTime + signIn.duration;
  });
}

/** Types a note and taps its button. `audience` is the page that looks out for it, as "note". */
export async function writeNote(page: Page, audience = page): Promise<void> {
  const text = `Ventil ${randomUUID()}`;
  await page.getByLabel('New note').fill(text);
  await watch(audience, 'note', { selector: '.remark .typed-text', text });
  await page.getByRole('button', { name: 'Save note' }).click();
}

/** Runs in the page. Adds to the outbox, and gives the number of operations that then wait in it. */
async function addToOutbox(json: string): Promise<number> {
  const name = (await indexedDB.databases()).find((database) =>
    database.name?.startsWith('kladde-outbox'),
  )?.name;
  if (!name) throw new Error('There is no outbox.');
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('entries', 'readwrite');
      const store = transaction.objectStore('entries');
      for (const { position: _, ...entry } of JSON.parse(json)) store.add(entry);
      const waiting = store.index('state').count('pending');
      transaction.oncomplete = () => resolve(waiting.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export function countWaiting(page: Page): Promise<number> {
  return page.evaluate(addToOutbox, '[]');
}

/**
 * Takes the technician's device offline and starts the app anew with notes in its outbox, which the real
 * engine has made. They are on every open order but the first. Gives their ids.
 */
export async function queueNotes(
  device: Device,
  { url, technician, openOrderIds }: Installation,
  count: number,
): Promise<string[]> {
  const author = await (await new HeadlessDevice(clientAt(url, technician)).start()).sync();
  const ids = Array.from({ length: count }, () => randomUUID());
  for (const [index, id] of ids.entries()) {
    const { opType, payload } = noteOn(openOrderIds[1 + (index % (openOrderIds.length - 1))] ?? '', id);
    await author.do(opType, payload);
  }
  await device.goOffline();
  await device.page.evaluate(addToOutbox, JSON.stringify(author.engine.backlog().waiting));
  await device.page.reload();
  await device.page.locator('.sync-indicator[data-state="offline"]').waitFor();
  return ids;
}
