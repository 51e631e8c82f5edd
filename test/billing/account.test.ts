import { randomUUID } from 'node:crypto';
import { outstandingCents, paymentStateOf } from '@kladde/shared/billing/account/balance';
import { readAccount } from '@kladde/shared/billing/account/statement';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { creditableLines } from '@kladde/shared/billing/shares/discounts';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { address, item, newBusiness, refusalOf, to } from '../support/memory-business';

async function withAccount(customer = {}) {
  const business = await newBusiness(customer);
  const { tx, run, order, invoiceOf, customerId } = business;
  const account = (id = customerId) => readAccount(tx, id, '2026-03-10');
  return {
    ...business,
    account,
    async billed(price, fields = {}) {
      const job = await order([item(price)], [], fields);
      await job.move('completed');
      return { job, invoice: await job.bill() };
    },
    async cancelAndReopen({ recordId: id }) {
      await run('billing.cancel', { id, reason: 'Wrong' });
      await run('billing.reopen', { id });
      return (await tx.billingRecords.require(id)).reopenedAsId;
    },
    /** What the XML of an invoice's latest document asks for, what the page says is open, and the balance. */
    async demands({ recordId }) {
      const invoice = await invoiceOf(recordId);
      const [, due] = /DuePayableAmount>([^<]+)</.exec(invoiceXml(invoice.content));
      const { openCents, items } = await account();
      assert.is(items.at(-1).balanceCents, openCents);
      return [due, outstandingCents(invoice), openCents];
    },
    async credit({ id: invoiceId }, ...lines) {
      const id = randomUUID();
      await run('invoice.credit', { id, invoiceId, reason: 'Scratched', lines });
      return id;
    },
  };
}

const part = ({ id }, amountCents, cashDiscountCents = 0) => ({
  invoiceId: id,
  amountCents,
  cashDiscountCents,
});

test('an invoice that is paid, cancelled and billed again asks for nothing', async () => {
  const { billed, pay, cancelAndReopen, demands, account } = await withAccount();
  const { job, invoice } = await billed(500);
  await pay(invoice, 59_500);
  await cancelAndReopen(invoice);
  assert.is((await account()).openCents, -59_500);
  const again = await job.bill();
  assert.equal(await demands(again), ['0.00', 0, 0]);
  assert.equal(again.content.prepaid, [
    { kind: 'payment', cents: 59_500, day: '2026-03-10', number: 'R-2026-0001' },
  ]);
});

test('billed again for less, the cash discount shrinks with it and the letter states the credit', async () => {
  const { billed, pay, run, cancelAndReopen, demands } = await withAccount();
  const { job, invoice } = await billed(500);
  await pay(invoice, 58_310, { cashDiscountCents: 1190 });
  await run('billing.update', { id: await cancelAndReopen(invoice), changes: to({ discountPercent: 10 }) });
  // 535.50 less 2 % is 524.79, of 583.10 paid.
  assert.equal(await demands(await job.bill()), ['-58.31', -5831, -5831]);
});

test('a final invoice that is billed again deducts the instalment and what was paid on itself', async () => {
  const { order, pay, cancelAndReopen, demands } = await withAccount();
  const job = await order([item(6500)], [{ amountCents: 200_000 }]);
  await job.reach(0);
  await pay(await job.bill(), 200_000);
  await job.move('completed');
  const final = await job.bill();
  assert.equal(await demands(final), ['5735.00', 573_500, 573_500]);
  await pay(final, 100_000);
  await cancelAndReopen(final);
  assert.equal(await demands(await job.bill()), ['4735.00', 473_500, 473_500]);
});

test('the money of a cancelled instalment pays the next one as far as needed, and the final invoice the rest', async () => {
  const { order, pay, run, demands } = await withAccount();
  const job = await order([item(1000)], [{ percent: 50 }, { percent: 10 }]);
  await job.reach(0);
  const first = await job.bill();
  await pay(first, 59_500);
  await run('billing.cancel', { id: first.recordId, reason: 'Too early' });
  await job.reach(1);
  assert.equal(await demands(await job.bill()), ['0.00', 0, -47_600]);
  await job.move('completed');
  assert.equal(await demands(await job.bill()), ['595.00', 59_500, 59_500]);
});

