import { randomUUID } from 'node:crypto';
import { routes } from '@kladde/server/app/areas';
import { modules } from '@kladde/shared/base/rights';
import { BILLING_SETTINGS_ID } from '@kladde/shared/billing/settings';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { address, createBillingBusiness } from '../support/billing';
import { bodyOf } from '../support/client';
import { HeadlessDevice } from '../support/engine';
import { includes } from '../support/includes';
import { apply, op, PlainReplica, push } from '../support/operations';
import { pdfPages, pdfPictures } from '../support/pdf';
import { startServer } from '../support/server';

const SETTINGS = `/billing-settings/${BILLING_SETTINGS_ID}`;
let now = '2026-03-10T12:00:00.000Z';
let server;
let business;
let office;
let tech;

test.before(async () => {
  server = await startServer({
    settings: { logLevel: 'error' },
    clock: { now: () => new Date(now) },
  });
  business = await createBillingBusiness(server);
  ({ office, tech } = business);
});
test.after(() => server?.stop());

const read = (path) => bodyOf(office.get(path));
const post = (path, body = {}) => bodyOf(office.post(path, body));
const idsIn = async (path) => (await read(path)).items.map(({ id }) => id);
const printed = async (path) => pdfPages(await read(path)).join(' ');
const xmlOf = async ({ id }) => String(await read(`/billing/${id}/xml`));
const openRecord = async (fields) => business.complete(await business.newOrder(fields));

async function outcome(request) {
  const { status, body } = await request;
  return [status, body.error?.code, body.error?.details?.reason].filter(Boolean).join(' ');
}

test('an instalment is billed and partly paid, falls overdue, and the final invoice deducts what was paid', async () => {
  const order = await business.newOrder({ milestones: [{ title: 'Pipes laid', percent: 30 }] });
  assert.equal(await business.recordsOf(order), []);
  await bodyOf(tech.post(`/milestones/${order.milestones[0].id}/reach`, {}));
  const [open] = await business.recordsOf(order, 'open');
  assert.equal(
    [open.kind, open.invoiceNumber, open.netCents, open.vatCents, open.grossCents, open.missing],
    ['instalment', null, 30_000, 5700, 35_700, []],
  );
  const repeated = { clientOpId: randomUUID() };
  const { status, invoiceNumber, invoice } = await business.bill(open, repeated);
  assert.equal([status, invoiceNumber, invoice.dueOn], ['billed', 'R-2026-0001', '2026-03-24']);
  assert.is((await business.bill(open, repeated)).invoiceNumber, invoiceNumber);
  assert.is(await outcome(office.post(`/billing/${open.id}/billed`)), '422 blocked billing_status');

  const mistaken = await post('/payments', { invoiceId: invoice.id, amountCents: 35_700 });
  assert.is((await read(`/invoices/${invoice.id}`)).state, 'paid');
  await bodyOf(office.delete(`/payments/${mistaken.id}`, { baseVersion: mistaken.version }));
  const payment = await post('/payments', { invoiceId: invoice.id, amountCents: 1190 });
  await business.edit(`/payments/${payment.id}`, { amountCents: 11_900 });
  const tomorrow = { invoiceId: invoice.id, amountCents: 1, paidOn: '2026-03-11' };
  assert.is(await outcome(office.post('/payments', tomorrow)), '422 invalid');
  assert.equal(await idsIn('/billing?overdue=true'), []);
  // Just after midnight in Berlin.
  now = '2026-03-24T23:30:00.000Z';
  assert.equal(await idsIn('/billing?overdue=true'), [open.id]);
  const [late] = (await read('/invoices?overdue=true')).items;
  assert.equal([late.id, late.state, late.outstandingCents], [invoice.id, 'overdue', 23_800]);

  const final = await business.bill(await business.complete(order));
  assert.equal(
    [final.grossCents, final.invoice.kind, final.invoice.grossCents, final.invoice.dueCents],
    [83_300, 'final', 119_000, 107_100],
  );
  assert.equal(await idsIn('/invoices?overdue=true'), []);
  includes(await printed(`/billing/${final.id}/pdf`), 'R-2026-0001', '€1,190.00', '€119.00', '€1,071.00');
  includes(await xmlOf(final), 'TotalPrepaidAmount>119.00<', 'DuePayableAmount>1071.00<');
});

