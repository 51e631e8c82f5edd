import { createHash, randomUUID } from 'node:crypto';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { revokeDevice } from '@kladde/server/company/sync/devices';
import { readRescueFile } from '@kladde/sync-protocol/rescue-file';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice, submitSignIn } from '../../support/browser';
import { type Business, createBusiness } from '../../support/business';
import { button, downloaded } from '../../support/controls';
import {
  addNote,
  eagerly,
  indicator,
  noteShown,
  photoShown,
  plant,
  storedIn,
  submitNote,
  visit,
} from '../../support/field-pages';
import type { SeenRequest } from '../../support/network';
import { apply, change, newOrder, note } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

const BUILT_CLIENT =
  process.env.CLIENT_DIR ?? fileURLToPath(new URL('../../../client/dist', import.meta.url));

let clientDir: string;
let server: TestServer;
let business: Business;
let device: Device;
let order: { id: string; customerId: string };
let orderPage: string;
let jpeg: Buffer;

test.before(async () => {
  // A copy, since one test releases a new build.
  clientDir = await mkdtemp(join(tmpdir(), 'kladde-client-'));
  await cp(BUILT_CLIENT, clientDir, { recursive: true });
  server = await startServer({ settings: { clientDir } });
  business = await createBusiness(server);
  order = await newOrder(business.office, { assigneeIds: [business.tech.id, business.tech2.id] });
  orderPage = `/field/orders/${order.id}`;
  jpeg = await sharp({ create: { width: 640, height: 480, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  device = await openDevice(server, { viewport: 'tablet' });
  await device.signIn(business.tech);
  await device.precached();
});

test.before.each(async () => {
  // A test that has failed may have left the network cut.
  await device.goOnline();
  await visit(device.page, orderPage);
});

test.after(async () => {
  await device.close().finally(server.stop);
  await rm(clientDir, { recursive: true });
});

const isPush = ({ path }: SeenRequest) => path === '/api/v1/sync';
const isPushOrPull = (request: SeenRequest) => isPush(request) || request.path === '/api/v1/field/bundle';

async function onServer() {
  return (await business.admin.get(`/work-orders/${order.id}`)).body;
}

/** Who the server holds as the author of each note with this text. */
async function authorsOf(text: string) {
  return (await onServer()).notes.filter((held) => held.text === text).map(({ authorId }) => authorId);
}

async function assertArrivedOnce(...texts: string[]) {
  for (const text of texts) assert.equal(await authorsOf(text), [business.tech.id], text);
}

async function signInAgain(page: Page, user: Business['tech']) {
  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.waitForURL(/login/);
  await submitSignIn(page, user);
  await allSaved(page);
}

function takePhoto(page: Page, buffer = jpeg) {
  return page
    .locator('input[type="file"]')
    .last()
    .setInputFiles({ name: 'valve.jpg', mimeType: 'image/jpeg', buffer });
}

test('a change on the server appears without a reload', async () => {
  await apply(business.tech2, note(order.id, 'Key is with the neighbour'));
  await noteShown(device.page, 'Key is with the neighbour').waitFor();
});

test('field failure 1: a sign-out warns with the count, and the unsent work waits for its owner alone', async () => {
  const { page, network } = device;
  const { tech, tech2 } = business;
  await device.goOffline();
  await addNote(page, 'End of the day');
  await addNote(page, 'Van is locked');
  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('dialog', { name: '2 changes have not been sent yet' }).waitFor();
  await page.getByRole('menu', { includeHidden: true }).waitFor({ state: 'detached' });
  await page.locator('[role="dialog"] button:focus', { hasText: 'Sign out anyway' }).click();
  await page.waitForURL(/login/);

  const loggedOut = network.next(({ path, status }) => path === '/auth/logout' && status === 200);
  await device.goOnline();
  await loggedOut;
  await submitSignIn(page, tech2);
  await allSaved(page);
  await visit(page, orderPage);
  await noteShown(page, 'Key is with the neighbour').waitFor();
  assert.is(await page.getByText('End of the day').count(), 0);
  await visit(page, '/sync');
  await page.getByText('Nothing is waiting').waitFor();
  assert.is(await storedIn(page, 'replica', tech.id), '');
  assert.equal(await authorsOf('End of the day'), []);

  await device.signIn(tech);
  await assertArrivedOnce('End of the day', 'Van is locked');
});

test('field failure 2: after a 500 and then a 401 the app stays usable, asks for a sign-in and sends everything', async () => {
  const { page, network, context } = device;
  await device.goOffline();
  await addNote(page, 'Long in the cellar');
  await context.clearCookies();
  network.set(500);
  const failed = network.next(isPush);
  await context.setOffline(false);
  await eagerly(page, failed);
  await addNote(page, 'After the 500');

  const turnedAway = network.next((request) => isPush(request) && request.status === 401);
  await device.goOnline();
  await eagerly(page, turnedAway);
  await page.getByText('Please sign in again').waitFor();
  await addNote(page, 'After the 401');
  await indicator(page, '3 changes waiting');
  await signInAgain(page, business.tech);
  await assertArrivedOnce('Long in the cellar', 'After the 500', 'After the 401');
});

test("field failure 7: hanging requests and a portal's page count as offline, and mark nothing as sent", async () => {
  const { page, network } = device;
  // It stays installed until the next test restarts the browser.
  await page.clock.install();
  await page.reload();
  await allSaved(page);
  async function assertStillWaiting() {
    await indicator(page, 'Offline, 1 change waiting');
    assert.ok(await page.evaluate(() => navigator.onLine));
    assert.match(await noteShown(page, 'Hotel lobby').innerText(), /To be sent/);
    assert.equal(await authorsOf('Hotel lobby'), []);
  }
  /** The lane makes its next request only when it has given up the one before. */
  async function timeOut() {
    const next = network.next(isPushOrPull);
    await page.clock.fastForward(25_000);
    return eagerly(page, next);
  }

  network.set('hang');
  const hanging = network.next(isPushOrPull);
  await addNote(page, 'Hotel lobby');
  if (!isPush(await hanging)) assert.ok(isPush(await timeOut()));
  await timeOut();
  await assertStillWaiting();

  network.set('portal');
  await eagerly(page, network.next(isPush));
  await eagerly(page, network.next(isPushOrPull));
  await assertStillWaiting();

  network.set('dropAnswers');
  await eagerly(
    page,
    network.next((request) => isPush(request) && request.status === 200),
  );
  network.set('online');
  await eagerly(page, allSaved(page));
  await assertArrivedOnce('Hotel lobby');
});

test('field failure 6: an app that was started offline syncs when the network comes, without a restart', async () => {
  await device.goOffline();
  await addNote(device.page, 'Before the restart');
  await apply(business.tech2, note(order.id, 'News from outside'));
  const page = await device.reopen(orderPage);
  await noteShown(page, 'Before the restart').waitFor();
  await addNote(page, 'Started with no signal');
  await indicator(page, 'Offline, 2 changes waiting');
  const startedAt = await page.evaluate(() => performance.timeOrigin);

  await device.goOnline();
  await allSaved(page);
  await noteShown(page, 'News from outside').waitFor();
  await assertArrivedOnce('Before the restart', 'Started with no signal');
  assert.is(await page.evaluate(() => performance.timeOrigin), startedAt);
});

test('field failure 9: a connection to the storage that was closed under the app is opened again', async () => {
  const { page } = device;
  const connections = await page.evaluateHandle(() => {
    const { objectStore } = IDBTransaction.prototype;
    const used = new Set<IDBDatabase>();
    IDBTransaction.prototype.objectStore = function (name) {
      used.add(this.db);
      return objectStore.call(this, name);
    };
    return used;
  });
  await addNote(page, 'Off to the camera');
  await noteShown(page, 'Off to the camera').getByText('To be sent').waitFor({ state: 'detached' });
  const closed = await connections.evaluate((used) => {
    for (const connection of used) connection.close();
    return [...used].map(({ name }) => name).join();
  });
  for (const kind of ['outbox', 'replica']) assert.match(closed, kind);

  await addNote(page, 'Back from the camera');
  await allSaved(page);
  await assertArrivedOnce('Back from the camera');
  await apply(business.tech2, note(order.id, 'Into the reopened replica'));
  await noteShown(page, 'Into the reopened replica').waitFor();
});

test('field failure 10: a full storage is named, the input stays in the form, and the outbox is intact', async () => {
  await device.goOffline();
  await addNote(device.page, 'While there was room');
  // A running Chromium goes by the free space that it has last seen.
  const page = await device.reopen(orderPage);
  const devTools = await device.context.newCDPSession(page);
  const origin = device.network.url;
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const outbox = await storedIn(page, 'outbox', business.tech.id);
  // Chromium leaves such a write unanswered only now and then.
  const answerAgain = await page.evaluateHandle(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...given) {
      const request = add.apply(this, given);
      for (const type of ['success', 'error'])
        request.addEventListener(type, (event) => event.stopImmediatePropagation());
      return request;
    };
    return () => Object.assign(IDBObjectStore.prototype, { add });
  });
  await submitNote(page, 'No room');
  await page.getByText('The storage of this device is full, so this was not saved').waitFor();
  assert.is(await page.getByLabel('New note').inputValue(), 'No room');
  assert.is(await noteShown(page, 'No room').count(), 0);
  assert.is(await storedIn(page, 'outbox', business.tech.id), outbox);
  await indicator(page, 'Offline, 1 change waiting');

  await answerAgain.evaluate((restore) => void restore());
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Save note').click();
  await noteShown(page, 'No room').waitFor();
  await device.goOnline();
  await allSaved(page);
  await assertArrivedOnce('While there was room', 'No room');
});

test('field failure 19: an update reloads nothing by itself, and the work that waited is applied after it', async () => {
  const { page, network } = device;
  network.set('noApi');
  await addNote(page, 'From the old build');
  await page.getByLabel('New note').fill('Half a sente');
  const startedAt = await page.evaluate(() => performance.timeOrigin);

  async function rewrite(name: string, pattern: RegExp, replacement: string) {
    const text = await readFile(join(clientDir, name), 'utf8');
    assert.match(text, pattern);
    await writeFile(join(clientDir, name), text.replace(pattern, replacement));
  }
  await rewrite('index.html', /<html/, '<html data-build="second"');
  await rewrite('sw.js', /\w+(?=","url":"index\.html")/, 'second');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('A new version of Kladde is ready.').waitFor();
  await page.keyboard.type('nce');
  assert.is(await page.getByLabel('New note').inputValue(), 'Half a sentence');
  assert.is(await page.evaluate(() => performance.timeOrigin), startedAt);

  await button(page, 'Reload').click();
  await page.locator('html[data-build="second"]').waitFor();
  await indicator(page, 'Offline, 1 change waiting');
  assert.is(await page.getByLabel('New note').inputValue(), 'Half a sentence');
  assert.equal(await authorsOf('From the old build'), []);
  network.set('online');
  await eagerly(page, allSaved(page));
  await assertArrivedOnce('From the old build');
});

test("field failure 22: two tabs show the same and one sends, and never in another user's name", async () => {
  const { page: first, network } = device;
  const { tech, tech2 } = business;
  const second = await device.newTab(orderPage);
  await allSaved(second);
  const senders = new Set<Page>();
  for (const tab of [first, second]) {
    tab.on('request', (request) => request.url().endsWith('/api/v1/sync') && senders.add(tab));
  }
  await addNote(first, 'In the first tab');
  await noteShown(second, 'In the first tab').waitFor();
  await addNote(second, 'In the second tab');
  await noteShown(first, 'In the second tab').waitFor();
  await Promise.all([allSaved(first), allSaved(second)]);
  assert.is(senders.size, 1);
  await assertArrivedOnce('In the first tab', 'In the second tab');

  // The cookie changes behind both tabs, as it does for one that was frozen during the sign-in.
  const since = network.requests.length;
  await device.context.request.post('/auth/login', {
    data: { email: tech2.email, password: tech2.password },
  });
  await addNote(first, 'Left in the old tab');
  await first.getByText('Someone else is signed in on this browser').waitFor();
  await signInAgain(second, tech2);
  await first.getByRole('button', { name: 'Account: Tanja Wolf' }).waitFor();
  await second.close();
  await allSaved(first);
  assert.is(await first.getByText('Left in the old tab').count(), 0);
  assert.equal(await authorsOf('Left in the old tab'), []);
  assert.not(network.requests.slice(since).some((request) => isPush(request) && request.user !== tech.id));

  await device.signIn(tech);
  await assertArrivedOnce('Left in the old tab');
});

test('a replica that cannot be opened is rebuilt', async () => {
  const { page } = device;
  await page.goto('/healthz');
  await page.evaluate(async (userId) => {
    const { name = '' } =
      (await indexedDB.databases()).find(({ name }) => name?.includes('replica') && name.includes(userId)) ??
      {};
    indexedDB.deleteDatabase(name);
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('docs', { keyPath: 'foreign' });
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, business.tech.id);
  await page.goto(orderPage);
  await noteShown(page, 'Key is with the neighbour').waitFor();
});

test('a refused note is shown whole with what waits for it, and can go to another order', async () => {
  const { page } = device;
  const stray = note(randomUUID(), 'Meter reads 4711');
  const waiting = note(order.id, 'Second thought', { dependsOn: [stray.clientOpId] });
  await plant(page, business.tech.id, 'A-17 · Vanished order', [stray, waiting]);
  await indicator(page, '1 needs attention');
  await visit(page, '/sync');
  const attention = page.getByRole('region', { name: 'Needs attention' });
  await button(attention, 'Discard').waitFor();
  assert.match(
    await attention.innerText(),
    /Vanished order” is no longer on this device.*Meter reads 4711.*Waiting for this:.*Second thought/s,
  );
  await button(attention, 'Put on another order').click();
  await page.getByRole('combobox').selectOption(order.id);
  await button(page, 'Save there').click();
  await allSaved(page);
  await assertArrivedOnce('Meter reads 4711', 'Second thought');
});

test("another person's photo stays on the device once it has been seen", async () => {
  const { body: file } = await business.tech2.upload({ bytes: jpeg });
  await business.tech2.sync([
    { opType: 'photo.attach', payload: { id: randomUUID(), workOrderId: order.id, clientId: file.clientId } },
  ]);
  await photoShown(device.page);
  await device.goOffline();
  await device.page.reload();
  await photoShown(device.page);
  await device.goOnline();
});

test('a revoked device gives up its data in every tab, and its unsent work can be saved as a file', async () => {
  const { page } = device;
  const { tech, tenantId } = business;
  const second = await device.newTab(orderPage);
  await photoShown(second);
  await device.goOffline();
  await addNote(page, 'Rescue me');
  await takePhoto(page);
  await indicator(page, 'Offline, 2 changes waiting');
  await visit(page, '/sync');
  const offline = readRescueFile(
    String(await downloaded(page, () => button(page, 'Save unsent work as a file').click())),
  );
  assert.is.not(await storedIn(page, 'files', tech.id), '');

  assert.ok(await revokeDevice(server.services, tenantId, offline.deviceId));
  await device.goOnline();
  for (const tab of [page, second]) await tab.getByText('This device has been locked out').waitFor();
  await noteShown(second, 'Key is with the neighbour').waitFor({ state: 'detached' });
  await second.close();
  await page.reload();
  await page.getByText('This device has been locked out').waitFor();
  assert.not.match(await storedIn(page, 'replica', tech.id), /Lindner|neighbour|Brandt/);
  assert.is(await storedIn(page, 'files', tech.id), '');

  const rescue = readRescueFile(
    String(await downloaded(page, () => button(page, 'Save unsent work as a file').click())),
  );
  assert.equal({ ...rescue, exportedAt: '' }, { ...offline, exportedAt: '' });
  assert.equal([rescue.tenantId, rescue.userId, rescue.userName], [tenantId, tech.id, 'Timo Şahin']);
  assert.equal(
    rescue.operations.map(({ opType }) => opType),
    ['note.add', 'photo.attach'],
  );
  assert.equal(
    rescue.files.map(({ content }) => createHash('sha256').update(content, 'base64').digest('hex')),
    [rescue.files[0]?.sha256],
  );
  await apply(tech, ...rescue.operations);
  await assertArrivedOnce('Rescue me');
});

test('on an insecure origin, a photo taken offline is one waiting change, and arrives', async () => {
  await device.close();
  device = await openDevice(server, { insecure: true, viewport: 'tablet' });
  const { page } = device;
  const warning = page.getByText('This connection is not encrypted');
  await page.goto('/login');
  await warning.waitFor();
  await device.signIn(business.admin);
  await warning.waitFor();
  assert.ok(await page.evaluate(() => !('subtle' in crypto) && !('locks' in navigator)));
  const { id } = await newOrder(business.office, { title: 'Valve' });
  await visit(page, `/field/orders/${id}`);
  await page.getByRole('heading', { name: 'Valve' }).waitFor();
  await device.goOffline();
  await takePhoto(page);
  await photoShown(page);
  await indicator(page, 'Offline, 1 change waiting');
  await device.goOnline();
  await allSaved(page);
  const { body } = await business.admin.get(`/work-orders/${id}`);
  assert.is(body.photos.length, 1);
  assert.is((await business.admin.get(`/field/documents/${body.photos[0].clientId}`)).status, 200);
});

test('a collision is settled by keeping mine, by editing, or by taking theirs', async () => {
  const { page } = device;
  await visit(page, '/sync');
  async function collide(mine: string) {
    await plant(page, business.admin.id, 'Heating', [
      change('workOrder', order.id, { title: ['Long ago', mine] }, 0),
    ]);
    await page.locator('[data-side="mine"]', { hasText: mine }).waitFor();
  }
  async function settledTitle() {
    await allSaved(page);
    return (await onServer()).title;
  }

  await collide('Boiler');
  assert.equal(await page.locator('.collision-value').allInnerTexts(), ['Long ago', 'Boiler', 'Heating']);
  await button(page, 'Keep mine').click();
  assert.is(await settledTitle(), 'Boiler');

  await collide('Pump');
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Boiler and pump');
  await button(page, 'Send again').click();
  assert.is(await settledTitle(), 'Boiler and pump');

  await collide('Never mind');
  await button(page, 'Take theirs').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  assert.is(await settledTitle(), 'Boiler and pump');
});

test('a file that the server refuses can be saved to the device, and dismissed', async () => {
  const { page } = device;
  const broken = Buffer.from('This is no picture.');
  await takePhoto(page, broken);
  await indicator(page, '1 needs attention');
  await visit(page, '/sync');
  assert.equal(await downloaded(page, () => button(page, 'Save to device').click()), broken);
  await button(page, 'Dismiss').click();
  await button(page.getByRole('dialog'), 'Dismiss').click();
  await allSaved(page);
});

test.run();