test('a new number asks only for what is open, after payments, credit notes and a final invoice', async () => {
  const { billed, order, pay, run, credit, demands } = await withAccount();
  const renumber = ({ recordId: id }, invoiceNumber) =>
    run('billing.changeNumber', { id, invoiceNumber, reason: 'Range' });
  const { invoice } = await billed(500);
  await pay(invoice, 40_000);
  await credit(invoice, { description: 'Goodwill', unitPrice: 100 });
  await renumber(invoice, 'A-1');
  assert.equal(await demands(invoice), ['76.00', 7600, 7600]);

  const job = await order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  const instalment = await job.bill();
  await job.move('completed');
  await job.bill();
  await renumber(instalment, 'A-2');
  assert.equal(await demands(instalment), ['0.00', 0, 7600 + 119_000]);
});

async function afterInstalment(edit, editFinal = {}) {
  const business = await withAccount();
  const job = await business.order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  await edit(business.run, (await job.open())[0]);
  const instalment = await job.bill();
  if (instalment.dueCents > 0) await business.pay(instalment, instalment.dueCents);
  await job.move('completed');
  await business.run('billing.update', { id: (await job.open())[0].id, changes: to(editFinal) });
  const final = await job.bill();
  return { final, amounts: [instalment.dueCents, final.grossCents, (await business.demands(final))[0]] };
}
const addScaffolding = (run, { id }) =>
  run('billingLine.add', { id: randomUUID(), billingRecordId: id, description: 'Gerüst', unitPrice: 300 });
const setting =
  (fields) =>
  (run, { id }) =>
    run('billing.update', { id, changes: to(fields) });

test('a line that was added to an instalment stands on the final invoice', async () => {
  const { final, amounts } = await afterInstalment(addScaffolding);
  assert.equal(amounts, [95_200, 154_700, '595.00']);
  assert.is(final.content.lines.at(-1).description, 'Gerüst');
});

test('what an instalment took off stays off, and no part of the job is discounted twice', async () => {
  const tenOff = setting({ discountPercent: 10 });
  assert.equal((await afterInstalment(tenOff)).amounts, [53_550, 113_050, '595.00']);
  assert.equal((await afterInstalment(tenOff, { discountPercent: 10 })).amounts, [53_550, 107_100, '535.50']);
  assert.equal((await afterInstalment(tenOff, { discountPercent: 4 })).amounts, [53_550, 110_670, '571.20']);
  assert.equal((await afterInstalment(setting({ warranty: true }))).amounts, [0, 59_500, '595.00']);
});

test('another price on an instalment changes the advance, and not the job', async () => {
  const lower = (run, { id, lines }) =>
    run('billingLine.edit', { billingRecordId: id, key: lines[0].key, changes: to({ unitPrice: 400 }) });
  assert.equal((await afterInstalment(lower)).amounts, [47_600, 119_000, '714.00']);
});

test('the lines of an instalment that went with the final invoice survive its cancellation', async () => {
  const { order, run, invoiceOf, cancelAndReopen } = await withAccount();
  const job = await order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  await addScaffolding(run, (await job.open())[0]);
  await job.move('completed');
  const { id } = (await job.open()).at(-1);
  await run('billing.markBilled', { id });
  assert.is((await invoiceOf(id)).dueCents, 154_700);
  await cancelAndReopen({ recordId: id });
  assert.is((await job.bill()).dueCents, 154_700);
});

test('what was overpaid on an instalment counts once, also if it is chosen as a credit', async () => {
  const { order, pay, demands } = await withAccount();
  const job = await order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  const instalment = await job.bill();
  await pay(instalment, 70_000);
  await job.move('completed');
  const final = await job.bill({ creditInvoiceIds: [instalment.id] });
  assert.equal(await demands(final), ['490.00', 49_000, 49_000]);
});