test('an open record is a draft: it follows the recorded work, takes edits, and names what is missing', async () => {
  const customer = await business.newCustomer({ address: null });
  const order = await business.newOrder({
    customerId: customer.id,
    positions: [
      { description: 'Service', quantity: 1, unitPrice: '200' },
      { kind: 'labour', description: 'Labour', quantity: 1, unit: 'h', billedBy: 'recorded' },
    ],
  });
  const workOrderId = order.id;
  const time = { workOrderId, userId: tech.id, kind: 'work' };
  await post('/time-entries', {
    ...time,
    startedAt: '2026-03-09T08:00:00Z',
    endedAt: '2026-03-09T09:20:00Z',
  });
  const { id, missing } = await business.complete(order);
  const path = `/billing/${id}`;
  assert.equal(
    missing.map((problem) => problem.path),
    ['buyer.address', 'lines.1.unitPrice'],
  );
  const refused = await office.post(`${path}/billed`, {});
  assert.is(await outcome(refused), '422 blocked incomplete');
  includes(refused.body.error.message, 'address of the invoice recipient', 'has no price');
  assert.is(await outcome(office.get(`${path}/xml`)), '422 blocked no_invoice');

  await business.edit(`/customers/${customer.id}`, { address });
  await business.edit(SETTINGS, { labourRate: '60' });
  const rounded = await business.edit(path, { roundingMinutes: 30, discountPercent: 10 });
  assert.equal([rounded.netCents, rounded.missing], [26_100, []]);
  assert.is(await outcome(office.patch(path, { baseVersion: 1, discountPercent: 5 })), '409 conflict');

  const line = `${path}/lines/${rounded.lines[0].key}`;
  assert.is((await post(line, { quantity: 2 })).netCents, 44_100);
  assert.is(await outcome(office.post(line, { quantity: 'two' })), '422 invalid');
  assert.is(await outcome(office.post(`${path}/lines/${randomUUID()}`, { quantity: 1 })), '422 invalid');
  assert.is((await bodyOf(office.delete(line))).netCents, 26_100);
  const added = await post(`${path}/lines`, { description: 'Disposal', unitPrice: '10', vatPercent: 7 });
  assert.equal([added.netCents, added.vatCents], [27_000, 4959 + 63]);

  const outdated = office.post(`${path}/billed`, { seenGrossCents: rounded.grossCents });
  assert.is(await outcome(outdated), '409 conflict amount_changed');
  await business.bill(added, { seenGrossCents: added.grossCents });
  assert.is(await outcome(office.post(line, { quantity: 3 })), '422 blocked billing_status');
});

test('a draft whose amounts are past every limit says so, and the list still answers', async () => {
  const most = '999999999';
  const order = await business.newOrder({
    positions: [{ description: 'Slip', quantity: most, unitPrice: most }],
  });
  const { id, missing } = await business.complete(order);
  includes(missing[0].message, 'too large');
  assert.is(await outcome(office.post(`/billing/${id}/billed`, {})), '422 blocked incomplete');

  const material = {
    workOrderId: order.id,
    positionId: order.positions[0].id,
    quantity: most,
    reason: 'Slip',
  };
  await business.edit(`/positions/${order.positions[0].id}`, { billedBy: 'recorded' });
  await apply(tech, ...[1, 2].map(() => op('material.record', { ...material, id: randomUUID() })));
  const [draft] = await business.recordsOf(order);
  assert.is(draft.missing[0].path, 'lines.0.quantity');
  const mended = await post(`/billing/${id}/lines/${draft.lines[0].key}`, { quantity: 1, unitPrice: 5 });
  assert.is((await business.bill(mended)).netCents, 500);
});

