import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../../support/browser';
import { type Business, createBusiness } from '../../support/business';
import { button } from '../../support/controls';
import {
  addNote,
  eagerly,
  indicator,
  noteShown,
  photoShown,
  storedIn,
  visit,
} from '../../support/field-pages';
import { inspect } from '../../support/inspect-page';
import type { SeenRequest } from '../../support/network';
import { apply, newOrder, note } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';
import { until } from '../../support/until';

let server: TestServer;
let business: Business;
let device: Device;
let orderId: string;
let orderPage: string;
let jpeg: Buffer;
/** The app's one tab. The browser's first stays blank. */
let page: Page;

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  orderId = (await newOrder(business.office, { assigneeIds: [business.tech.id, business.tech2.id] })).id;
  orderPage = `/field/orders/${orderId}`;
  jpeg = await sharp({ create: { width: 640, height: 480, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  device = await openDevice(server, { viewport: 'tablet', evictable: true });
  await device.signIn(business.tech);
  await device.precached();
  await device.page.goto('about:blank');
});

test.before.each(async () => {
  await device.goOnline();
  page = await device.newTab(orderPage);
  await eagerly(page, allSaved(page));
});

test.after.each(() => page.close());
test.after(() => device.close().finally(server.stop));

const isPush = ({ path }: SeenRequest) => path === '/api/v1/sync';
const onServer = async () => (await business.admin.get(`/work-orders/${orderId}`)).body;
const worker = () => device.context.serviceWorkers()[0];
const tags = () => worker().evaluate(() => registration.sync.getTags());

async function authorsOf(text: string) {
  return (await onServer()).notes.filter((held) => held.text === text).map(({ authorId }) => authorId);
}

async function arrivesOnce(text: string) {
  await until(async () => (await authorsOf(text)).length > 0);
  assert.equal(await authorsOf(text), [business.tech.id], text);
}

async function photosArrive(count: number) {
  await until(async () => (await onServer()).photos.length >= count);
  const { photos } = await onServer();
  assert.is(photos.length, count);
  for (const { clientId } of photos) {
    await until(async () => (await business.admin.get(`/field/documents/${clientId}`)).status === 200);
  }
}

function takePhoto() {
  return page
    .locator('input[type="file"]')
    .last()
    .setInputFiles({ name: 'valve.jpg', mimeType: 'image/jpeg', buffer: jpeg });
}

async function noteOffline(text: string) {
  await device.goOffline();
  await addNote(page, text);
  await until(async () => (await tags()).length > 0);
}

const workerIsDone = () => until(async () => (await tags()).length === 0);

/** The page of a file, which shares the app's storage and runs none of its code. */
async function leaveApp() {
  await page.goto('/icon.svg');
}

test('work done offline arrives after every page was closed, and the device has the news', async () => {
  await noteOffline('In the cellar');
  await takePhoto();
  await indicator(page, 'Offline, 2 changes waiting');
  await apply(business.tech2, note(orderId, 'News from the office'));
  await page.close();
  assert.equal(await authorsOf('In the cellar'), []);

  // The browser reports a network before anything gets through.
  device.network.set('portal');
  const tried = device.network.next(isPush);
  await device.context.setOffline(false);
  await tried;
  await device.goOnline();
  await arrivesOnce('In the cellar');
  await photosArrive(1);
  await workerIsDone();

  await device.goOffline();
  page = await device.newTab(orderPage);
  await noteShown(page, 'News from the office').waitFor();
  await indicator(page, 'Offline');
});

test('a tab that opens takes over from a worker whose request hangs, and the worker then sends nothing', async () => {
  await noteOffline('Handed over');
  await page.close();
  device.network.set('hang');
  const hanging = device.network.next(isPush);
  await device.context.setOffline(false);
  await hanging;

  const senders: string[] = [];
  const noteSender = (request) =>
    request.url().endsWith('/api/v1/sync') && senders.push(request.serviceWorker() ? 'worker' : 'tab');
  device.context.on('request', noteSender);
  const takenOver = device.network.next(isPush);
  page = await device.newTab(orderPage);
  await takenOver;
  await device.goOnline();
  await eagerly(page, allSaved(page));
  await workerIsDone();
  device.context.off('request', noteSender);
  assert.equal([...new Set(senders.slice(senders.indexOf('tab')))], ['tab']);
  await arrivesOnce('Handed over');
});

test('the worker sends for a tab that is frozen in a pocket, and the tab shows that when it thaws', async () => {
  await noteOffline('In the pocket');
  const devTools = await device.context.newCDPSession(page);
  // Playwright keeps every page in sight, where the browser never freezes it. The debugger stops it just as well.
  await worker().evaluate('clients.matchAll = async () => [{ visibilityState: "hidden" }]');
  await devTools.send('Debugger.enable');
  const stopped = new Promise((resolve) => devTools.once('Debugger.paused', resolve));
  await page.evaluate('setTimeout(() => { debugger; })');
  await stopped;
  const byWorker = device.context.waitForEvent('request', (request) =>
    request.url().endsWith('/api/v1/sync'),
  );
  await device.goOnline();
  assert.ok((await byWorker).serviceWorker());
  await arrivesOnce('In the pocket');
  await workerIsDone();

  await worker().evaluate('delete clients.matchAll');
  await devTools.send('Debugger.disable');
  await allSaved(page);
  await addNote(page, 'Out of the pocket');
  await arrivesOnce('Out of the pocket');
});

test("the worker sends nothing under another user's sign-in", async () => {
  // Past the device's network, which stays shut: a page that is closing can still send under the earlier sign-in.
  const signInAs = ({ email, password }) =>
    device.context.request.post(`${server.url}/auth/login`, { data: { email, password } });
  await noteOffline('Mine alone');
  await page.close();
  await signInAs(business.tech2);
  const refused = device.network.next(isPush);
  await device.goOnline();
  assert.is((await refused).status, 401);
  await workerIsDone();
  assert.equal(await authorsOf('Mine alone'), []);

  await signInAs(business.tech);
  page = await device.newTab(orderPage);
  await arrivesOnce('Mine alone');
});

test("a worker sends the work of another version of the app, and leaves that one's replica alone", async () => {
  await noteOffline('From another version');
  await leaveApp();
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith('kladde-outbox'));
    const database = await done(indexedDB.open(name));
    const meta = database.transaction('meta', 'readwrite').objectStore('meta');
    await done(meta.put({ ...(await done(meta.get('opener'))), appVersion: '9.0.0' }, 'opener'));
    database.close();
  });
  const replica = await storedIn(page, 'replica', business.tech.id);
  await device.goOnline();
  await arrivesOnce('From another version');
  await workerIsDone();
  assert.is(await storedIn(page, 'replica', business.tech.id), replica);
});

