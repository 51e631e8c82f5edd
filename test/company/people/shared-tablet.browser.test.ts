import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice, submitSignIn } from '../../support/browser';
import { type Business, createBusiness } from '../../support/business';
import { bodyOf } from '../../support/client';
import { button } from '../../support/controls';
import { addNote, indicator, noteShown, plant, storedIn, visit } from '../../support/field-pages';
import { inspect } from '../../support/inspect-page';
import { change, newOrder } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';
import { until } from '../../support/until';

const [ANKE, OLGA, TIMO, TANJA] = ['Anke Brandt', 'Olga Petersen', 'Timo Şahin', 'Tanja Wolf'];
const pins = { [ANKE]: '481516', [OLGA]: '264905', [TIMO]: '902731', [TANJA]: '570384' };

let server: TestServer;
let business: Business;
let device: Device;
let orderId: string;
let orderPage: string;

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  const { office, admin, tech, tech2 } = business;
  orderId = (await newOrder(office, { assigneeIds: [admin.id, tech.id, tech2.id] })).id;
  orderPage = `/field/orders/${orderId}`;
  device = await openDevice(server, { viewport: 'tablet', evictable: true });
});
test.after(() => device.close().finally(server.stop));

async function choose(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

function lockScreen(page: Page): Promise<void> {
  return page.getByRole('heading', { name: 'Who is working?' }).waitFor();
}

async function lock(page: Page): Promise<void> {
  await choose(page, 'Lock or switch user');
  await lockScreen(page);
}

async function setPin(page: Page, pin: string): Promise<void> {
  await page.getByLabel('PIN (six digits)').fill(pin);
  await page.getByLabel('Repeat the PIN').fill(pin);
  await button(page, 'Save and lock').click();
}

async function unlock(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await page.getByLabel('PIN').fill(pins[name]);
  await page.getByRole('button', { name: `Account: ${name}` }).waitFor();
}

async function signInBeside(page: Page, user: Business['tech']): Promise<void> {
  await button(page, 'Sign in with password').click();
  await submitSignIn(page, user);
  await allSaved(page);
}

async function authors(): Promise<Record<string, string>> {
  const { notes } = await bodyOf(business.admin.get(`/work-orders/${orderId}`));
  return Object.fromEntries(notes.map(({ text, authorId }) => [text, authorId]));
}

test('a sign-out with no signal warns that nobody gets in, and offers to lock with a PIN that works at once', async () => {
  await device.signIn(business.tech);
  await device.precached();
  await device.goOffline();
  const { page } = device;
  await choose(page, 'Sign out');
  await page.getByText('nobody can sign in on this device').waitFor();
  assert.equal(await inspect(page, 'sign-out'), []);
  await button(page, 'Lock with a PIN instead').click();
  await setPin(page, '123456');
  await page.getByText('This PIN is easy to guess').waitFor();
  assert.equal(await inspect(page, 'set-pin'), []);
  await setPin(page, pins[TIMO]);
  await lockScreen(page);

  await unlock(page, TIMO);
  await device.goOnline();
  await visit(page, orderPage);
  await addNote(page, 'Sent with a PIN');
  await allSaved(page);
  assert.equal(await authors(), { 'Sent with a PIN': business.tech.id });
  await lock(page);
});

test('a PIN opens an administrator’s field work, and none of her other pages', async () => {
  const { page } = device;
  for (const [name, user] of [
    [TANJA, business.tech2],
    [ANKE, business.admin],
  ] as const) {
    await signInBeside(page, user);
    if (name === ANKE) {
      await plant(page, user.id, 'From the office', [change('customer', randomUUID(), { name: ['A', 'B'] })]);
      await indicator(page, '1 needs attention');
    }
    await choose(page, 'Lock or switch user');
    await setPin(page, pins[name]);
    await lockScreen(page);
  }
  assert.equal(await inspect(page, 'lock-screen'), []);
  await unlock(page, ANKE);
  assert.is(new URL(page.url()).pathname, '/field');
  await visit(page, orderPage);
  await noteShown(page, 'Sent with a PIN').waitFor();
  assert.is(await noteShown(page, 'Sent with a PIN').getByRole('button').count(), 0);
  await visit(page, '/sync');
  await button(page, 'Save unsent work as a file').waitFor();
  await page.getByText('Changes from the office view wait').waitFor();
  assert.is(
    (await page.getByText('From the office', { exact: true }).count()) +
      (await button(page, 'Discard').count()),
    0,
  );
  for (const path of ['/orders', '/admin/sync', '/field/account']) {
    await visit(page, '/field');
    await visit(page, path);
    await page.getByText('A PIN opens only your field view').waitFor();
  }
  assert.equal(await inspect(page, 'password-needed'), []);
  await page.getByRole('link', { name: 'Sign in with password' }).last().click();
  await submitSignIn(page, business.admin);
  await button(page, 'Remove PIN').waitFor();
  assert.equal(await inspect(page, 'account'), []);
  await visit(page, '/sync');
  await button(page, 'Discard').click();
  await button(page.locator('.dialog'), 'Discard').click();
  await allSaved(page);
  await lock(page);
});

test('users switch with no signal, inherit no toast and no page, and each one’s work arrives under their own name', async () => {
  const { page } = device;
  await device.goOffline();
  await unlock(page, TIMO);
  await visit(page, orderPage);
  await addNote(page, 'Timo in the cellar');
  await addNote(page, 'A slip');
  const otherTab = await device.newTab(orderPage);
  await noteShown(otherTab, 'A slip').waitFor();
  await page.bringToFront();
  await noteShown(page, 'A slip').getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await button(page, 'Undo').hover();
  await lock(page);
  assert.is(await page.locator('.toast').count(), 0);
  await lockScreen(otherTab);

  await unlock(page, TANJA);
  await otherTab.waitForURL('/field');
  await otherTab.close();
  await visit(page, orderPage);
  await addNote(page, 'Tanja in the cellar');
  assert.is(await page.getByText('Timo in the cellar').count(), 0);

  await device.goOnline();
  // The service worker sends for whoever is not at the screen.
  await noteShown(page, 'Timo in the cellar').waitFor();
  await allSaved(page);
  const held = await authors();
  assert.equal(
    [held['Timo in the cellar'], held['Tanja in the cellar']],
    [business.tech.id, business.tech2.id],
  );
});

test('photos that are being saved outlast a lock, and the next user is told of them before installing', async () => {
  const { page } = device;
  await device.goOffline();
  const picture = sharp({ create: { width: 64, height: 48, channels: 3, background: 'teal' } });
  const photo = { name: 'valve.jpg', mimeType: 'image/jpeg', buffer: await picture.jpeg().toBuffer() };
  await page.evaluate(`File.prototype.arrayBuffer = function () {
    delete File.prototype.arrayBuffer;
    return new Promise((resolve) => (window.readOn = () => resolve(this.arrayBuffer())));
  }; 0`);
  await page.locator('input[multiple][accept="image/*"]').setInputFiles([photo, photo]);
  await lock(page);
  await page.evaluate('readOn()');
  await page.getByRole('listitem').filter({ hasText: TANJA }).getByText('2 changes waiting').waitFor();

  await unlock(page, TIMO);
  await page.getByText('2 changes by other people are only in this tab.').waitFor();
  await device.goOnline();
  await page.getByText('Install Kladde before you start').waitFor();
  const { photos } = await bodyOf(business.admin.get(`/work-orders/${orderId}`));
  assert.equal(
    photos.map(({ authorId }) => authorId),
    [business.tech2.id, business.tech2.id],
  );
  await lock(page);
  await unlock(page, TANJA);
});

test('a deactivation reaches the tablet while another user works, and then holds with no signal', async () => {
  const { admin, tech } = business;
  const { page, network } = device;
  assert.ok(await storedIn(page, 'replica', tech.id));
  const { version } = await bodyOf(admin.get(`/users/${tech.id}`));
  const asked = network.next(({ path }) => path === '/auth/device');
  await bodyOf(admin.patch(`/users/${tech.id}`, { baseVersion: version, active: false }));
  await asked;
  await lock(page);
  await button(page, TIMO).waitFor({ state: 'detached' });
  await device.goOffline();
  await page.reload();
  await lockScreen(page);
  assert.is(await button(page, TIMO).count(), 0);
  await until(async () => (await storedIn(page, 'replica', tech.id)) === '');
});

test('the service worker sends for a locked tablet, and ends a PIN that the server turns away', async () => {
  const { page, context } = device;
  const { admin, tech2 } = business;
  await device.goOnline();
  await signInBeside(page, business.office);
  await choose(page, 'Lock or switch user');
  await setPin(page, pins[OLGA]);
  await unlock(page, OLGA);
  await allSaved(page);
  await device.goOffline();
  for (const name of [OLGA, TANJA, ANKE]) {
    if (name !== OLGA) await unlock(page, name);
    await visit(page, orderPage);
    await addNote(page, `From the pocket of ${name}`);
    await lock(page);
  }
  const tags = () => context.serviceWorkers()[0].evaluate(() => registration.sync.getTags());
  await until(async () => (await tags()).length > 0);
  await page.goto('about:blank');
  await bodyOf(business.office.post('/me/sign-ins/end-others'));

  await device.goOnline();
  await until(async () => (await tags()).length === 0);
  const held = await authors();
  assert.equal(
    [OLGA, TANJA, ANKE].map((name) => held[`From the pocket of ${name}`]),
    [undefined, tech2.id, admin.id],
  );
  await device.goOffline();
  await page.goto('/login');
  await page.getByRole('listitem').filter({ hasText: OLGA }).getByText('Needs the password').waitFor();
});

test('five wrong attempts end a PIN, however they are spread over tabs and reloads', async () => {
  async function guess(page: Page, answer: string): Promise<void> {
    await page.getByLabel('PIN').fill('000001');
    await page.getByText(answer).waitFor();
  }
  const { page } = device;
  const otherTab = await device.newTab('/login');
  await button(otherTab, ANKE).click();
  await guess(otherTab, '4 attempts are left');
  await otherTab.close();
  await button(page, ANKE).click();
  await guess(page, '3 attempts are left');
  assert.equal(await inspect(page, 'wrong-pin'), []);
  await page.reload();
  await button(page, ANKE).click();
  await guess(page, '2 attempts are left');
  await guess(page, 'After one more wrong attempt');
  await guess(page, 'Your PIN is no longer valid');
  assert.equal(await inspect(page, 'spent-pin'), []);
  await page.reload();
  await page.getByRole('listitem').filter({ hasText: ANKE }).getByText('Needs the password').waitFor();
});

test('an open PIN closes once its sign-in is known to have ended, and the console shows the work that is left', async () => {
  const { page } = device;
  await page.addInitScript('delete window.SyncManager;');
  await page.reload();
  await unlock(page, TANJA);
  await visit(page, orderPage);
  await addNote(page, 'Left behind');
  await lock(page);
  await page.getByText('This device sends only while Kladde is open.').waitFor();
  await unlock(page, TANJA);
  await bodyOf(business.tech2.post('/me/sign-ins/end-others'));
  await device.goOnline();
  await page.getByText('Your PIN is no longer valid').waitFor();
  await page.getByRole('listitem').filter({ hasText: TANJA }).getByText('Needs the password').waitFor();

  await signInBeside(page, business.admin);
  await visit(page, '/admin/sync?tab=devices');
  const card = page
    .locator('.card')
    .filter({ hasText: 'Signed out, work waiting' })
    .filter({ hasText: TANJA });
  await card.getByText(`The work is sent once ${TANJA} signs in`).waitFor();
  await card.getByText('Operations: 1, files: 0').waitFor();
  assert.equal(await inspect(page, 'console'), []);
  assert.is((await authors())['Left behind'], undefined);
});

test.run();
