import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { button } from '../support/controls';
import { eagerly, indicator, visit } from '../support/field-pages';
import { startServer } from '../support/server';

let server;
let office;
let desk;
let customer;
let order;

test.before(async () => {
  server = await startServer();
  ({ office } = await createBusiness(server));
  customer = (await office.post('/customers', { name: 'Familie Quandt' })).body;
  await office.post('/customers', { name: 'Bäckerei Quast' });
  order = (await office.post('/work-orders', { customerId: customer.id, title: 'Boiler' })).body;
  await office.post(`/work-orders/${order.id}/transition`, { baseVersion: order.version, to: 'cancelled' });
  desk = await openDevice(server);
  await desk.signIn(office);
});

test.after(async () => {
  try {
    await desk?.close();
  } finally {
    await server?.stop();
  }
});

test('a cancellation is taken back offline, and arrives with its reason', async () => {
  const { page } = desk;
  await visit(page, `/orders/${order.id}`);
  await button(page, 'Take back the cancellation').waitFor();
  await desk.precached();
  await desk.goOffline();
  await button(page, 'Take back the cancellation').click();
  await page.getByRole('dialog').getByLabel('Reason').fill('They rang again');
  await button(page.getByRole('dialog'), 'Take back the cancellation').click();
  await indicator(page, 'Offline, 1 change waiting');

  await desk.goOnline();
  await eagerly(page, allSaved(page));
  const { status, notes } = (await office.get(`/work-orders/${order.id}`)).body;
  assert.is(status, 'draft');
  assert.is(notes.length, 1);
  assert.match(notes[0].text, 'They rang again');
});

test('an archived customer leaves the list, stays on their order, and is restored from the archive', async () => {
  const { page } = desk;
  const listed = (name) => page.getByRole('row').filter({ hasText: name });
  await visit(page, `/customers/${customer.id}`);
  await page.getByRole('heading', { name: 'Familie Quandt' }).waitFor();
  await button(page, 'Archive').click();
  await button(page.getByRole('dialog'), 'Archive').click();
  await page.getByText('This customer is archived').waitFor();
  await allSaved(page);
  assert.ok((await office.get(`/customers/${customer.id}`)).body.archived);

  await visit(page, `/orders/${order.id}`);
  await page.getByRole('heading', { name: 'Boiler' }).waitFor();
  await page.getByRole('link', { name: 'Familie Quandt' }).first().waitFor();

  await visit(page, '/customers');
  await listed('Bäckerei Quast').waitFor();
  assert.is(await listed('Familie Quandt').count(), 0);
  await page.getByText('Archived', { exact: true }).click();
  await listed('Familie Quandt').getByRole('link').first().click();
  await button(page, 'Restore').click();
  await button(page, 'Archive').waitFor();
  await allSaved(page);
  assert.not((await office.get(`/customers/${customer.id}`)).body.archived);
});

test.run();