test('of several cancelled invoices, the oldest gives its money first', async () => {
  const { order, pay, run } = await withAccount();
  const job = await order([item(1000)], Array(5).fill({ percent: 10 }));
  const paid = [];
  for (const index of [0, 1, 2, 3]) {
    await job.reach(index);
    paid.push(await job.bill());
    await pay(paid[index], 4000);
  }
  for (const { recordId: id } of paid) await run('billing.cancel', { id, reason: 'Too early' });
  await job.reach(4);
  assert.equal(
    (await job.bill()).content.prepaid.map(({ number, cents }) => `${number} ${cents}`),
    ['R-2026-0001 4000', 'R-2026-0002 4000', 'R-2026-0003 3900'],
  );
});

test('a final invoice under warranty charges nothing, whatever was discounted or credited before', async () => {
  const { order, run, credit, cancelAndReopen } = await withAccount();
  const job = await order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  await setting({ discountPercent: 10 })(run, (await job.open())[0]);
  await job.bill();
  await job.move('completed');
  const final = await job.bill();
  await credit(final, { description: 'Scratch', unitPrice: 100 });
  await setting({ discountPercent: 10, warranty: true })(run, { id: await cancelAndReopen(final) });
  assert.is((await job.bill()).grossCents, 0);
});

/** An order whose final record is billed at 10 % off, along with another. A change order of 200 € has come since. */
async function withLateWork() {
  const business = await withAccount();
  const { order, run } = business;
  const jobs = [await order([item(1000)]), await order([item(100)])];
  for (const job of jobs) await job.move('completed');
  const [job] = jobs;
  const billingRecordIds = await Promise.all(jobs.map(async (each) => (await each.open())[0].id));
  await setting({ discountPercent: 10 })(run, { id: billingRecordIds[0] });
  await run('invoice.issue', { id: randomUUID(), billingRecordIds });
  const id = randomUUID();
  await run('changeOrder.create', {
    id,
    workOrderId: job.workOrderId,
    title: 'More',
    positions: [item(200)],
  });
  await run('changeOrder.decide', { id, status: 'accepted' });
  return { run, job, late: (await job.open())[0], otherId: billingRecordIds[1] };
}

test('a supplementary record returns with its own discount when the order is completed again', async () => {
  for (const [discountPercent, netCents] of [
    [5, 19_000],
    [null, 20_000],
  ]) {
    const { run, job, late } = await withLateWork();
    await setting({ discountPercent })(run, late);
    await job.move('in_progress');
    await job.move('completed');
    assert.is((await job.bill()).netCents, netCents);
  }
});

test('a final record that takes in the work of a withdrawn supplementary one takes its lines too', async () => {
  const { run, job, late, otherId } = await withLateWork();
  await addScaffolding(run, late);
  await job.move('in_progress');
  await run('billing.cancel', { id: otherId, reason: 'Wrong' });
  await job.move('completed');
  // 1,000 + 200 + 300, less 10 %.
  assert.is((await job.bill()).netCents, 135_000);
});

test('the money of a cancelled collective invoice pays its orders one by one', async () => {
  const { order, run, invoiceOf, pay, cancelAndReopen, demands } = await withAccount();
  const jobs = [await order([item(100)]), await order([item(200)])];
  for (const job of jobs) await job.move('completed');
  const billingRecordIds = await Promise.all(jobs.map(async (job) => (await job.open())[0].id));
  await run('invoice.issue', { id: randomUUID(), billingRecordIds });
  const collective = await invoiceOf(billingRecordIds[0]);
  await pay(collective, 35_700);
  await cancelAndReopen(collective);
  assert.equal(await demands(await jobs[1].bill()), ['0.00', 0, -11_900]);
  assert.equal(await demands(await jobs[0].bill()), ['0.00', 0, 0]);
  assert.is((await invoiceOf(collective.recordId)).paidCents, 0);
});

