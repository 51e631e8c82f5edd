import { randomUUID } from 'node:crypto';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { Locator } from 'playwright-core';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../support/browser';
import { type Business, createBusiness } from '../support/business';
import { downloaded } from '../support/controls';
import { indicator, visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { startMailbox } from '../support/mailbox';
import { pdfPages } from '../support/pdf';
import { startServer, type TestServer } from '../support/server';

const CUSTOMER = 'Hausverwaltung Öztürk';

let server: TestServer;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
let business: Business;
let office: Device;
let tablet: Device;
let customerId: string;

const dialog = () => office.page.getByRole('dialog');
const press = (name: string | RegExp, scope: Pick<Locator, 'getByRole'> = office.page) =>
  scope.getByRole('button', { name, exact: true }).click();
const follow = (name: string | RegExp) => office.page.getByRole('main').getByRole('link', { name }).click();
const heading = (name: string | RegExp) => office.page.getByRole('heading', { level: 1, name }).waitFor();
const assertAccessible = async (name: string) => assert.equal(await inspect(office.page, name), []);
const invoiceNumbered = async (wanted: string) =>
  (await business.office.get('/invoices')).body.items.find(({ number }) => number === wanted);

/** Waits until a term of the page stands beside this amount. */
function shows(term: string, amount: string) {
  return office.page.locator(`main dt:text-is("${term}") + dd:text-is("${amount}")`).waitFor();
}

async function submit(name: string | RegExp, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields)) await dialog().getByLabel(label).fill(value);
  await press(name, dialog());
  await dialog().waitFor({ state: 'detached' });
}

async function newOrder(title: string, fields: object, statuses: string[]): Promise<string> {
  const created = await business.office.post('/work-orders', { customerId, title, ...fields });
  assert.is(created.status, 201, JSON.stringify(created.body));
  const { id } = created.body;
  let order = created.body;
  for (const to of statuses) {
    const moved = await business.office.post(`/work-orders/${id}/transition`, {
      baseVersion: order.version,
      to,
    });
    assert.is(moved.status, 200, JSON.stringify(moved.body));
    order = moved.body;
  }
  return id;
}

function completedOrder(title: string, unitPrice: string | null, vatPercent = '19') {
  const positions = [
    { kind: 'service', description: `${title}, flat rate`, quantity: 1, unitPrice, vatPercent },
  ];
  return newOrder(title, { positions }, ['planned', 'in_progress', 'completed']);
}

test.before(async () => {
  mailbox = await startMailbox();
  server = await startServer({ settings: mailbox.settings });
  business = await createBusiness(server);
  const company = `/companies/${COMPANY_ID}`;
  const { version: baseVersion } = (await business.admin.get(company)).body;
  await business.admin.patch(company, { baseVersion, vatId: 'DE123456789', iban: 'DE02120300000000202051' });
  const address = { street: 'Lindenstraße 12', postalCode: '04109', city: 'Leipzig' };
  const customer = { name: CUSTOMER, address, email: 'books@example.test' };
  customerId = (await business.office.post('/customers', customer)).body.id;
  office = await openDevice(server);
  tablet = await openDevice(server, { viewport: 'tablet' });
  await office.signIn(business.office);
});

test.after(async () => {
  try {
    await Promise.all([office?.close(), tablet?.close()]);
  } finally {
    await Promise.all([server?.stop(), mailbox?.stop()]);
  }
});

let orderId: string;

test('a milestone is reached offline, and the tile counts it once the tablet is back', async () => {
  const content = {
    assigneeIds: [business.tech.id],
    positions: [
      { kind: 'material', description: 'Heat pump', quantity: 1, unit: 'pc', unitPrice: '9200' },
      { kind: 'labour', description: 'Fitting', quantity: 10, unit: 'h', unitPrice: '80' },
    ],
    milestones: [{ title: 'Delivered', percent: '30' }],
  };
  orderId = await newOrder('New heating', content, ['planned', 'in_progress']);
  await tablet.signIn(business.tech);
  await tablet.precached();
  await tablet.goOffline();
  await visit(tablet.page, `/field/orders/${orderId}`);
  await press('Report: Delivered', tablet.page);
  await press('Report as reached', tablet.page);
  await indicator(tablet.page, 'Offline, 1 change waiting');

  const tile = office.page.getByRole('link', { name: /Ready for billing/ }).locator('strong');
  assert.is(await tile.innerText(), '0');
  await tablet.goOnline();
  await allSaved(tablet.page);
  await tile.getByText('1', { exact: true }).waitFor();
});

