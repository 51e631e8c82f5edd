import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../support/billing';
import { bodyOf, clientAt } from '../support/client';
import { freshDatabase } from '../support/database';
import { HeadlessDevice } from '../support/engine';
import { apply, op } from '../support/operations';
import { pdfPages } from '../support/pdf';
import { startServer } from '../support/server';

const CROWD = 50;
let database;
let servers = [];
let business;
/** The office, at each of the two servers. */
let desks;

test.before(async () => {
  database = await freshDatabase({ postgres: true });
  const options = { database, clock: { now: () => new Date('2026-03-10T12:00:00Z') } };
  servers = [await startServer(options)];
  servers.push(await startServer(options));
  business = await createBillingBusiness(servers[0]);
  desks = servers.map(({ url }) => clientAt(url, business.office));
});
test.after(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await database.remove();
});

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('PDF, XML and API agree on every invoice of an order, whatever its prices, rates and payments', async () => {
  const { office, tech, newOrder, recordsOf, complete, bill, edit } = await createBillingBusiness(servers[0]);
  const decimal = (max, places) => fc.integer({ min: 1, max }).map((n) => (n / 10 ** places).toFixed(places));
  const position = fc.record({
    description: fc.constant('Work'),
    quantity: decimal(9999, 2),
    unitPrice: decimal(999_999, 3),
    vatPercent: fc.constantFrom('19', '7', '5.5'),
  });
  const cases = fc.record({
    positions: fc.array(position, { minLength: 2, maxLength: 5 }),
    percent: decimal(9000, 2),
    paidPercent: fc.integer({ min: 1, max: 100 }),
    discountPercent: fc.constantFrom(null, '2.5'),
  });
  const money = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'EUR' });

  async function assertAgreement({ id, invoice }) {
    const xml = String(await bodyOf(office.get(`/billing/${id}/xml`)));
    const text = pdfPages(await bodyOf(office.get(`/billing/${id}/pdf`))).join(' ');
    const amounts = {
      TaxBasisTotalAmount: invoice.netCents,
      GrandTotalAmount: invoice.grossCents,
      DuePayableAmount: invoice.dueCents,
    };
    const taxes = invoice.vat
      .filter(({ vatCents }) => vatCents)
      .map(({ vatCents }) => ['CalculatedAmount', vatCents]);
    for (const [element, cents] of [...Object.entries(amounts), ...taxes]) {
      assert.match(xml, `<ram:${element}>${(cents / 100).toFixed(2)}<`);
      assert.match(text, money.format(cents / 100));
    }
    for (const document of [xml, text]) assert.match(document, invoice.number);
  }

  const property = fc.asyncProperty(cases, async ({ positions, percent, paidPercent, discountPercent }) => {
    const order = await newOrder({ positions, milestones: [{ title: 'Start', percent }] });
    await bodyOf(tech.post(`/milestones/${order.milestones[0].id}/reach`, {}));
    const instalment = await bill((await recordsOf(order))[0]);
    const amountCents = Math.ceil((instalment.grossCents * paidPercent) / 100);
    await bodyOf(office.post('/payments', { invoiceId: instalment.invoiceId, amountCents }));
    const final = await bill(await edit(`/billing/${(await complete(order)).id}`, { discountPercent }));
    assert.is(instalment.grossCents + final.grossCents, final.invoice.grossCents);
    assert.is(final.invoice.dueCents, final.invoice.grossCents - amountCents);
    for (const record of [instalment, final]) await assertAgreement(record);
  });
  await fc.assert(property, { seed: 6, numRuns: 3, endOnFailure: true });
});

test('a milestone that two tablets report at once, to two servers, opens one record', async () => {
  const milestones = [20, 30, 50].map((percent) => ({ id: randomUUID(), title: 'Step', percent }));
  const order = await business.newOrder({ milestones });
  const tablets = [];
  for (const [index, client] of [business.tech, business.tech2].entries()) {
    const tablet = await (await new HeadlessDevice(clientAt(servers[index].url, client)).start()).sync();
    for (const { id } of index === 0 ? milestones : milestones.toReversed())
      await tablet.do('milestone.reach', { id });
    tablets.push(tablet);
  }
  for (const { engine } of await Promise.all(tablets.map((tablet) => tablet.sync()))) {
    const { waiting, refused } = engine.backlog();
    assert.equal([waiting, refused], [[], []]);
  }
  const records = await business.recordsOf(order);
  assert.equal(records.map(({ milestoneId }) => milestoneId).sort(), milestones.map(({ id }) => id).sort());
  assert.is(sum(records.map(({ netCents }) => netCents)), 100_000);
});

test('50 simultaneous billings on two servers get 50 numbers with no gap or double, beside some that fail', async () => {
  const { id: customerId } = await business.newCustomer();
  const orders = Array.from({ length: CROWD + 5 }, (_, index) => {
    const id = randomUUID();
    const positions = [{ description: 'Work', quantity: 1, unitPrice: index % 11 === 0 ? null : '100' }];
    return [
      op('workOrder.create', { id, customerId, title: 'Leak', positions, assigneeIds: [business.tech.id] }),
      op('workOrder.transition', { id, from: 'planned', to: 'in_progress' }),
      op('workOrder.transition', { id, from: 'in_progress', to: 'completed' }),
    ];
  });
  await apply(business.office, ...orders.flat());
  const list = async (status) =>
    (await bodyOf(business.office.get(`/billing?customerId=${customerId}&status=${status}&limit=200`))).items;

  // Each record is billed at both desks, and only one of them may succeed.
  const records = await list('open');
  const answers = await Promise.all(
    records.flatMap(({ id }) => desks.map((desk) => desk.post(`/billing/${id}/billed`, {}))),
  );
  const numbersOf = (billed) => billed.map(({ invoiceNumber }) => invoiceNumber).sort();
  const expected = Array.from(
    { length: CROWD },
    (_, index) => `R-2026-${String(index + 1).padStart(4, '0')}`,
  );
  assert.equal(numbersOf(answers.flatMap(({ status, body }) => (status === 200 ? body : []))), expected);
  assert.equal(numbersOf(await list('billed')), expected);
  assert.equal(new Set(answers.map(({ status }) => status)), new Set([200, 422]));
  assert.is((await list('open')).length, 5);
});

test.run();
