import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { apply, newOrder, op } from '../support/operations';
import { startServer } from '../support/server';

let server;
let desk;

test.before(async () => {
  server = await startServer();
  const { office } = await createBusiness(server);
  const { customerId } = await newOrder(office, { title: 'Forgotten draft' });
  const create = (title, id = randomUUID()) =>
    op('workOrder.create', { id, customerId, title, description: 'Leitung prüfen. '.repeat(50) });
  function cancelled(title) {
    const id = randomUUID();
    return [create(title, id), op('workOrder.transition', { id, from: 'draft', to: 'cancelled' })];
  }
  for (let batch = 0; batch < 12; batch++)
    await apply(
      office,
      ...Array.from({ length: 250 }, (_, index) => cancelled(`Old ${batch}/${index}.`)).flat(),
    );
  await apply(office, ...Array.from({ length: 299 }, (_, index) => create(`New ${index}.`)));
  desk = await openDevice(server);
  await desk.signIn(office);
  await desk.precached();
  await desk.goOffline();
});

test.after(() => Promise.resolve(desk?.close()).finally(server.stop));

async function openTop() {
  await desk.page.goto('/orders');
  await desk.page.getByText('The newest 200 entries').waitFor();
  return desk.page;
}

test('a long list begins with its newest orders, and goes on when it is scrolled to their end', async () => {
  const page = await openTop();
  assert.match(await page.locator('tr[aria-rowindex="2"]').innerText(), 'New 298.');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.getByText('3,300 entries').waitFor();
  assert.match(await page.locator('tr[aria-rowindex="202"]').innerText(), 'New 98.');
});

test('its search, its sorting and its export have every order', async () => {
  const page = await openTop();
  await page.getByLabel('Filter orders').fill('Old 0/17.');
  await page.getByRole('link', { name: 'Old 0/17.' }).waitFor();

  await (await openTop()).getByRole('button', { name: 'Title' }).click();
  await page.locator('tr[aria-rowindex="2"]').getByText('Forgotten draft').waitFor();

  await (await openTop()).getByRole('button', { name: 'Export', exact: true }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'As CSV' }).click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\n');
  assert.is(lines.length, 3301);
  assert.match(lines[1], 'New 298.');
});

test('a status and the dashboard count every order that has it, however old', async () => {
  const page = await openTop();
  await page.getByLabel('Status').selectOption('open');
  await page.getByText('300 entries', { exact: true }).waitFor();
  await page.getByLabel('Status').selectOption('cancelled');
  await page.getByText('3,000 entries').waitFor();
  await page.goto('/dashboard');
  assert.match(await page.locator('.tile', { hasText: 'Unplanned' }).innerText(), /^300\b/);
});

test.run();
