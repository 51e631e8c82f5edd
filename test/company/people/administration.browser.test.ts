import { readFile } from 'node:fs/promises';
import { issueSetUpToken } from '@kladde/server/company/sign-in/first-run';
import { titleOf } from '@kladde/shared/policies/templates/schema';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../../support/browser';
import { createBusiness } from '../../support/business';
import { button } from '../../support/controls';
import { eagerly, visit } from '../../support/field-pages';
import { startServer } from '../../support/server';
import { unzip } from '../../support/zip';

let server;
let admin;
let desk;
let newcomer;
let order;
let link;

test.before(async () => {
  server = await startServer();
  ({ admin } = await createBusiness(server));
  desk = await openDevice(server);
  newcomer = await openDevice(server);
});

test.after(async () => {
  try {
    await Promise.all([desk?.close(), newcomer?.close()]);
  } finally {
    await server?.stop();
  }
});

const section = (name) => desk.page.getByRole('link', { name, exact: true }).click();

/** Does something while the answers to a path are lost, until the page has said so. */
async function losingAnswers({ page, network }, path, action) {
  const mend = network.cut('answer', path);
  await action();
  await page.locator('.form-error').waitFor();
  mend();
}

test('a set-up whose answer is lost signs the owner in at the second try', async () => {
  const empty = await startServer();
  const owner = await openDevice(empty);
  try {
    const { page } = owner;
    await page.goto(`/setup?token=${await issueSetUpToken(empty.services)}`);
    await page.getByLabel('Business name').fill('Roth Sanitär');
    await page.getByLabel('Your name').fill('Nele Roth');
    await page.getByLabel('E-mail').fill('nele@roth.test');
    await page.getByLabel('Password').first().fill('a pipe under every floor');
    await losingAnswers(owner, /\/auth\/setup$/, () => button(page, 'Create business').click());
    // The lost answer's cookie must not be what lets the owner in.
    assert.equal(await owner.context.cookies(), []);
    await button(page, 'Create business').click();
    await page.waitForURL('**/dashboard');
  } finally {
    await owner.close();
    await empty.stop();
  }
});

test('an invitation whose answer is lost is tried again, and makes one user', async () => {
  const customer = (await admin.post('/customers', { name: 'Familie Quandt' })).body;
  order = (await admin.post('/work-orders', { customerId: customer.id, title: 'Boiler' })).body;
  await desk.signIn(admin);
  await section('Administration');
  await desk.page.getByRole('button', { name: 'Invite' }).click();
  const dialog = desk.page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Nele Roth');
  await dialog.getByLabel('E-mail').fill('nele@new.test');
  await dialog.getByLabel(/^Role/).selectOption({ label: 'Office' });
  await losingAnswers(desk, /\/users$/, () => button(dialog, 'Invite').click());
  await dialog.getByText('It may have arrived all the same.').waitFor();
  await button(dialog, 'Invite').click();
  link = new URL(await desk.page.locator('.access-link').innerText());
  await desk.page.keyboard.press('Escape');
});

test('with weak reception the invited user gets in, and is told what the device still lacks', async () => {
  const { page, network } = newcomer;
  const mendApp = network.cut('answer', /^\/icon-512/);
  const mendData = network.cut('answer', /\/field\/bundle$/);
  const mendLink = network.cut('answer', /^\/auth\/link$/);
  await page.goto(link.pathname + link.hash);
  await button(page, 'Try again').waitFor();
  mendLink();
  await button(page, 'Try again').click();
  await page.getByLabel('New password').fill('a sentence nobody guesses');
  await losingAnswers(newcomer, /^\/auth\/password$/, () => page.keyboard.press('Enter'));
  await button(page, 'Save and sign in').click();

  await page.getByText('This device does not have all of your data yet.').waitFor();
  await visit(page, '/field');
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  assert.is(await page.getByText('Nothing more is planned').count(), 0);
  mendData();
  await eagerly(page, page.getByText('Nothing more is planned').waitFor());

  const notice = page.getByText('Kladde is not fully on this device yet');
  await notice.waitFor();
  mendApp();
  await eagerly(page, notice.waitFor({ state: 'detached' }));
  await newcomer.precached();
});