test('a billed record, its PDF and its XML keep their bytes when order, customer, company and logo change', async () => {
  const { admin } = business;
  async function setLogo(width) {
    const bytes = await sharp({ create: { width, height: 30, channels: 3, background: '#47a' } })
      .jpeg()
      .toBuffer();
    const { clientId } = await bodyOf(admin.upload({ bytes }));
    await bodyOf(admin.post(`/companies/${COMPANY_ID}/logo`, { clientId }));
  }
  await setLogo(90);
  const order = await business.newOrder();
  const { id } = await business.bill(await business.complete(order));
  const all = () => Promise.all(['', '/pdf', '/xml'].map((file) => read(`/billing/${id}${file}`)));
  const [record, pdf, xml] = await all();
  assert.equal(pdfPictures(pdf), ['90x30']);

  await business.edit(`/customers/${order.customerId}`, {
    name: 'Other',
    address: { ...address, city: 'Fulda' },
  });
  const heir = await business.newCustomer({ name: 'Heir' });
  await post(`/customers/${order.customerId}/merge`, { intoId: heir.id, confirm: true });
  await business.edit(`/work-orders/${order.id}`, { title: 'Other', reference: 'Other' });
  await business.edit(`/positions/${order.positions[0].id}`, { description: 'Other', unitPrice: '1' });
  await business.editCompany({ bankName: 'Other' });
  await business.edit(SETTINGS, { closing: 'Other' });
  await setLogo(60);
  await server.services.jobs.idle();

  const [recordNow, pdfNow, xmlNow] = await all();
  assert.is(JSON.stringify(recordNow), JSON.stringify(record));
  assert.ok(pdfNow.equals(pdf) && xmlNow.equals(xml));
  assert.equal(await idsIn(`/billing?customerId=${heir.id}`), [id]);
  assert.equal(await idsIn(`/invoices?customerId=${heir.id}`), [record.invoiceId]);
  await bodyOf(admin.post(`/companies/${COMPANY_ID}/logo`, { clientId: null }));
});

test('a new number is a correction and cancelling a cancellation, the old documents stay, and no number returns', async () => {
  const order = await business.newOrder();
  const { id } = await business.bill(await business.complete(order), { invoiceNumber: 'A/1' });
  const path = `/billing/${id}`;
  const original = await read(`${path}/pdf`);
  assert.is(await outcome(office.post(`${path}/invoice-number`, { invoiceNumber: 'A/2' })), '422 invalid');
  const twoLines = { invoiceNumber: 'A\n2', reason: 'Typo' };
  assert.is(await outcome(office.post(`${path}/invoice-number`, twoLines)), '422 invalid');
  const changed = await post(`${path}/invoice-number`, { invoiceNumber: 'A/2', reason: 'Typo' });
  assert.equal([changed.status, changed.invoiceNumber], ['billed', 'A/2']);
  includes(await xmlOf(changed), '<ram:ID>A/2<', 'TypeCode>384<', 'IssuerAssignedID>A/1<');

  assert.is(await outcome(office.post(`${path}/cancel`, {})), '422 invalid');
  const { status, invoice } = await post(`${path}/cancel`, { reason: 'Wrong recipient' });
  assert.equal(
    [status, invoice.state, ...invoice.documents.map(({ kind }) => kind)],
    ['cancelled', 'cancelled', 'invoice', 'correction', 'cancellation'],
  );
  includes(await printed(`${path}/pdf`), 'Cancellation', 'A/2', 'Wrong recipient');
  assert.ok(original.equals(await read(`/invoice-documents/${invoice.documents[0].id}/pdf`)));
  assert.is(await outcome(office.post(`${path}/cancel`, { reason: 'Again' })), '422 blocked billing_status');
  assert.equal(await idsIn(`/billing?status=cancelled&q=${order.number}`), [id]);

  const { reopenedAsId } = await post(`${path}/reopen`);
  for (const { number: invoiceNumber } of invoice.documents) {
    const again = office.post(`/billing/${reopenedAsId}/billed`, { invoiceNumber });
    assert.is(await outcome(again), '409 conflict number_taken');
  }
  assert.is((await business.bill({ id: reopenedAsId })).grossCents, 119_000);
});

