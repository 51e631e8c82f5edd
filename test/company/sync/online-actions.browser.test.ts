import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../../support/billing';
import { type Device, openDevice } from '../../support/browser';
import { bodyOf } from '../../support/client';
import { button, downloaded } from '../../support/controls';
import { apply, op } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

let server: TestServer;
let business: Awaited<ReturnType<typeof createBillingBusiness>>;
let desk: Device;

const dialog = () => desk.page.getByRole('dialog');
const submit = () => button(dialog(), 'Enter a payment').click();

async function enterPayment(amount: string): Promise<void> {
  await button(desk.page, 'Enter a payment').click();
  await dialog().getByLabel('Amount').fill(amount);
  await submit();
}

/** Opens a new invoice, enters a payment of 100 € that is cut off, and reloads. Gives what is paid on the invoice. */
async function payWithoutAnswer(where: 'request' | 'answer'): Promise<() => Promise<number>> {
  const record = await business.complete(await business.newOrder());
  await business.bill(record);
  await desk.page.goto(`/billing/${record.id}`);
  const mend = desk.network.cut(where, /\/payments$/);
  await enterPayment('100');
  await dialog().getByText('The server did not answer.').waitFor();
  mend();
  await desk.page.reload();
  return async () => (await bodyOf(business.office.get(`/billing/${record.id}`))).invoice.paidCents;
}

test.before(async () => {
  server = await startServer();
  business = await createBillingBusiness(server);
  desk = await openDevice(server);
  await desk.signIn(business.admin);
});
test.after(() => Promise.resolve(desk?.close()).finally(server.stop));

test('a payment whose answer was lost is not doubled after a reload, and a second can still be entered', async () => {
  const paidCents = await payWithoutAnswer('answer');
  await enterPayment('100');
  await Promise.race([
    dialog().getByText('The same has already arrived').waitFor(),
    dialog().waitFor({ state: 'detached' }),
  ]);
  assert.is(await paidCents(), 10_000);
  await submit();
  await dialog().waitFor({ state: 'detached' });
  assert.is(await paidCents(), 20_000);
});

test('a payment that never arrived is taken at the first try after a reload', async () => {
  const paidCents = await payWithoutAnswer('request');
  assert.is(await paidCents(), 0);
  await enterPayment('100');
  await dialog().waitFor({ state: 'detached' });
  assert.is(await paidCents(), 10_000);
});

test('an export of the audit log has every entry that matches, also those that are not loaded', async () => {
  const names = Array.from({ length: 230 }, (_, index) => `Tenant ${index} of Quandt`);
  await apply(business.office, ...names.map((name) => op('customer.create', { id: randomUUID(), name })));
  const { page } = desk;
  await page.goto('/admin/audit?action=customer.create');
  await page.getByText('200 entries').waitFor();
  await button(page, 'Export').click();
  const csv = String(await downloaded(page, () => page.getByRole('menuitem', { name: 'As CSV' }).click()));
  assert.equal(
    names.filter((name) => !csv.includes(name)),
    [],
  );
});

test('an export of over 20,000 audit entries is refused, and says how to narrow them down', async () => {
  const { page, context } = desk;
  const { items } = await bodyOf(business.admin.get('/audit?limit=1'));
  await page.goto('/admin/audit');
  await button(page, 'Export').waitFor();
  const endless = { items: Array(10_000).fill(items[0]), nextCursor: '1-0' };
  await context.route('**/api/v1/audit?*', (route) => route.fulfill({ json: endless }));
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'As CSV' }).click();
  await page.getByText('An export holds at most 20,000 entries').waitFor();
  await context.unrouteAll();
});

test('the console gives up its search when another filter is chosen', async () => {
  const { page, context } = desk;
  const slow = /operations\?late=true/;
  await page.goto('/admin/sync?tab=log');
  await context.route(slow, () => undefined);
  await Promise.all([page.waitForRequest(slow), page.getByText('Only late ones').click()]);
  // By itself, the app would give up after 20 s.
  const givenUp = page.waitForEvent('requestfailed', {
    predicate: (one) => slow.test(one.url()),
    timeout: 15_000,
  });
  await Promise.all([givenUp, page.getByText('Only late ones').click()]);
  await context.unrouteAll();
});

test.run();