test('cancelling an order withdraws its open instalment, which returns when that is taken back', async () => {
  const { order, run } = await withAccount();
  const job = await order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  const [{ id }] = await job.open();
  await run('workOrder.transition', { id: job.workOrderId, to: 'cancelled' });
  assert.equal(await job.open(), []);
  assert.is((await refusalOf(run('billing.markBilled', { id }))).code, 'blocked');
  await run('workOrder.takeBack', { id: job.workOrderId, reason: 'It goes on' });
  assert.is((await job.bill()).grossCents, 59_500);
});

test('an invoice takes the number of the year of its date, without a gap in either year', async () => {
  const { order, billed, setDay } = await withAccount();
  setDay('2026-12-30');
  await billed(1);
  const jobs = [await order([item(1)]), await order([item(1)])];
  for (const job of jobs) await job.move('completed');
  setDay('2027-01-04');
  const late = async (job) => (await job.bill({ issuedOn: '2026-12-31' })).number;
  const now = async () => (await billed(1)).invoice.number;
  assert.equal(
    [await late(jobs[0]), await now(), await late(jobs[1]), await now()],
    ['R-2026-0002', 'R-2027-0001', 'R-2026-0003', 'R-2027-0002'],
  );
});

test('an invoice dated a year before its work, or a payment years before its invoice, has to be confirmed', async () => {
  const { order, pay } = await withAccount();
  const job = await order([item(100)]);
  await job.move('completed');
  assert.match((await refusalOf(job.bill({ issuedOn: '2025-03-10' }))).message, 'before the work');
  const invoice = await job.bill({ issuedOn: '2025-03-10', confirmDate: true });
  assert.match((await refusalOf(pay(invoice, 100, { paidOn: '2022-03-10' }))).message, 'before its invoice');
  await pay(invoice, 100, { paidOn: '2022-03-10', confirmDate: true });
  await pay(invoice, 100, { paidOn: '2025-02-10' });
});

test('a cash discount for as many days as the term is offered', async () => {
  const { billed, run } = await withAccount();
  await run('billingSettings.update', { changes: to({ cashDiscountPercent: 2, cashDiscountDays: 14 }) });
  assert.equal((await billed(100)).invoice.content.terms.cashDiscount, { percent: '2', days: 14 });
});

test('a landlord with no record gets nothing of the tenant, and is not in their balance', async () => {
  const tenant = { email: 'mieter@sommer.test', debtorNumber: '10400', paymentDays: 60 };
  const { billed, account } = await withAccount(tenant);
  const { invoice } = await billed(100, { invoiceRecipient: { name: 'Landlord', address } });
  const { email, debtorNumber, customerNumber } = invoice.content.buyer;
  assert.equal([email, debtorNumber, customerNumber, invoice.dueOn], [null, null, null, '2026-03-24']);
  assert.equal(await account(), {
    openCents: 0,
    overdueCents: 0,
    items: [],
    thirdPartyInvoiceIds: [invoice.id],
  });
});

test('money stays with who paid it when the invoice is billed again to another, unless the office says so', async () => {
  const { billed, pay, run, cancelAndReopen, account } = await withAccount();
  const landlord = { name: 'Landlord', address, customerId: randomUUID() };
  await run('customer.create', { id: landlord.customerId, name: 'Landlord', address });
  const balances = async () => [(await account()).openCents, (await account(landlord.customerId)).openCents];
  const { job, invoice } = await billed(100);
  await pay(invoice, 11_900);
  await cancelAndReopen(invoice);
  await run('workOrder.update', { id: job.workOrderId, changes: to({ invoiceRecipient: landlord }) });
  const second = await job.bill();
  assert.equal(await balances(), [-11_900, 11_900]);
  await cancelAndReopen(second);
  await job.bill({ creditInvoiceIds: [invoice.id] });
  assert.equal(await balances(), [0, 0]);
});

