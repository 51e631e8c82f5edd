import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../support/billing';
import { openDevice } from '../support/browser';
import { apply, op } from '../support/operations';
import { startServer } from '../support/server';

let server;
let desk;

test.before(async () => {
  server = await startServer();
  const business = await createBillingBusiness(server);
  const { id: customerId } = await business.newCustomer();
  const positions = [{ description: 'Valve', quantity: 1, unitPrice: '100' }];
  function completedOrder() {
    const id = randomUUID();
    const plan = { assigneeIds: [business.tech.id], plannedStart: new Date().toISOString() };
    return [
      op('workOrder.create', { id, customerId, title: 'Job', positions, ...plan }),
      op('workOrder.transition', { id, from: 'planned', to: 'in_progress' }),
      op('workOrder.transition', { id, from: 'in_progress', to: 'completed' }),
    ];
  }
  for (let batch = 0; batch < 7; batch++)
    await apply(business.office, ...Array.from({ length: 143 }, completedOrder).flat());
  desk = await openDevice(server);
  await desk.signIn(business.office);
});

test.after(() => Promise.resolve(desk?.close()).finally(server.stop));

test('of 1,001 open records, those in sight and those selected are priced, and all for the sums or an export', async () => {
  const { page } = desk;
  await page.goto('/billing');
  await page.getByRole('cell', { name: '€119.00' }).first().waitFor();
  const sums = page.getByRole('button', { name: 'Work out the sums' });
  await sums.waitFor();
  for (const row of [0, 1]) await page.getByLabel('Select: Job').nth(row).check({ force: true });
  await page.getByText('€238.00').waitFor();
  await page.getByLabel('2 selected').uncheck({ force: true });
  await sums.click();
  await page.getByText('€119,119.00').waitFor();

  await page.reload();
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'As CSV' }).click();
  const lines = (await readFile(await (await download).path(), 'utf8')).split('\n');
  assert.is(lines.filter((line) => line.includes(',100,19,119,')).length, 1001);
});

test.run();