test("after the browser's last attempt the worker asks for more", async () => {
  await noteOffline('Stubborn');
  await worker().evaluate('globalThis.__name = (named) => named');
  const asked = await worker().evaluate(async () => {
    const { syncInBackground } = self;
    const asked: string[] = [];
    const fail = (lastChance: boolean) =>
      new Promise((resolve) => {
        const event = new SyncEvent('sync', { tag: 'any', lastChance });
        dispatchEvent(Object.assign(event, { waitUntil: (work) => work.catch(resolve) }));
      });
    self.syncInBackground = async () => false;
    registration.sync.register = async (tag) => void asked.push(tag);
    await fail(false);
    await fail(true);
    self.syncInBackground = syncInBackground;
    delete registration.sync.register;
    return asked;
  });
  assert.equal(asked, ['kladde-outbox']);
});

test('unsent work outlives a killed browser, and arrives once', async () => {
  // A browser writes a new cookie to its disk only after some time, or when it quits.
  await device.reopen('about:blank');
  page = await device.newTab(orderPage);
  await allSaved(page);
  device.network.set('dropAnswers');
  const taken = device.network.next((request) => isPush(request) && request.status === 200);
  await addNote(page, 'Answer lost');
  await eagerly(page, taken);
  await device.goOffline();
  await takePhoto();
  await addNote(page, 'Last words');
  await indicator(page, 'Offline, 3 changes waiting');

  await device.killAndRestart();
  page = await device.newTab(orderPage);
  await indicator(page, 'Offline, 3 changes waiting');
  await noteShown(page, 'Last words').waitFor();
  await photoShown(page);
  assert.equal(await authorsOf('Last words'), []);
  await device.goOnline();
  await eagerly(page, allSaved(page));
  await arrivesOnce('Answer lost');
  await arrivesOnce('Last words');
  await photosArrive(2);
});

test('a worker leaves an outbox of a later format alone', async () => {
  await noteOffline('In a later format');
  await leaveApp();
  await page.evaluate(async () => {
    const { name, version } = (await indexedDB.databases()).find(({ name }) =>
      name.startsWith('kladde-outbox'),
    );
    const opening = indexedDB.open(name, version + 10);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  });
  const outbox = await storedIn(page, 'outbox', business.tech.id);
  await device.goOnline();
  await workerIsDone();
  assert.is(await storedIn(page, 'outbox', business.tech.id), outbox);
  assert.equal(await authorsOf('In a later format'), []);
});

test('where storage is not persistent, Today asks to install, and to send first while work waits', async () => {
  const install = page.getByText('Install Kladde before you start');
  // Like Safari, the browser makes no offer of its own.
  await page.addInitScript(
    "addEventListener('beforeinstallprompt', (event) => event.stopImmediatePropagation())",
  );
  await page.goto('/field');
  await install.waitFor();
  assert.equal(await inspect(page, 'install'), []);

  await visit(page, orderPage);
  await noteOffline('Only in the tab');
  await visit(page, '/field');
  await page.getByText('1 change is only in this tab.').waitFor();
  assert.is(await button(page, 'Install').count(), 0);
  assert.equal(await inspect(page, 'send-first'), []);

  await device.goOnline();
  await button(page, 'Install').click();
  await page.getByRole('dialog').getByText('Add to Home Screen').waitFor();
  assert.equal(await inspect(page, 'install-steps'), []);
  await page.keyboard.press('Escape');
  await button(page, 'Later').click();
  await install.waitFor({ state: 'detached' });
});

test('a browser with no Background Sync says that work is waiting when the app is left', async () => {
  await page.addInitScript('delete window.SyncManager;');
  await page.reload();
  await allSaved(page);
  await device.goOffline();
  await addNote(page, 'On an iPad');
  const advice = page.getByText('This device sends only while Kladde is open.');
  await advice.waitFor();
  assert.equal(await inspect(page, 'keep-open'), []);

  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  assert.is((await asking).type(), 'beforeunload');
  await (await asking).dismiss();

  await device.context.grantPermissions(['notifications']);
  await page.waitForFunction(() => Notification.permission === 'granted');
  const notified = await page.evaluate(
    () =>
      new Promise((resolve) => {
        ServiceWorkerRegistration.prototype.showNotification = async (title) => resolve(title);
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }),
  );
  assert.is(notified, '1 change waiting');
  assert.match(await page.title(), /^1 change waiting · /);

  await device.goOnline();
  await allSaved(page);
  await advice.waitFor({ state: 'detached' });
  assert.not.match(await page.title(), /waiting/);
});

test.run();