test('a retention is not overdue before its day', async () => {
  const { order, run, pay, invoiceOf } = await withAccount();
  const job = await order([item(10_000)]);
  await job.move('completed');
  const changes = to({ retentionPercent: 5, retentionUntil: '2030-03-10' });
  await run('billing.update', { id: (await job.open())[0].id, changes });
  const invoice = await job.bill();
  assert.equal([invoice.dueCents, invoice.retainedCents], [1_190_000, 59_500]);
  await pay(invoice, 1_130_500);
  const paid = await invoiceOf(invoice.recordId);
  assert.equal(
    ['2030-03-10', '2030-03-11'].map((day) => paymentStateOf(paid, day)),
    ['retained', 'overdue'],
  );
});

test('a credit note lessens the claim, within what was billed at its rate, and can be cancelled', async () => {
  const { order, run, credit, account } = await withAccount();
  const job = await order([item(500), item(100, { vatPercent: 7 })]);
  await job.move('completed');
  const invoice = await job.bill();
  const refused = async (line) =>
    (await refusalOf(credit(invoice, { description: 'Less', ...line }))).message;
  assert.match(await refused({ unitPrice: 10 }), 'several VAT rates');
  assert.match(await refused({ unitPrice: 10, vatPercent: 16 }), 'does not have this VAT rate');
  assert.match(await refused({ unitPrice: -10, vatPercent: 19 }), 'above 0');
  const id = await credit(invoice, { description: 'Less', quantity: 2, unitPrice: 30, vatPercent: 7 });
  assert.match(await refused({ unitPrice: '40.01', vatPercent: 7 }), 'at most €40.00');
  assert.is((await account()).openCents, 70_200 - 6420);

  await run('creditNote.cancel', { id, reason: 'Mistake' });
  assert.is((await refusalOf(run('creditNote.cancel', { id, reason: 'Again' }))).code, 'blocked');
  assert.equal(
    (await account()).items.map(({ kind, number, balanceCents }) => `${kind} ${number} ${balanceCents}`),
    ['invoice R-2026-0001 70200', 'credit R-2026-0002 63780', 'cancellation R-2026-0003 70200'],
  );
});

test('a credit note falls with its invoice, and billing again takes its amount off undiscounted', async () => {
  const { billed, run, credit, cancelAndReopen, account, demands } = await withAccount();
  const { job, invoice } = await billed(1000);
  await credit(invoice, { description: 'Scratch', unitPrice: 100 });
  const id = await cancelAndReopen(invoice);
  assert.is((await account()).openCents, 0);
  await run('billing.update', { id, changes: to({ discountPercent: 10 }) });
  assert.equal(await demands(await job.bill()), ['952.00', 95_200, 95_200]);
});

test('a payment is split, moved, refunded and removed, and the account only ever gains entries', async () => {
  const { tx, billed, run, pay, invoiceOf, account } = await withAccount();
  const invoices = [(await billed(100)).invoice, (await billed(200)).invoice];
  const [a, b] = invoices;
  let entries = [];
  async function open() {
    const now = await tx.allocations.all();
    for (const entry of entries) assert.ok(now.includes(entry));
    entries = now;
    return Promise.all(invoices.map(async ({ recordId }) => outstandingCents(await invoiceOf(recordId))));
  }
  const id = randomUUID();
  const short = run('payment.record', { id, amountCents: 35_700, allocations: [part(a, 11_900)] });
  assert.match((await refusalOf(short)).message, 'add up');
  await run('payment.record', { id, amountCents: 30_000, allocations: [part(a, 11_900), part(b, 18_100)] });
  assert.equal(await open(), [0, 5700]);
  const raised = run('payment.update', { id, changes: to({ amountCents: 35_700 }) });
  assert.match((await refusalOf(raised)).message, 'split over several');
  await run('payment.allocate', { id, allocations: [part(b, 30_000)] });
  assert.equal([await open(), (await tx.payments.require(id)).invoiceId], [[11_900, -6200], b.id]);

  assert.match((await refusalOf(pay(b, -30_001))).message, 'more than was paid');
  await pay(b, -6200);
  assert.equal(await open(), [11_900, 0]);
  await run('payment.remove', { id });
  assert.equal([await open(), (await account()).openCents], [[11_900, 30_000], 41_900]);
});

