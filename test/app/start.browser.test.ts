import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice, submitSignIn } from '../support/browser';
import { type Business, createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { addNote, noteShown, storedIn, visit } from '../support/field-pages';
import { apply, change, newOrder, note, op } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

const ORDERS = 300;
/** So much text in each order and note that neither table is read at the start. */
const LONG = 'Leitung prüfen. '.repeat(600);

let server: TestServer;
let business: Business;
let device: Device;
let job: { id: string; customerId: string };

/** Runs in the page. After `hold`, the app's script waits for `release`. */
function holdBackApp() {
  if (sessionStorage.getItem('hold') === null) return;
  sessionStorage.removeItem('hold');
  const { append } = Element.prototype;
  HTMLHeadElement.prototype.append = function (script) {
    globalThis.release = () => append.call(this, script);
  };
}

function keptPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () =>
    (await (await caches.open('kladde-screens')).keys()).map(({ url }) => new URL(url).pathname),
  );
}

async function untilKept(page: Page, path: string, text: string | null): Promise<void> {
  const read = async (path) =>
    (await (await (await caches.open('kladde-screens')).match(path))?.text()) ?? null;
  for (let tries = 0; tries < 300; tries++) {
    const kept = await page.evaluate(read, path);
    if (text === null ? kept === null : kept?.includes(text)) return;
    await page.waitForTimeout(200);
  }
  assert.unreachable(`The kept screen of ${path} does not come to be ${text}.`);
}

/** Gives the kept screen, with the app not yet started. */
async function startHeld(page: Page, path: string) {
  await page.evaluate(() => sessionStorage.setItem('hold', ''));
  await page.goto(path);
  await page.waitForFunction(() => globalThis.release);
  return page.locator('.kept-screen');
}

const release = (page: Page) => page.evaluate(() => globalThis.release());

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  job = await newOrder(business.office, {
    assigneeIds: [business.tech.id],
    plannedStart: new Date().toISOString(),
  });
  device = await openDevice(server, { keptScreens: true });
  await device.context.addInitScript(holdBackApp);
  // A slow machine must not make the start give up on the kept screen.
  await device.context.addInitScript(() => {
    const later = setTimeout;
    globalThis.setTimeout = (work, delay, ...rest) =>
      later(work, /start-/.test(new Error().stack.split('\n')[2]) && delay ? 60_000 : delay, ...rest);
  });
  await device.signIn(business.tech);
  await device.precached();
});

test.after(() => device.close().finally(server.stop));

test("a start shows the technician's day before the app runs, and a tap on a link or a button is not lost", async () => {
  const { page } = device;
  await untilKept(page, '/', 'Heating');
  await device.goOffline();
  await (await startHeld(page, '/')).getByText('Heating').click();
  await release(page);
  await page.getByRole('heading', { name: 'Heating', level: 1 }).waitFor();

  const work = (await startHeld(page, '/field')).getByText('Start work');
  await work.dblclick();
  await page.locator('.kept-screen h1').click();
  await release(page);
  await page.getByRole('timer').waitFor();
  await device.goOnline();
  await allSaved(page);
  assert.is((await business.admin.get(`/work-orders/${job.id}`)).body.timeEntries.length, 1);
});

test('a kept screen goes when what it shows changes, and is not shown to another sign-in', async () => {
  const { page } = device;
  await visit(page, '/field');
  await untilKept(page, '/field', 'Heating');
  await visit(page, '/sync');
  await apply(business.office, change('workOrder', job.id, { title: ['Heating', 'Boiler'] }));
  await untilKept(page, '/field', null);

  await visit(page, '/field');
  await untilKept(page, '/field', 'Boiler');
  await page.evaluate(() => {
    const account = JSON.parse(localStorage.getItem('kladde.account'));
    localStorage.setItem('kladde.account', JSON.stringify({ ...account, signInId: 'another' }));
  });
  await page.goto('/healthz');
  assert.is(await (await startHeld(page, '/field')).count(), 0);
  await release(page);
  await untilKept(page, '/field', 'another');
  await page
    .getByRole('button', { name: /account|menu/i })
    .last()
    .click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await untilKept(page, '/field', null);
  assert.equal(await keptPaths(page), []);
});

test('a new office device shows the newest orders before its first sync has brought any', async () => {
  const ids = Array.from({ length: ORDERS }, () => randomUUID());
  const order = (id, index) =>
    op('workOrder.create', { id, customerId: job.customerId, title: `Job ${index}`, description: LONG });
  for (const part of [ids.slice(0, 150), ids.slice(150)]) {
    await apply(business.office, ...part.map((id) => order(id, ids.indexOf(id))));
    await apply(business.office, ...part.map((id) => note(id, `Note ${ids.indexOf(id)} ${LONG}`)));
  }
  const { page, context } = device;
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await context.route('**/field/bundle*', (route) => held.then(() => route.continue()));
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('/login?next=/orders');
  await submitSignIn(page, business.office);
  await page.getByText('40 entries').waitFor();
  await page.getByRole('cell', { name: 'Hausverwaltung Lindner' }).first().waitFor();
  letThrough();
  await page.getByText(`${ORDERS + 1} entries`).waitFor();
  await allSaved(page);
  await context.unrouteAll();
});

test('what is typed into the kept list is kept, and packs are read offline as they are needed', async () => {
  const { page } = device;
  await untilKept(page, '/orders', `${ORDERS + 1} entries`);
  await device.goOffline();
  await (await startHeld(page, '/orders')).locator('input').last().pressSequentially('Job 12');
  await release(page);
  await page.locator('.kept-screen').waitFor({ state: 'detached' });
  await page.keyboard.type('3');
  const address = await page.getByRole('link', { name: 'Job 123', exact: true }).getAttribute('href');
  assert.is(await page.getByLabel('Filter orders').inputValue(), 'Job 123');

  await page.goto(`/field${address}`);
  await noteShown(page, 'Note 123').waitFor();
  await addNote(page, 'Read on demand');
  await page.reload();
  await noteShown(page, 'Read on demand').waitFor();
});

test('what was typed into the kept list does not follow a link to another page', async () => {
  const { page } = device;
  await visit(page, '/orders');
  await untilKept(page, '/orders', `${ORDERS + 1} entries`);
  const screen = await startHeld(page, '/orders');
  await screen.locator('input').last().pressSequentially('Job');
  await screen.locator('a[href="/customers"]').first().click();
  await release(page);
  await screen.waitFor({ state: 'detached' });
  assert.is(await page.locator('main input').first().inputValue(), '');
});

test("an erased person's name leaves the storage with the next pull", async () => {
  const [{ page }, id] = [device, randomUUID()];
  const filler = () => op('customer.create', { id: randomUUID(), name: 'Filler' });
  // So many changes that they go into a pack.
  await apply(
    business.office,
    op('customer.create', { id, name: 'Erika Vergessen' }),
    ...Array.from({ length: 300 }, filler),
  );
  await device.goOnline();
  await visit(page, `/customers/${id}`);
  const heading = page.getByRole('heading', { name: 'Erika Vergessen' });
  await heading.waitFor();
  await bodyOf(business.admin.post('/privacy/erasure', { kind: 'customer', id, confirm: true }));
  await heading.waitFor({ state: 'detached' });
  assert.not.match(await storedIn(page, 'replica', business.office.id), 'Vergessen');
});

test.run();
