import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../support/billing';
import { allSaved, openDevice } from '../support/browser';
import { bodyOf } from '../support/client';
import { visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { pdfPages } from '../support/pdf';
import { startServer } from '../support/server';

let server;
let business;
let device;
let page;
let customer;

const dialog = () => page.getByRole('dialog');
const press = (name, scope = page) => scope.getByRole('button', { name, exact: true }).click();
const heading = (name) => page.getByRole('heading', { level: 1, name }).waitFor();
const shows = (term, amount) =>
  page.locator(`dt:text-is("${term}") + dd:has-text("${amount}")`).first().waitFor();
const assertAccessible = async (name) => assert.equal(await inspect(page, name), []);
const read = (path) => bodyOf(business.office.get(path));
const balance = async () => (await read(`/customers/${customer.id}/account`)).openCents;
const numbered = (count) => `R-${new Date().getFullYear()}-000${count}`;

async function fill(fields, scope = dialog()) {
  for (const [label, value] of Object.entries(fields)) await scope.getByLabel(label).fill(value);
}

async function submit(name, fields = {}) {
  await fill(fields);
  await press(name, dialog());
  await dialog().waitFor({ state: 'detached' });
}

async function draft(title, unitPrice) {
  const lines = [{ description: title, quantity: 1, unitPrice }];
  return bodyOf(business.office.post('/billing', { customerId: customer.id, title, lines }));
}

test.before(async () => {
  server = await startServer();
  business = await createBillingBusiness(server);
  customer = await business.newCustomer({ name: 'Bäckerei Sommer', kind: 'business' });
  device = await openDevice(server);
  await device.signIn(business.office);
  ({ page } = device);
});

test.after(async () => {
  try {
    await device?.close();
  } finally {
    await server?.stop();
  }
});

let first;
let second;

test('an invoice with no order is issued in four clicks', async () => {
  await visit(page, '/billing');
  await press('New invoice');
  await page.keyboard.type('Sommer');
  await page.getByRole('option', { name: /Bäckerei Sommer/ }).click();
  await fill({
    Subject: 'Counter sale',
    Description: 'Filter cartridge',
    Quantity: '4',
    'Unit price': '125',
  });
  await dialog().getByText('Net total: €500.00').waitFor();
  await assertAccessible('account-new-invoice');
  await press('Continue', dialog());
  await shows('Payable', '€595.00');
  await submit('Issue the invoice');
  await heading(`Invoice ${numbered(1)}`);
  [first] = (await read('/invoices')).items;
  assert.equal([first.workOrderIds, await balance()], [[], 59_500]);
});

test('a credit note takes a line of the invoice, and the list finds the invoice by its number', async () => {
  await press('Credit note');
  await dialog().getByRole('combobox', { name: 'Line from the invoice' }).click();
  await page.getByRole('option', { name: /Filter cartridge/ }).click();
  await fill({ Reason: 'One came back', Quantity: '5' });
  await press('Issue the credit note', dialog());
  await dialog().getByText('at most €500.00 net').waitFor();
  await fill({ Quantity: '1' });
  await dialog().getByText('Then outstanding: €446.25').waitFor();
  await assertAccessible('account-credit-note');
  await submit('Issue the credit note');
  await shows('Outstanding', '€446.25');

  const note = (await read(`/invoices/${first.id}`)).documents.at(-1);
  assert.match(
    pdfPages(await read(`/invoice-documents/${note.id}/pdf`)).join(' '),
    /One came back.*€148\.75/s,
  );
  for (const list of ['/invoices', '/billing'])
    assert.is((await read(`${list}?q=${note.number}`)).items.length, 1, list);
  await visit(page, `/billing?tab=billed&q=${note.number}`);
  await page.getByRole('row', { name: new RegExp(`${numbered(1)}.*Counter sale.*€595.00`) }).waitFor();
});

test('one payment is split over two invoices, and what is too much is refunded', async () => {
  ({ invoice: second } = await business.bill(await draft('Salt', '100')));
  await visit(page, `/billing/${first.id}`);
  await press('Enter a payment');
  await fill({ Amount: '600', 'Paid on': '2020-01-01' });
  await dialog().getByLabel('The date is right').waitFor();
  await fill({ 'Paid on': first.issuedOn });
  await press('Split over invoices', dialog());
  const other = dialog().getByRole('group', { name: 'Part 2' });
  await other.getByRole('combobox').click();
  await page.getByRole('option', { name: new RegExp(second.number) }).click();
  await dialog().getByText('Left to split: €34.75').waitFor();
  await assertAccessible('account-split');
  await other.getByRole('textbox', { name: 'Part' }).fill('153.75');
  await submit('Enter a payment');
  await page.getByText(`Part of €600.00, also on ${second.number}`).waitFor();
  await assertAccessible('account-invoice');
  assert.is(await balance(), -3475);

  await visit(page, `/billing/${second.id}`);
  await press('Enter a refund');
  await submit('Enter a refund', { Amount: '4.75' });
  await shows('Customer’s credit', '€30.00');
});

test('a credit is offered for the next invoice, whose letter then asks for the rest', async () => {
  const { id } = await draft('Hose', '100');
  await visit(page, `/billing/${id}`);
  await press('Mark as billed');
  await dialog().getByLabel(`Set off the credit of €30.00 on ${second.number}`).check();
  await shows('Payable', '€89.00');
  await assertAccessible('account-set-off');
  await submit('Issue the invoice');
  await shows('Outstanding', '€89.00');
  assert.match(pdfPages(await read(`/billing/${id}/pdf`)).join(' '), 'Please pay €89.00');
});

test('offline, the customer’s page has the account, and a new invoice is begun there', async () => {
  await device.precached();
  await device.goOffline();
  await visit(page, `/customers/${customer.id}`);
  const account = page.getByRole('region', { name: 'Account', exact: true });
  await shows('Outstanding', '€89.00');
  await press(/^Show all \d+ entries$/, account);
  await account.getByRole('link', { name: `Credit note ${numbered(2)}` }).waitFor();
  await assertAccessible('account-customer');

  await press('New invoice', account);
  await fill({ Subject: 'Seal', Description: 'Seal', 'Unit price': '10' });
  await press('Continue', dialog());
  await shows('Payable', '€11.90');
  await device.goOnline();
  await allSaved(page);
  await submit('Issue the invoice');
  assert.is(await balance(), 8900 + 1190);
});

test.run();