test('it is billed, and a part of the instalment is paid', async () => {
  await follow(/Ready for billing/);
  await office.page.getByRole('row', { name: /New heating.*Delivered.*€3,570\.00.*Ready/ }).waitFor();
  await assertAccessible('billing-list');
  await follow('New heating');
  await press('Mark as billed');
  await dialog().getByText('€3,570.00').waitFor();
  await assertAccessible('billing-issue');
  await submit('Issue the invoice', { 'Invoice number': 'A-1' });
  await heading('Instalment invoice A-1');

  await press('Enter a payment');
  await submit('Enter a payment', { Amount: '3000' });
  await shows('Outstanding', '€570.00');
  await assertAccessible('billing-invoice');
});

test('the order is completed, and the final invoice deducts what was paid on the instalment', async () => {
  const { page } = office;
  await follow(/New heating/);
  await page.getByRole('tab', { name: /Milestones & Billing/, selected: true }).waitFor();
  await page.getByRole('row', { name: /Working time 10:00 h 0:00 h/ }).waitFor();
  await page.getByRole('row', { name: /Heat pump 1\spc 0\spc/ }).waitFor();
  const { positions } = (await business.office.get(`/work-orders/${orderId}`)).body;
  const used = { id: randomUUID(), workOrderId: orderId, positionId: positions[0].id, quantity: '1' };
  const [result] = (await business.tech.sync([{ opType: 'material.record', payload: used }])).body.results;
  assert.is(result.status, 'applied', JSON.stringify(result));
  await page.getByRole('row', { name: /Heat pump 1\spc 1\spc/ }).waitFor();
  await press('Change status');
  await page.getByRole('menuitem', { name: 'Mark as completed' }).click();
  await shows('Ready for billing', '€8,330.00');
  await assertAccessible('billing-tab');

  await follow(/Final billing/);
  await shows('Gross', '€11,900.00');
  await shows('Received on A-1', '-€3,000.00');
  await shows('Payable', '€8,900.00');
  await assertAccessible('billing-draft');
  await press('Mark as billed');
  await submit('Issue the invoice', { 'Invoice number': 'S-1' });
  await heading('Final invoice S-1');
  await shows('Outstanding', '€8,900.00');

  const text = pdfPages(await downloaded(office.page, () => press('PDF'))).join(' ');
  assert.match(text, /11,900\.00.*A-1.*3,000\.00.*8,900\.00/);
  assert.is((await invoiceNumbered('A-1')).outstandingCents, 0);
});

test('a number is changed, though not to one that was given, and the correction is sent', async () => {
  await press('Change invoice number');
  await dialog().getByLabel('New invoice number').fill('A-1');
  await dialog().getByLabel('Reason').fill('Wrong range');
  await press('Change invoice number', dialog());
  await dialog().getByText(/A-1/).waitFor();
  await submit('Change invoice number', { 'New invoice number': 'S-2' });
  await heading('Final invoice S-2');

  await press('Send by e-mail: Corrected invoice S-2');
  await submit('Send');
  const [mail] = mailbox.received;
  assert.is(mail?.to?.[0]?.address, 'books@example.test');
  assert.match(pdfPages(new Uint8Array(mail?.attachments[0]?.content as ArrayBuffer)).join(' '), /S-2.*S-1/);
});

test('the header finds an invoice by the number that it had', async () => {
  const { page } = office;
  await visit(page, '/billing');
  await heading('Billing');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: /^Search customers/ }).fill('S-1');
  await page.getByRole('option', { name: /^S-2.*S-1.*Öztürk/ }).click();
  await heading('Final invoice S-2');
});