test('an invoice is found by every number that it had, by those who may bill, and capitals make no new number', async () => {
  const record = await business.bill(await openRecord(), { invoiceNumber: 'Alt-70418' });
  await post(`/billing/${record.id}/invoice-number`, { invoiceNumber: 'NEU-2031-5522', reason: 'Range' });
  const found = async (client, q) =>
    (await bodyOf(client.get(`/search?q=${q}`))).items.map(({ type, id, title }) => [type, id, title]);
  for (const q of ['NEU-2031-5522', '20315522', 'alt 70418'])
    assert.equal(await found(office, q), [['invoice', record.invoiceId, 'NEU-2031-5522']], q);
  assert.equal(await found(tech, '5522'), []);
  await business.editCompany({ modules: modules.filter((module) => module !== 'billing') });
  assert.equal(await found(office, '5522'), []);
  await business.editCompany({ modules });

  const again = office.post(`/billing/${record.id}/invoice-number`, {
    invoiceNumber: 'ALT-70418',
    reason: 'Back',
  });
  assert.is(await outcome(again), '409 conflict number_taken');
});

test('a record that is invoiced elsewhere prints as a sheet, and a collective invoice prints once', async () => {
  const withoutAddress = await business.newCustomer({ address: null });
  const elsewhere = await business.bill(await openRecord({ customerId: withoutAddress.id }), {
    external: true,
    invoiceNumber: 'X-77',
  });
  assert.is(elsewhere.invoice.state, 'external');
  assert.is(await outcome(office.get(`/billing/${elsewhere.id}/xml`)), '422 blocked no_invoice');

  const { id: customerId } = await business.newCustomer();
  const records = [await openRecord({ customerId }), await openRecord({ customerId, title: 'Drain' })];
  const billingRecordIds = records.map(({ id }) => id);
  const collective = await post('/invoices', { billingRecordIds });
  assert.equal([collective.kind, collective.dueCents], ['collective', 238_000]);
  assert.is((await read(`/billing/${records[1].id}`)).orderTitle, 'Drain');

  const draft = await openRecord();
  const pages = pdfPages(await read(`/billing/print?ids=${[elsewhere.id, ...billingRecordIds, draft.id]}`));
  assert.is(pages.length, 3);
  includes(pages[0], 'X-77', 'not an invoice');
  includes(pages[1], collective.number, 'Drain', '€2,380.00');
  includes(pages[2], draft.orderNumber, 'not an invoice');
  assert.is(await outcome(office.get(`/billing/print?ids=${randomUUID()}`)), '404 not_found');
});

