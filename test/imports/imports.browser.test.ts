import { orderLetter } from '@kladde/scripts/benchmarks/order-documents';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { inspect } from '../support/inspect-page';
import { startServer } from '../support/server';
import { gaeb90, table } from './structured-documents';

let server;
let office;
let desk;

test.before(async () => {
  server = await startServer();
  ({ office } = await createBusiness(server));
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

async function drop(files: Record<string, string | Uint8Array>): Promise<void> {
  const contents = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  const dataTransfer = await desk.page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of given) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, contents);
  await desk.page.getByText('Drop orders here').dispatchEvent('drop', { dataTransfer });
}

const field = (path: string) => desk.page.locator(`[data-path="${path}"] :is(input, textarea)`).first();
const row = (name: string) => desk.page.getByRole('listitem').filter({ hasText: name });
const orders = async () => (await office.get('/work-orders')).body.items;

test('a dropped PDF becomes an order, and a second confirmation creates nothing', async () => {
  const { page } = desk;
  await page.goto('/imports');
  await drop({
    'Auftrag.pdf': await (await orderLetter(3)).save(),
    'Liste.csv': table.replace(';12,5;', ';1,25;'),
    'Rest.xml': '<Order><ID>',
  });
  await row('Rest.xml').getByText('Not readable').waitFor();
  await row('Auftrag.pdf').getByText('To review').waitFor();
  assert.equal(await inspect(page, 'imports'), []);

  await row('Auftrag.pdf').getByRole('link').click();
  await page.locator('.import-original canvas').waitFor();
  assert.is(await field('customer.name').inputValue(), 'Hausverwaltung Seeblick GmbH');
  const lightFor = async (path: string): Promise<number> => {
    await field(path).focus();
    await page.locator('.import-light').waitFor();
    return page.locator('.import-light').evaluate((light) => light.offsetTop);
  };
  assert.ok((await lightFor('order.reference')) < (await lightFor('positions.2.quantity')));
  await field('positions.2.quantity').fill('4.5');
  assert.equal(await inspect(page, 'import'), []);

  const sent = page.waitForRequest(/\/confirm$/);
  await page.getByRole('button', { name: 'Create order' }).click();
  await page.waitForURL(/\/orders\//);
  const [{ id }] = await orders();
  const order = (await office.get(`/work-orders/${id}`)).body;
  assert.equal(
    [order.reference, order.positions.map(({ quantity }) => quantity)],
    ['HV-4711', ['1', '2', '4.5']],
  );
  assert.is((await office.get(`/sites/${order.siteId}`)).body.address.street, 'Ahornweg 12');

  const request = await sent;
  const repeat = await office.post(request.url().replace(/.*\/api\/v1/, ''), request.postDataJSON());
  assert.equal([repeat.body.workOrderId, (await orders()).length], [id, 1]);
  assert.is((await office.get('/customers')).body.items.length, 1);
  await page.getByRole('link', { name: 'Auftrag.pdf' }).click();
  await page.getByText('This document has become an order.').waitFor();
});

test('marked fields are settled by keyboard, each beside its place in the original', async () => {
  const { page } = desk;
  await page.goto('/imports?filter=open');
  await row('Liste.csv').getByRole('link').click();
  await page.getByRole('status').getByText('2 fields to check').waitFor();
  await page.getByText('The positions add up to').waitFor();
  await page.locator('[data-path="customer.name"] input:focus').press('Enter');
  await page.locator('.import-original mark').getByText('1,25').waitFor();
  await page.keyboard.type('12.5');
  await page.keyboard.press('Enter');
  await page.locator('.import-original mark').getByText('8,40').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Nothing marked').waitFor();
  assert.is((await orders()).length, 1);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/orders\//);
  const order = (await office.get(new URL(page.url()).pathname.replace('orders', 'work-orders'))).body;
  assert.equal([order.reference, order.positions[1].quantity], ['KS-311', '12.5']);
});

test('each preview shows the decoded words, and reads the file again in a chosen encoding', async () => {
  const { page } = desk;
  const pick = (text: string) =>
    page
      .locator('input[type="file"]')
      .setInputFiles({ name: 'list', mimeType: '', buffer: Buffer.from(text, 'latin1') });
  async function mend(name: string, wrong: string, encoding: string, right: string): Promise<void> {
    await page.getByText(new RegExp(`Read as: .*${wrong}`)).waitFor();
    if (process.env.SCREENSHOTS) assert.equal(await inspect(page, name), []);
    await page.getByLabel('Character encoding').selectOption(encoding);
    await page.getByText(new RegExp(`Read as: .*${right}`)).waitFor();
  }

  await page.goto('/customers/import');
  await pick('Name\n\x99zdemir\n');
  await mend('encoding-list', '™zdemir', 'cp850', 'Özdemir');

  await page.goto('/catalogue/suppliers');
  await page.getByLabel("Wholesaler's name").fill('Nordhaus');
  await pick('V;050;A;20260301;EUR;Nordhaus;\nA;N;1;Dübel;;PCE;1;1;1000;G;\n');
  await page.getByRole('button', { name: 'Read the files' }).click();
  await mend('encoding-datanorm', 'D³bel', 'windows-1252', 'Dübel');

  await page.goto('/imports');
  await drop({ 'LV.d86': Buffer.from(gaeb90, 'latin1') });
  await row('LV.d86').getByRole('link').click();
  await mend('encoding-order', 'Gr³nau', 'windows-1252', 'Grünau');
});

test.run();
