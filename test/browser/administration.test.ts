import { readFile } from 'node:fs/promises';
import { titleOf } from '@kladde/shared/policies/schema';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { startServer } from '../support/server';
import { unzip } from '../support/zip';

let server;
let admin;
let desk;
let newcomer;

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

test('an invited user gets in, and their open pages follow rights and modules without a reload', async () => {
  const customer = (await admin.post('/customers', { name: 'Familie Quandt' })).body;
  const order = (await admin.post('/work-orders', { customerId: customer.id, title: 'Boiler' })).body;
  await desk.signIn(admin);
  const section = (name) => desk.page.getByRole('link', { name, exact: true }).click();
  await section('Administration');
  await desk.page.getByRole('button', { name: 'Invite' }).click();
  const dialog = desk.page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Nele Roth');
  await dialog.getByLabel('E-mail').fill('nele@new.test');
  await dialog.getByLabel(/^Role/).selectOption({ label: 'Office' });
  await dialog.getByRole('button', { name: 'Invite' }).click();
  const link = new URL(await desk.page.locator('.access-link').innerText());
  await desk.page.keyboard.press('Escape');

  const { page } = newcomer;
  await page.goto(link.pathname + link.hash);
  await page.getByLabel('New password').fill('a sentence nobody guesses');
  await page.keyboard.press('Enter');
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

test.run();