test('what was refunded out of an instalment is not promised again when the final invoice is billed again', async () => {
  const { order, pay, credit, cancelAndReopen, demands } = await withAccount();
  const job = await order([item(1000)], [{ percent: 50 }]);
  await job.reach(0);
  await pay(await job.bill(), 59_500);
  await job.move('completed');
  const final = await job.bill();
  await credit(final, { description: 'Defect', unitPrice: 600 });
  await pay(final, -11_900);
  await cancelAndReopen(final);
  assert.equal(await demands(await job.bill()), ['0.00', 0, 0]);
});

test('of an invoice that is credited in full, the customer gets back the money and not the cash discount', async () => {
  const { billed, pay, credit, run, demands } = await withAccount();
  const { invoice } = await billed(500);
  await pay(invoice, 58_310, { cashDiscountCents: 1190 });
  await credit(invoice, { description: 'Returned', unitPrice: 500 });
  await run('billing.changeNumber', { id: invoice.recordId, invoiceNumber: 'X-1', reason: 'Typo' });
  assert.equal(await demands(invoice), ['-583.10', -58_310, -58_310]);
  await pay(invoice, -58_310);
  assert.equal((await demands(invoice)).slice(1), [0, 0]);
});

test('a credit note is offered the lines of an invoice at their prices after its discount', async () => {
  const { order, run, tx } = await withAccount();
  const job = await order([item(125, { quantity: 4 })]);
  await job.move('completed');
  const [{ id }] = await job.open();
  await run('billing.update', { id, changes: to({ discountPercent: '10' }) });
  await job.bill();
  const [{ unitPrice, netCents }] = creditableLines(await tx.billingRecords.require(id));
  assert.equal([unitPrice, netCents], ['112.5', 45_000]);
});

test('a payment that is removed from a cancelled invoice can be brought back', async () => {
  const { billed, pay, run, account } = await withAccount();
  const [{ invoice }, id] = [await billed(500), randomUUID()];
  await pay(invoice, 59_500, { id });
  await run('billing.cancel', { id: invoice.recordId, reason: 'Wrong' });
  assert.match((await refusalOf(pay(invoice, 59_500, { restoresId: id }))).message, 'was removed');
  await run('payment.remove', { id });
  assert.match((await refusalOf(pay(invoice, 59_500))).message, 'is cancelled');
  await pay(invoice, 59_500, { restoresId: id });
  assert.is((await account()).openCents, -59_500);
});

test('a stranger’s credit pays no invoice, and cancelling a draft spares what a colleague has issued since', async () => {
  const { billed, pay, run, order } = await withAccount();
  const { invoice } = await billed(500, { invoiceRecipient: { name: 'Landlord', address } });
  await pay(invoice, 70_000);
  const job = await order([item(100)]);
  await job.move('completed');
  assert.match((await refusalOf(job.bill({ creditInvoiceIds: [invoice.id] }))).message, 'another recipient');
  const late = run('billing.cancel', { id: invoice.recordId, reason: 'Not needed', onlyIfOpen: true });
  assert.match((await refusalOf(late)).message, 'already been billed');
});

test('an invoice needs no order, keeps its lines in order, and is billed again like any other', async () => {
  const { tx, run, invoiceOf, pay, cancelAndReopen, demands, customerId } = await withAccount();
  const id = randomUUID();
  const lines = [...'ABCDE'].map((description) => ({ description, quantity: 2, unitPrice: 10 }));
  await run('billing.create', { id, customerId, title: 'Counter sale', lines });
  await run('billing.markBilled', { id });
  const invoice = await invoiceOf(id);
  assert.equal(
    [invoice.content.subject, invoice.content.lines.map(({ description }) => description).join('')],
    ['Counter sale', 'ABCDE'],
  );
  assert.equal([invoice.workOrderIds, await tx.workOrders.all()], [[], []]);
  await pay(invoice, 10_000);
  const recordId = await cancelAndReopen(invoice);
  await run('billing.markBilled', { id: recordId });
  assert.equal(await demands({ recordId }), ['19.00', 1900, 1900]);
});

test.run();
