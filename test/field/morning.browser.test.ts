import { randomUUID } from 'node:crypto';
import { timeOf } from '@kladde/shared/base/language/zoned';
import type { Locator, Page } from 'playwright-core';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../support/browser';
import { type Business, createBusiness } from '../support/business';
import { apply, change, newOrder, op } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

const MAX_TABS = 60;
const CUSTOMER = 'Bäckerei Müller GmbH';
const TEMPLATE = 'Circulation pump replacement';

let server: TestServer;

const role = (
  scope: Pick<Page, 'getByRole'>,
  kind: Parameters<Page['getByRole']>[0],
  name: string | RegExp,
) => scope.getByRole(kind, { name });
const hasFocus = (target: Locator) => target.and(target.page().locator(':focus')).waitFor();

async function tabTo(target: Locator, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; presses < MAX_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  assert.unreachable(`The keyboard does not reach ${target}`);
}

async function enterOn(target: Locator, key?: string) {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}

async function typeInto(target: Locator, text: string) {
  await tabTo(target);
  await target.page().keyboard.type(text);
}

async function setUp() {
  const business = await createBusiness(server);
  const customerId = randomUUID();
  const address = { street: 'Hauptstraße 12', postalCode: '34117', city: 'Kassel' };
  await apply(
    business.office,
    op('customer.create', { id: customerId, name: CUSTOMER, address, phone: '0561 778899' }),
    op('orderTemplate.create', {
      id: randomUUID(),
      title: TEMPLATE,
      positions: [
        { kind: 'material', description: 'Pump 25-60', quantity: '1', unitPrice: '289.00' },
        { kind: 'labour', description: 'Fitting', quantity: '1.5', unit: 'h', unitPrice: '68.00' },
      ],
      checklist: [{ title: 'System vented' }],
    }),
  );
  return { business, customerId };
}

async function takeTheCall(page: Page) {
  await enterOn(role(page, 'link', 'New order'));
  const customer = role(page, 'combobox', /^Customer/);
  await hasFocus(customer);
  await page.keyboard.type('Mueler Baeckerei');
  await role(page, 'option', /as a new customer/).waitFor();
  await page.keyboard.press('Enter');

  const dialog = role(page, 'dialog', 'New customer');
  await hasFocus(role(dialog, 'textbox', /^Name/));
  await typeInto(role(dialog, 'textbox', 'Phone'), '+49 561 77 88 99');
  await dialog.getByText('Does this customer already exist?').waitFor();
  await enterOn(role(dialog, 'button', `Use this customer: ${CUSTOMER}`), 'Shift+Tab');
  await hasFocus(customer);
  assert.is(await customer.inputValue(), CUSTOMER);
}

async function orderFromTemplate(page: Page) {
  await typeInto(role(page, 'combobox', /template/i), 'circul');
  await page.keyboard.press('Enter');
  await enterOn(role(page, 'textbox', /^Title/));
  await page.getByRole('heading', { level: 1, name: TEMPLATE }).waitFor();
  return new URL(page.url()).pathname;
}

async function planOnBoard(page: Page) {
  await enterOn(role(role(page, 'navigation', 'Main navigation'), 'link', 'Planning'), 'Shift+Tab');
  await enterOn(role(role(page, 'region', 'Unplanned'), 'button', TEMPLATE));
  const dialog = role(page, 'dialog', 'Plan appointment');
  await hasFocus(role(dialog, 'combobox', 'Person or team'));
  await page.keyboard.type('timo');
  await page.keyboard.press('Enter');
  await typeInto(role(dialog, 'textbox', 'From'), '9');
  await typeInto(role(dialog, 'textbox', /^To/), '11');
  await page.keyboard.press('Enter');

  const card = page.locator('[data-appointment]');
  await hasFocus(card);
  await page.keyboard.press('Shift+ArrowRight');
  await card.getByText(/9:15/).first().waitFor();
}

async function findAgain(page: Page, path: string) {
  await page.keyboard.press('Control+k');
  await hasFocus(role(page, 'combobox', /^Search/));
  await page.keyboard.type('cirkulation muelelr');
  await page.getByRole('option', { name: TEMPLATE, selected: true }).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: TEMPLATE }).waitFor();
  assert.is(new URL(page.url()).pathname, path);
}

