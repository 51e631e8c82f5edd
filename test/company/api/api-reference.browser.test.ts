import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openDevice } from '../../support/browser';
import { createBusiness } from '../../support/business';
import { inspect } from '../../support/inspect-page';
import { startServer } from '../../support/server';

test('the reference opens from the account menu, and shows a route with its right, fields and example', async () => {
  const server = await startServer();
  const desk = await openDevice(server);
  try {
    await desk.signIn((await createBusiness(server)).office);
    const { page } = desk;
    await page.getByRole('button', { name: /^Account/ }).click();
    await page.getByRole('menuitem', { name: 'API reference' }).click();
    await page.getByRole('heading', { name: 'Idempotency' }).waitFor();

    await page.getByRole('searchbox', { name: /address, purpose/ }).fill('post create an order');
    const route = page.locator('#postWorkOrders');
    await route.getByText('Create an order').click();
    await route.getByText('Right: orders.create').waitFor();
    await route.locator('.api-fields summary', { hasText: 'positions' }).first().click();
    await route.getByText('unitPrice', { exact: true }).waitFor();
    assert.ok(JSON.parse(await route.locator('pre').first().innerText()).customerId);
    assert.equal(await inspect(page, 'api-reference'), []);
  } finally {
    await desk.close().finally(server.stop);
  }
});

test.run();