test('their open pages follow rights and modules without a reload', async () => {
  const { page } = newcomer;
  const dialog = desk.page.getByRole('dialog');
  await visit(page, '/dashboard');
  await allSaved(page);
  const customers = page.getByRole('navigation').getByRole('link', { name: 'Customers' });
  await customers.click();
  await page.getByText('Familie Quandt').waitFor();

  await section('Roles');
  await desk.page.getByLabel('Office: See all customers and sites').click();
  await page.getByText('You do not have the right to do this.').waitFor();
  assert.is(await customers.count(), 0);

  await page.goto(`/field/orders/${order.id}/report`);
  await page.locator('.report').waitFor();
  await section('Modules');
  await desk.page.getByRole('switch', { name: 'Reports' }).click();
  await page.getByText('This area is switched off.').waitFor();

  await section('Audit log');
  await desk.page.getByRole('link', { name: 'Role changed' }).click();
  await dialog.getByRole('cell', { name: 'See all customers and sites' }).waitFor();
});

test('the audit log names each changed value of the policies as the wizard does', async () => {
  const change = (changes) => admin.post('/policies/settings/changes', { changes });
  await change({ ORG_NAME: { from: null, to: 'Brandt GmbH' } });
  await change({ FLAG_CLOUD_USED: { from: null, to: false }, PW_MIN_LENGTH: { from: null, to: '16' } });
  await desk.page.goto('/admin/audit?entity=policy_library');
  await desk.page.getByRole('link', { name: 'Policy settings changed' }).first().click();
  const rows = desk.page.getByRole('dialog').locator('tbody tr');
  await rows.first().waitFor();
  assert.equal(
    (await rows.allInnerTexts()).sort(),
    [`${titleOf('FLAG_CLOUD_USED', 'en')}\tYes\tNo`, `${titleOf('PW_MIN_LENGTH', 'en')}\t12\t16`].sort(),
  );
});

test('the administrator exports the business, and erases a customer after a preview', async () => {
  const { page } = desk;
  const { id } = (await admin.post('/customers', { name: 'Wilma Wiedehopf' })).body;
  await page.goto('/admin/privacy');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the export' }).click();
  const entries = unzip(await readFile(await (await download).path()));
  assert.match(entries['records/customers.json'].toString(), 'Familie Quandt');

  async function choose(name) {
    await page.getByRole('combobox', { name: 'Person' }).fill(name);
    await page.getByRole('option', { name }).click();
  }
  const erase = (scope) => scope.getByRole('button', { name: 'Erase for good' });
  await choose('Familie Quandt');
  await page.getByText('There are still orders under way.').waitFor();
  assert.ok(await erase(page).isDisabled());

  await choose('Wilma Wiedehopf');
  await erase(page).click();
  await erase(page.getByRole('alertdialog').or(page.getByRole('dialog'))).click();
  await page.getByText('The data of Wilma Wiedehopf has been erased.').waitFor();
  assert.match((await admin.get(`/customers/${id}`)).body.name, /^Erased/);
});

test('the old number of a merged customer finds the other in the list, the header and a new order', async () => {
  const { page } = desk;
  const gone = (await admin.post('/customers', { name: 'Konditorei Lenz' })).body;
  const { id } = (await admin.post('/customers', { name: 'Café am Markt' })).body;
  await admin.post(`/customers/${gone.id}/merge`, { intoId: id, confirm: true });
  await page.goto(`/customers?q=${gone.number}`);
  await page.getByRole('link', { name: 'Café am Markt' }).waitFor();
  await page.keyboard.press('Control+k');
  await page
    .getByRole('combobox', { name: 'Search customers, sites, orders and invoices' })
    .fill(gone.number);
  await page.getByRole('option', { name: `Konditorei Lenz (${gone.number})` }).click();
  await page.waitForURL(`**/customers/${id}`);
  await page.goto('/orders/new');
  await page.getByRole('combobox', { name: 'Customer' }).fill(gone.number);
  await page.getByRole('option', { name: 'Café am Markt' }).waitFor();
});

test.run();