test('field failure 17: work on an order that was billed meanwhile is kept and flagged, and the office is told', async () => {
  now = '2026-03-30T12:00:00.000Z';
  const positions = [
    { kind: 'labour', description: 'Labour', quantity: 2, unitPrice: '60', billedBy: 'recorded' },
  ];
  const order = await business.newOrder({ positions, milestones: [{ title: 'Half way', percent: 50 }] });
  const workOrderId = order.id;
  const tablet = await (await new HeadlessDevice(tech).start()).sync();
  const [sessionId, reportId] = [randomUUID(), randomUUID()];
  async function at(time, opType, payload) {
    tablet.clockError = Date.parse(`2026-03-30T${time}:00Z`) - Date.now();
    await tablet.do(opType, payload);
  }
  await at('08:00', 'session.start', { id: sessionId, workOrderId, kind: 'work' });
  await at('09:30', 'session.stop', { id: sessionId });
  await at('09:31', 'photo.attach', { id: randomUUID(), workOrderId, clientId: randomUUID() });
  await at('09:32', 'material.record', { id: randomUUID(), workOrderId, description: 'Valve', quantity: 1 });
  await at('09:33', 'milestone.reach', { id: order.milestones[0].id });
  await at('09:34', 'report.create', { id: reportId, workOrderId, kind: 'daily' });
  await at('09:35', 'report.approve', {
    id: reportId,
    signerName: 'Ms Lindner',
    signatureClientId: randomUUID(),
  });

  const colleague = { workOrderId, userId: business.tech2.id, kind: 'work' };
  await post('/time-entries', {
    ...colleague,
    startedAt: '2026-03-30T06:00:00Z',
    endedAt: '2026-03-30T08:00:00Z',
  });
  const billed = await business.bill(await business.complete(order));
  tablet.clockError = Date.parse(now) - Date.now();
  const { waiting, refused } = (await tablet.sync()).engine.backlog();
  assert.equal([waiting, refused], [[], []]);

  const { timeEntries, materials, photos, reports } = await read(`/work-orders/${workOrderId}`);
  const ownTime = timeEntries.filter(({ userId }) => userId === tech.id);
  assert.equal(
    [...ownTime, ...materials, ...photos, ...reports].map(({ late }) => late),
    [true, true, true, true],
  );
  assert.is(reports[0].signerName, 'Ms Lindner');
  const bell = (await read('/notifications')).items;
  assert.ok(bell.some(({ kind, recordId }) => kind === 'lateWork' && recordId === workOrderId));

  assert.equal(await business.recordsOf(order, 'billed'), [billed]);
  const open = await business.recordsOf(order, 'open');
  assert.equal(
    open.map(({ kind, lines }) => [kind, ...lines.map((line) => `${line.quantity} ${line.description}`)]),
    [['supplementary', '1.5 Labour', '1 Valve']],
  );
  assert.equal(new Set(open[0].entryIds), new Set([ownTime[0].id, materials[0].id]));
});

test('billing reaches no technician and no other business, and with the module off nobody', async () => {
  const [{ id, invoiceId, invoice }] = (await read('/billing?status=billed')).items;
  const guarded = routes.filter(({ path }) => /^\/(billing|invoice|payments|datev)/.test(path));
  assert.ok(guarded.length >= 25);
  async function outcomesFor(client) {
    const calls = guarded.map(({ method, path }) =>
      outcome(client[method.toLowerCase()](path.replace(/:\w+/g, id))),
    );
    return [...new Set(await Promise.all(calls))];
  }
  assert.equal(await outcomesFor(tech), ['403 forbidden']);
  const [cancelling] = await push(tech, op('billing.cancel', { id, reason: 'No' }));
  assert.is(cancelling.error.code, 'forbidden');
  const [technicians, offices] = await Promise.all(
    [tech, office].map((client) => new PlainReplica(client).pull()),
  );
  assert.match(JSON.stringify(offices), /"billingRecords".*Cents/);
  assert.not.match(
    JSON.stringify(technicians),
    /"(billing\w+|invoices|invoiceDocuments|payments)"|Cents"|Price"/,
  );

  const stranger = (await createBillingBusiness(server)).office;
  for (const path of [
    `/billing/${id}`,
    `/billing/${id}/pdf`,
    `/invoices/${invoiceId}`,
    `/invoice-documents/${invoice.documentId}/xml`,
  ]) {
    assert.is(await outcome(stranger.get(path)), '404 not_found', path);
  }
  assert.is(await outcome(stranger.post('/payments', { invoiceId, amountCents: 1 })), '404 not_found');
  assert.equal((await bodyOf(stranger.get('/billing'))).items, []);

  const order = await business.newOrder({ milestones: [{ title: 'Start', percent: 10 }] });
  await business.editCompany({ modules: modules.filter((module) => module !== 'billing') });
  assert.equal(await outcomesFor(office), ['403 module_disabled']);
  await bodyOf(tech.post(`/milestones/${order.milestones[0].id}/reach`, {}));
  await business.editCompany({ modules });
  assert.is((await business.recordsOf(order, 'open')).length, 1);
});

test.run();