async function assertOnServerOnce({ office, tech }: Business, customerId: string, path: string) {
  const idsIn = async (list: string) => (await office.get(list)).body.items.map(({ id }) => id);
  const id = path.split('/').at(-1);
  assert.equal(await idsIn('/customers'), [customerId]);
  assert.equal(await idsIn('/work-orders'), [id]);
  const { body: order } = await office.get(`/work-orders/${id}`);
  assert.equal([order.customerId, order.status, order.assigneeIds], [customerId, 'planned', [tech.id]]);
  assert.equal(
    order.positions.map(({ description }) => description),
    ['Pump 25-60', 'Fitting'],
  );
  assert.equal(
    order.checklist.map(({ title }) => title),
    ['System vented'],
  );
  assert.equal(
    order.appointments.map(({ startsAt, endsAt }) =>
      [startsAt, endsAt].map((at) => timeOf(at, 'Europe/Berlin')),
    ),
    [['09:15', '11:15']],
  );
}

/** A technician adds a customer, which the dashboard counts and the bell tells of. */
async function answerTheBell({ page }: Device, { tech, office }: Business) {
  await apply(tech, op('customer.create', { id: randomUUID(), name: 'Kiosk Demir' }));
  await enterOn(role(page, 'link', 'Dashboard'), 'Shift+Tab');
  await role(page, 'link', /^1 Provisional customers/).waitFor();
  await role(role(page, 'region', "Today's appointments"), 'link', TEMPLATE).waitFor();
  await enterOn(role(page, 'button', 'Notifications, 1 unread'), 'Shift+Tab');
  await enterOn(role(page, 'link', 'A provisional customer was added'));
  await page.getByRole('heading', { level: 1, name: 'Kiosk Demir' }).waitFor();
  await role(page, 'button', /^Notifications$/).waitFor();
  await allSaved(page);
  assert.equal((await office.get('/notifications?unread=true')).body.items, []);
}

/** The filter keeps each order's text, so it has to notice when a customer in it is renamed. */
async function filterTheList({ page }: Device, { office }: Business, customerId: string) {
  const titles = page.locator('tbody .data-table-link');
  const listed = async (...expected: string[]) => {
    await page.locator(`table[aria-rowcount="${expected.length + 1}"]`).waitFor();
    assert.equal(await titles.allInnerTexts(), expected);
  };
  await newOrder(office, { title: 'Boiler' });
  await role(page, 'link', /^Orders$/).click();
  await listed('Boiler', TEMPLATE);
  await page.getByLabel('Status').selectOption('unplanned');
  await listed('Boiler');
  await page.getByLabel('Status').selectOption('');
  await page.getByLabel('Filter orders').fill('pump mueller');
  await listed(TEMPLATE);
  await page.getByLabel('Filter orders').fill('lindner');
  await titles.getByText('Boiler').waitFor();
  await apply(office, change('customer', customerId, { name: [CUSTOMER, 'Café Lindner'] }));
  await listed('Boiler', TEMPLATE);
}

async function atTheDesk(work: (device: Device, business: Business, customerId: string) => Promise<void>) {
  const { business, customerId } = await setUp();
  const device = await openDevice(server);
  try {
    await device.signIn(business.office);
    await work(device, business, customerId);
  } finally {
    await device.close();
  }
}

test.before(async () => {
  server = await startServer();
});
test.after(() => server.stop());

test('the office takes a call, orders, plans and finds the order again by keyboard alone', () =>
  atTheDesk(async (device, business, customerId) => {
    await takeTheCall(device.page);
    const path = await orderFromTemplate(device.page);
    await planOnBoard(device.page);
    await findAgain(device.page, path);
    await allSaved(device.page);
    await assertOnServerOnce(business, customerId, path);
    await answerTheBell(device, business);
    await filterTheList(device, business, customerId);
  }));

test('the same morning goes on when the network is cut halfway, and reaches the server once', () =>
  atTheDesk(async (device, business, customerId) => {
    await takeTheCall(device.page);
    await device.precached();
    await device.goOffline();
    const path = await orderFromTemplate(device.page);
    await planOnBoard(device.page);
    await findAgain(device.page, path);
    assert.equal((await business.office.get('/work-orders')).body.items, []);

    await device.goOnline();
    await allSaved(device.page);
    await assertOnServerOnce(business, customerId, path);
  }));

test.run();