test('a draft is edited offline, where billing says that it needs the network', async () => {
  const { page } = office;
  await completedOrder('Leak', null);
  await office.precached();
  await visit(page, '/billing');
  await follow('Leak');
  await page.getByText('“Leak, flat rate” has no price.').waitFor();
  await office.goOffline();
  const price = page.getByLabel('Unit price: Leak, flat rate');
  await price.fill('15o');
  await price.press('Enter');
  await page.getByText('Please enter a number such as 2.5.').waitFor();
  await price.fill('150');
  await price.press('Enter');
  await press('Add a line');
  await submit('Save', { Description: 'Seal', 'Unit price': '50' });
  await press('Edit the terms');
  await submit('Save', { Discount: '10' });
  await shows('Gross', '€214.20');
  assert.ok(await page.getByRole('button', { name: 'Mark as billed (online only)' }).isDisabled());

  await office.goOnline();
  await allSaved(page);
  await press('Mark as billed');
  await submit('Issue the invoice', { 'Invoice number': 'R-1' });
  await heading('Invoice R-1');
  assert.is((await invoiceNumbered('R-1')).grossCents, 21_420);
});

test('a record is cancelled, and its work is billed again on a collective invoice', async () => {
  const { page } = office;
  await press('Cancel billing');
  await submit('Cancel billing', { Reason: 'Wanted on one invoice' });
  await page.getByText(/^Cancellation invoice /).waitFor();
  assert.is((await invoiceNumbered('R-1')).status, 'cancelled');
  await press('Bill again');
  await heading('Final billing');

  await completedOrder('Tap', '100');
  await visit(page, '/billing?tab=cancelled');
  await page.getByRole('row', { name: /R-1.*Wanted on one invoice/ }).waitFor();
  await page.getByRole('tab', { name: /^Open/ }).click();
  for (const name of [/Leak.*Ready/, /Tap.*Ready/]) await page.getByRole('row', { name }).waitFor();
  await page.getByText('Select all').click();
  await press('Collective invoice');
  await submit('Issue the invoice');
  await heading(/^Collective invoice /);
  await shows('Invoiced', '€333.20');
});

test('three are printed together', async () => {
  const { page } = office;
  await visit(page, '/billing?tab=billed');
  await page.getByLabel('Payment', { exact: true }).selectOption('Unpaid');
  await shows('Outstanding', '€9,233.20');
  await page.getByLabel('Filter billing records').fill('heating');
  await shows('Outstanding', '€8,900.00');
  await visit(page, '/billing?tab=billed');
  await page.getByRole('row', { name: /A-1.*On the final invoice/ }).waitFor();
  await page.getByText('Select all').click();
  await page.getByText('3 selected').waitFor();
  await press('Print');
  await page.getByRole('button', { name: 'Print', exact: true, disabled: false }).waitFor();
  await heading('Print view');
  const pages = pdfPages(await downloaded(office.page, () => press('Save as one PDF')));
  for (const title of [/Instalment invoice A-1/, /Corrected invoice S-2/, /Collective invoice/]) {
    assert.match(pages.join(' '), title);
  }
  await page.getByRole('img', { name: `Page ${pages.length} of ${pages.length}` }).waitFor();
  await assertAccessible('billing-print');
  const printed = pdfPages(await page.pdf({ preferCSSPageSize: true }));
  assert.equal(printed, Array(pages.length).fill(''), 'each sheet has one picture and nothing of the app');
});

test('the settings open the DATEV export, which takes each document once, and can leave one out', async () => {
  const { page } = office;
  const oddRate = await completedOrder('Old job', '100', '16');
  const [record] = (await business.office.get(`/billing?workOrderId=${oddRate}`)).body.items;
  await business.office.post(`/billing/${record.id}/billed`, { invoiceNumber: 'X-16' });
  await visit(page, '/billing');
  await press('DATEV export');
  await dialog().getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Consultant number').fill('29098');
  await page.getByLabel('Client number').fill('55003');
  await assertAccessible('billing-settings');
  await press('Save');

  await visit(page, '/billing');
  await press('DATEV export');
  await press('Book by hand: Invoice X-16', dialog());
  await dialog().getByRole('button', { name: 'Put back: Invoice X-16' }).waitFor();
  const batch = (
    await downloaded(office.page, () => press('Export: 5 documents, 1 payment', dialog()))
  ).toString('latin1');
  assert.match(batch, /^"EXTF".*;29098;55003;.*"A-1"/s);
  assert.not.match(batch, 'X-16');
  await dialog().getByText('Nothing is left to export in this period.').waitFor();
});

