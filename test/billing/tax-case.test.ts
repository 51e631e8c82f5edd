import { randomUUID } from 'node:crypto';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { address, item, newBusiness, refusalOf, to } from '../support/memory-business';

const builder = { kind: 'business', constructionCertificateUntil: '2026-12-31' };
const shares = ({ vat }) => vat.map(({ category, netCents, vatCents }) => [category, netCents, vatCents]);

/** Gives a function that sets terms on the completed order's record and bills it. */
async function completed(customer, positions, siteAddress?) {
  const [customerId, siteId] = [randomUUID(), siteAddress ? randomUUID() : null];
  const { run, order } = await newBusiness();
  await run('customer.create', { id: customerId, name: 'Alpen Bau', address, ...customer });
  if (siteId) await run('site.create', { id: siteId, customerId, name: 'Hall', address: siteAddress });
  const job = await order(positions, [], { customerId, siteId });
  await job.move('completed');
  return async (terms = {}) => {
    await run('billing.update', { id: (await job.open())[0].id, changes: to(terms) });
    return job.bill();
  };
}

test('a fee at 0 % is not issued until it has its reason, and is no photovoltaic supply', async () => {
  const bill = await completed({}, [item(500), item(85, { vatPercent: 0 })]);
  assert.equal((await refusalOf(bill())).details.paths, ['lines.1.taxCategory']);
  const invoice = await bill({ zeroRateReason: 'pass_through' });
  assert.equal(shares(invoice), [
    ['standard', 50_000, 9500],
    ['pass_through', 8500, 0],
  ]);
  assert.not.match(invoiceXml(invoice.content), '§ 12');
});

test('reverse charge follows the place of the work, and cites § 13b only in Germany', async () => {
  const within = (country) => ({ ...address, country });
  const austrian = { vatId: 'ATU12345675', address: within('Österreich') };
  const places = [
    [builder, undefined, {}, 'reverse_charge'],
    [{ ...builder, ...austrian }, undefined, {}, 'reverse_charge_abroad'],
    [austrian, undefined, { taxCategory: 'reverse_charge' }, 'reverse_charge_abroad'],
    [{ ...builder, ...austrian }, address, {}, 'reverse_charge'],
    [{ ...builder, vatId: 'DE811111110' }, within('AT'), {}, 'reverse_charge_abroad'],
    [builder, within('Schweiz'), {}, 'not_taxable'],
  ];
  for (const [customer, site, terms, category] of places) {
    const invoice = await (await completed(customer, [item(100)], site))(terms);
    assert.equal(shares(invoice), [[category, 10_000, 0]]);
    assert.is(invoiceXml(invoice.content).includes('§ 13b'), category === 'reverse_charge');
  }
});

test('on a collective invoice, a record with no order has its own date, and not the site of an order', async () => {
  const { run, order, invoiceOf, setDay, customerId } = await newBusiness();
  const [siteId, id] = [randomUUID(), randomUUID()];
  await run('site.create', { id: siteId, customerId, name: 'Bakery', address });
  const job = await order([item(100)], [], { siteId });
  await job.move('completed');
  setDay('2026-03-20');
  await run('billing.create', {
    id,
    customerId,
    title: 'Counter sale',
    lines: [{ description: 'Seal', unitPrice: 5 }],
  });
  await run('invoice.issue', { id: randomUUID(), billingRecordIds: [(await job.open())[0].id, id] });
  const xml = invoiceXml((await invoiceOf(id)).content);
  assert.match(xml, /Bath\nSite: Bakery.*\nService period: 10\/03\/2026</);
  assert.match(xml, '>Counter sale\nService period: 20/03/2026<');
  assert.not.match(xml, /ShipToTradeParty|SellerOrderReferencedDocument/);
});

test.run();
