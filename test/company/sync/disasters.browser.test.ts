import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { markRestored } from '@kladde/server/company/restore/epochs';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice, submitSignIn } from '../../support/browser';
import { type Business, createBusiness } from '../../support/business';
import { type ApiClient, signIn } from '../../support/client';
import { button } from '../../support/controls';
import { freshDatabase, type TestDatabase } from '../../support/database';
import { addNote, eagerly, visit } from '../../support/field-pages';
import { newOrder } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

let database: TestDatabase;
let backup: string;
let server: TestServer;
let business: Business;
let admin: ApiClient;
let first: Device;
let second: Device;
let desk: Device | undefined;
let orderId: string;
let photo: Buffer;

const order = async () => (await admin.get(`/work-orders/${orderId}`)).body;
const overview = async () => (await admin.get('/admin/sync')).body;
const titled = ({ page }: Device, name: string) =>
  eagerly(page, page.getByRole('heading', { name, exact: true }).waitFor());
const saved = ({ page }: Device) => eagerly(page, allSaved(page));

async function whileStopped(work: () => Promise<void>) {
  await Promise.all([first.goOffline(), second.goOffline()]);
  const port = Number(new URL(server.url).port);
  await server.stop();
  await work();
  server = await startServer({ database, settings: { port } });
}

async function restore() {
  const { DATA_DIR } = database.environment;
  await whileStopped(async () => {
    await rm(DATA_DIR, { recursive: true });
    await cp(backup, DATA_DIR, { recursive: true });
  });
  await markRestored(server.services, [business.tenantId]);
  admin = await signIn(server.url, admin.email, admin.password);
  const { title, notes, photos } = await order();
  assert.equal([title, notes, photos], ['Heating', [], []]);
}

async function signInAgain(device: Device, user: ApiClient) {
  const { page } = device;
  await device.goOnline();
  await eagerly(page, page.getByText('Please sign in again').waitFor());
  await page.getByRole('link', { name: 'Sign in', exact: true }).first().click();
  await submitSignIn(page, user);
}

async function rename({ page }: Device, title: string) {
  await visit(page, `/orders/${orderId}`);
  await button(page.getByRole('region', { name: 'Details' }), 'Edit').click();
  await page.getByLabel('Title').fill(title);
  await button(page, 'Save').click();
  await page.getByRole('heading', { name: title, exact: true }).waitFor();
}

/** Asks again whenever the device has had an answer, and keeps the device asking. */
function until({ page, network }: Device, holds: () => Promise<boolean>) {
  const waiting = async () => {
    while (!(await holds())) await network.next(({ path }) => path.startsWith('/api/'));
  };
  return eagerly(page, waiting());
}

async function assertAllBack() {
  await until(second, async () => {
    const { title, notes, photos } = await order();
    const file = photos[0] && (await admin.get(`/field/documents/${photos[0].clientId}`));
    return title === 'Boiler and pump' && notes.length >= 2 && file?.status === 200;
  });
  await Promise.all([first, second].map((device) => titled(device, 'Boiler and pump')));
  await Promise.all([first, second].map(saved));
  const { notes, photos } = await order();
  assert.equal(notes.map(({ text, authorId }) => [text, authorId]).sort(), [
    ['Boiler drained', business.tech.id],
    ['Pump fitted', business.tech2.id],
  ]);
  assert.is(photos.length, 1);
  assert.ok(photo.equals((await admin.get(`/field/documents/${photos[0].clientId}`)).body));
  assert.is((await overview()).openOperations, 0);
}

/** The second tablet is offline while both change the title, so its change is the one that collides. */
async function collide(theirs: string, mine: string) {
  await second.goOffline();
  await rename(second, mine);
  await rename(first, theirs);
  await saved(first);
  await second.goOnline();
  await visit(second.page, '/sync');
  const attention = second.page.getByRole('region', { name: 'Needs attention' });
  await attention.getByText(theirs, { exact: true }).waitFor();
  return attention;
}

test.before(async () => {
  database = await freshDatabase({ postgres: false });
  backup = await mkdtemp(join(tmpdir(), 'kladde-backup-'));
  server = await startServer({ database });
  business = await createBusiness(server);
  admin = business.admin;
  orderId = (await newOrder(business.office, { assigneeIds: [business.tech.id, business.tech2.id] })).id;
  photo = await sharp({ create: { width: 640, height: 480, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  first = await openDevice(server, { viewport: 'tablet' });
  second = await openDevice(server, { viewport: 'tablet' });
  await Promise.all([first.signIn(business.tech), second.signIn(business.tech2)]);
  await Promise.all([first.precached(), second.precached()]);
});

test.after(async () => {
  try {
    await Promise.all([first.close(), second.close(), desk?.close()]);
  } finally {
    await server.stop();
    await database.remove();
    await rm(backup, { recursive: true });
  }
});

test("after the backup, one tablet's work builds on the other's", async () => {
  await whileStopped(() => cp(database.environment.DATA_DIR, backup, { recursive: true }));
  await Promise.all([first.goOnline(), second.goOnline()]);

  await visit(first.page, `/field/orders/${orderId}`);
  await addNote(first.page, 'Boiler drained');
  await rename(first, 'Boiler');

  const { page } = second;
  await visit(page, `/field/orders/${orderId}`);
  await titled(second, 'Boiler');
  await addNote(page, 'Pump fitted');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Camera').click()]);
  await chooser.setFiles({ name: 'pump.jpg', mimeType: 'image/jpeg', buffer: photo });
  await page.locator('.photo img').waitFor();
  await rename(second, 'Boiler and pump');
  await assertAllBack();
});

test('after a restore the work returns by itself, although the later work comes first', async () => {
  await restore();
  await signInAgain(second, business.tech2);
  await until(second, async () => (await overview()).restore.waitingReplays === 1);
  assert.is((await order()).title, 'Heating');
  await signInAgain(first, business.tech);
  await assertAllBack();
});

test('after another restore it returns in the other order too', async () => {
  await restore();
  await signInAgain(first, business.tech);
  await until(first, async () => (await order()).title === 'Boiler');
  await signInAgain(second, business.tech2);
  await assertAllBack();
});

test('a conflict over one field is settled on the tablet', async () => {
  const attention = await collide('Flue checked', 'Burner cleaned');
  await button(attention, 'Keep mine').click();
  await titled(first, 'Burner cleaned');
  await saved(second);
  assert.is((await overview()).openOperations, 0);
});

test("a conflict appears in the open console, is settled there, and leaves the tablet's list", async () => {
  desk = await openDevice(server);
  const { page } = desk;
  await desk.signIn(admin);
  await visit(page, '/admin/sync');
  await page.getByText('Nothing to settle').waitFor();

  const attention = await collide('Tank flushed', 'Valve replaced');
  await page.getByRole('region', { name: 'Open operations' }).getByRole('button').click();
  const dialog = page.getByRole('dialog');
  assert.match(
    await dialog.locator('.collision').innerText(),
    /Burner cleaned.*Tanja Wolf.*Valve replaced.*Tank flushed/s,
  );
  await dialog.getByLabel('Decision').selectOption('edit');
  await dialog.getByRole('textbox', { name: 'Title' }).fill('Tank flushed, valve replaced');
  await button(dialog, 'Settle').click();
  await page.getByText('Nothing to settle').waitFor();

  await attention.waitFor({ state: 'detached' });
  await allSaved(second.page);
  await titled(first, 'Tank flushed, valve replaced');
});

test.run();