test('the VAT case is picked on a long draft, whose last line can be edited', async () => {
  const { page } = office;
  const positions = Array.from({ length: 40 }, (_, index) => ({
    description: `Module ${index + 1}`,
    quantity: 1,
    unitPrice: '10',
  }));
  const solar = await newOrder('Solar roof', { positions }, ['planned', 'in_progress', 'completed']);
  const [record] = (await business.office.get(`/billing?workOrderId=${solar}`)).body.items;
  await visit(page, `/billing/${record.id}`);
  await page.getByLabel('Unit price: Module 40').fill('110');
  await page.keyboard.press('Enter');
  await shows('Gross', '€595.00');
  async function pick(taxCase: string) {
    await press('Edit the terms');
    await dialog().getByLabel('VAT case').selectOption(taxCase);
    await submit('Save');
  }
  await pick('reverse_charge');
  await page.getByRole('row', { name: /Module 40.*§ 13b/ }).waitFor();
  await shows('Gross', '€500.00');
  await pick('small_business');
  await page.getByRole('row', { name: /Module 40.*§ 19/ }).waitFor();
  await pick('zero');
  await allSaved(page);
  await press('Mark as billed');
  await submit('Issue the invoice', { 'Invoice number': 'Z-1' });
  await heading('Invoice Z-1');
  assert.equal((await invoiceNumbered('Z-1')).vat, [
    { category: 'zero', percent: '0', netCents: 50_000, vatCents: 0 },
  ]);
});

test('the dialog names unused material, uncharged work and a mistyped cell, and asks for what is missing', async () => {
  const { page } = office;
  const positions = [
    { description: 'Service', quantity: 1, unitPrice: '100' },
    { id: randomUUID(), kind: 'material', description: 'Valve', quantity: 2, unitPrice: '20' },
    { description: 'Permit', quantity: 1, unitPrice: '30', vatPercent: '0', labourPercent: '0' },
  ];
  const fields = { positions, assigneeIds: [business.tech.id] };
  const workOrderId = await newOrder('Boiler', fields, ['planned', 'in_progress']);
  const fact = (opType: string, payload: object) => ({
    opType,
    payload: { id: randomUUID(), workOrderId, ...payload },
  });
  await business.tech.sync([
    fact('material.explain', { positionId: positions[1].id, reason: 'Old ones are fine' }),
    fact('material.record', { description: 'Clip', quantity: 3 }),
    { opType: 'workOrder.transition', payload: { id: workOrderId, from: 'in_progress', to: 'completed' } },
  ]);
  const [record] = (await business.office.get(`/billing?workOrderId=${workOrderId}`)).body.items;
  assert.equal(
    record.remarks.map(({ kind }) => kind),
    ['unused', 'uncharged'],
  );
  await visit(page, `/billing/${record.id}`);
  await page.getByRole('row', { name: /Valve.*2 not used.*Old ones are fine/ }).waitFor();
  await page.getByLabel('Unit price: Service').fill('90,,0');
  await page.reload();
  await press('Mark as billed');
  await dialog()
    .getByText(/“Service”.*“90,,0” is not saved/)
    .waitFor();
  await dialog().getByLabel('Reason for 0 % VAT').selectOption('pass_through');
  await press('Bill as ordered: Valve', dialog());
  await dialog().getByLabel('Labour share (§ 35a): Service').fill('50');
  await page.keyboard.press('Enter');
  await dialog().getByText('€59.50').waitFor();
  await assertAccessible('billing-questions');
  await allSaved(page);
  assert.ok(await dialog().getByRole('button', { name: 'Issue the invoice' }).isDisabled());
  await press('Discard the entry', dialog());
  await dialog().getByLabel('Invoice date').fill('31/12/2020');
  await dialog()
    .getByLabel(/^The date is right/)
    .check();
  await press('Issue the invoice', dialog());
  await dialog().getByText('Please fill this in.').waitFor();
  await dialog().getByLabel('This is meant').check();
  await submit('Issue the invoice', { 'Invoice number': 'B-1' });
  // (100 + 40) × 1.19 + 30
  assert.is((await invoiceNumbered('B-1')).grossCents, 19_660);
});

test.run();
