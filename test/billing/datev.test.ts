import { randomUUID } from 'node:crypto';
import { exportedRows } from '@kladde/shared/billing/datev/exported';
import { previewExport } from '@kladde/shared/billing/datev/preview';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { address, item, newBusiness, refusalOf, to } from '../support/memory-business';

const MARCH = { firstDay: '2026-03-01', lastDay: '2026-03-31' };
const APRIL = { firstDay: '2026-04-01', lastDay: '2026-04-30' };
const short = ({ day, debtor, account, openItem, cents }) =>
  `${day.slice(5)} ${debtor} ${account} ${openItem} ${cents}`;

async function newBooks(customer = { debtorNumber: '10400' }) {
  const business = await newBusiness(customer);
  const { rows, tx, run, order, customerId } = business;
  await run('billingSettings.update', { changes: to({ datevConsultant: 29_098, datevClient: 55_003 }) });
  const fileOf = async (id) => (await exportedRows(tx, id)).map(short);
  async function complete(job, invoiceNumber) {
    await job.move('completed');
    return job.bill({ invoiceNumber });
  }
  return {
    ...business,
    fileOf,
    complete,
    async exported(options = {}) {
      const id = options.id ?? randomUUID();
      await run('datevExport.create', { id, ...options });
      return fileOf(id);
    },
    waiting: async (period = { firstDay: '2026-01-01' }) =>
      (await previewExport(tx, period, '2026-12-31')).entries.map(({ kind, state }) => `${kind} ${state}`),
    plain: async (number, fields = {}, line = {}) =>
      complete(await order([item('100', line)], [], fields), number),
    /** A job of 1,000 € net, and its instalment A of 595 €. */
    async halfBilled(positions = [item('1000')]) {
      const job = await order(positions, [{ percent: 50 }]);
      await job.reach(0);
      return { job, instalment: await job.bill({ invoiceNumber: 'A' }) };
    },
    cancel: ({ recordId }) => run('billing.cancel', { id: recordId, reason: 'Mistake' }),
    renumber: ({ recordId }, invoiceNumber) =>
      run('billing.changeNumber', { id: recordId, invoiceNumber, reason: 'Typo' }),
    setDebtor: (debtorNumber) => run('customer.update', { id: customerId, changes: to({ debtorNumber }) }),
    /** Leaves the rows that an export of release 0.1.0 left. */
    async exportAsReleased(...invoices) {
      const id = randomUUID();
      const after = { id, version: 1, settings: { chart: 'SKR03', accountLength: 4 } };
      rows.write({ table: 'datevExports', id, before: undefined, after });
      for (const { documentId } of invoices) {
        const before = await tx.invoiceDocuments.require(documentId);
        rows.write({
          table: 'invoiceDocuments',
          id: documentId,
          before,
          after: { ...before, datevExportId: id },
        });
      }
      return id;
    },
  };
}

test('an instalment is booked on the day of each payment, and the final invoice takes back just that', async () => {
  const { halfBilled, pay, setDay, exported, waiting, complete, cancel } = await newBooks();
  const { job, instalment } = await halfBilled();
  assert.equal(await waiting(), []);
  assert.is((await refusalOf(exported())).details.reason, 'nothing_to_book');
  setDay('2026-04-10');
  await pay(instalment, 20_000, { paidOn: '2026-03-20' });
  await pay(instalment, 10_000, { paidOn: '2026-04-02' });
  const final = await complete(job, 'F');
  assert.equal(await waiting(), ['payment bookable', 'payment bookable', 'document bookable']);
  assert.equal(await exported(APRIL), [
    '04-02 10400 1718 A 10000',
    '04-10 10400 8400 F 119000',
    '04-10 10400 1718 F -30000',
  ]);
  assert.equal(await exported(MARCH), ['03-20 10400 1718 A 20000']);
  await cancel(final);
  await pay(instalment, 29_500);
  assert.equal(await exported(), [
    '04-10 10400 1718 A 29500',
    '04-10 10400 8400 F -119000',
    '04-10 10400 1718 F 30000',
  ]);
});

test('payments are split over the rates, and add up to the instalment with no cent lost', async () => {
  const { halfBilled, pay, setDay, exported } = await newBooks();
  // 119 € at 19 % and 107 € at 7 %. Of 100 € that is 52.655 €, and of 200 € it is 105.310 €.
  const { instalment } = await halfBilled([item('200'), item('200', { vatPercent: '7' })]);
  setDay('2026-04-10');
  await pay(instalment, 10_000, { paidOn: '2026-03-11' });
  await pay(instalment, 10_000, { paidOn: '2026-04-01' });
  await pay(instalment, 2600, { paidOn: '2026-03-12' });
  assert.equal(await exported(APRIL), ['04-01 10400 1718 A 5265', '04-01 10400 1711 A 4735']);
  assert.equal(await exported(MARCH), [
    '03-11 10400 1718 A 5266',
    '03-11 10400 1711 A 4734',
    '03-12 10400 1718 A 1369',
    '03-12 10400 1711 A 1231',
  ]);
});

test('only money is booked on an instalment, be it less a cash discount or too much', async () => {
  for (const [paid, cashDiscountCents, expected] of [
    [58_310, 1190, ['1718 A 58310', '8400 F 119000', '1718 F -59500', '1718 A 1190']],
    [70_000, 0, ['1718 A 70000', '8400 F 119000', '1718 F -70000']],
  ]) {
    const { halfBilled, pay, exported, complete } = await newBooks();
    const { job, instalment } = await halfBilled();
    await pay(instalment, paid, { cashDiscountCents });
    await complete(job, 'F');
    assert.equal(
      await exported(),
      expected.map((row) => `03-10 10400 ${row}`),
    );
  }
});

test('a corrected, removed or refunded payment books the difference, and earlier files stay', async () => {
  const { halfBilled, pay, run, setDay, exported, waiting, fileOf, renumber } = await newBooks();
  const { instalment } = await halfBilled();
  const [id, mistaken, first] = [randomUUID(), randomUUID(), randomUUID()];
  setDay('2026-04-10');
  await pay(instalment, 100, { id: mistaken });
  await run('payment.remove', { id: mistaken });
  assert.equal(await waiting(), []);
  await pay(instalment, 50_000, { id, paidOn: '2026-03-20' });
  await exported({ id: first });
  await run('payment.update', { id, changes: to({ paidOn: '2026-04-02', amountCents: 59_500 }) });
  await renumber(instalment, 'B');
  await pay(instalment, -9500);
  assert.equal(await exported(), [
    '03-20 10400 1718 A -50000',
    '04-02 10400 1718 A 59500',
    '04-10 10400 1718 B -9500',
  ]);
  await run('billingSettings.update', { changes: to({ datevChart: 'SKR04' }) });
  assert.equal(await fileOf(first), ['03-20 10400 1718 A 50000']);
});

test('a cancelled instalment gives its money back, which is booked again where it is moved to', async () => {
  const { halfBilled, pay, run, setDay, exported, cancel } = await newBooks();
  const { job, instalment } = await halfBilled();
  await pay(instalment, 59_500);
  setDay('2026-04-01');
  await cancel(instalment);
  assert.equal(await exported(APRIL), ['04-01 10400 1718 A -59500']);
  await pay(instalment, -9500);
  setDay('2026-04-02');
  await run('billing.reopen', { id: instalment.recordId });
  await job.bill({ invoiceNumber: 'B' });
  assert.equal(await exported(), ['03-10 10400 1718 A 59500', '04-02 10400 1718 B 50000']);
});

test('an instalment that the release has exported stays booked in full until its final invoice', async () => {
  const { halfBilled, pay, exported, waiting, complete, fileOf, exportAsReleased, setDebtor } =
    await newBooks();
  const { job, instalment } = await halfBilled();
  const released = await exportAsReleased(instalment);
  await pay(instalment, 20_000);
  assert.equal(await waiting(), []);
  await setDebtor('10500');
  await complete(job, 'F');
  assert.equal(await exported(), [
    '03-10 10500 8400 F 119000',
    '03-10 10500 1718 F -20000',
    '03-10 10400 1718 A -39500',
  ]);
  assert.equal(await fileOf(released), ['03-10 10400 1718 A 59500']);
});

test('an instalment that the release has taken back without exporting it is booked in full', async () => {
  const { halfBilled, pay, exported, complete, fileOf, exportAsReleased } = await newBooks();
  const { job, instalment } = await halfBilled();
  await pay(instalment, 20_000);
  const released = await exportAsReleased(await complete(job, 'F'));
  assert.equal((await fileOf(released)).slice(1), ['03-10 10400 1718 F -20000', '03-10 10400 1718 A -39500']);
  assert.equal(await exported(), ['03-10 10400 1718 A 59500']);
});

test('a refused debtor number is corrected on the customer, and an exported invoice keeps its debtor', async () => {
  const { plain, exported, setDebtor, cancel, run, customerId } = await newBooks({ debtorNumber: 'K-1' });
  const invoice = await plain('R');
  const { details, message } = await refusalOf(exported());
  assert.equal(details, { reason: 'debtor_number', customerId, documentId: invoice.documentId });
  assert.match(message, 'debtor number “K-1” of Sommer');
  await setDebtor('10400');
  assert.equal(await exported(), ['03-10 10400 8400 R 11900']);

  await plain('S');
  await plain('T', { invoiceRecipient: { customerId: null, name: 'Landlord', address } });
  const intoId = randomUUID();
  await run('customer.create', { id: intoId, name: 'Sommer GmbH', address, debtorNumber: '10500' });
  await run('customer.merge', { id: customerId, intoId, confirm: true });
  await cancel(invoice);
  assert.equal(await exported(), [
    '03-10 10500 8400 S 11900',
    '03-10 10000 8400 T 11900',
    '03-10 10400 8400 R -11900',
  ]);
});

test('what is left to be booked by hand waits no longer, takes its cancellation along, and can be put back', async () => {
  const { tx, run, plain, exported, waiting, cancel, setDebtor } = await newBooks({ debtorNumber: 'K-1' });
  const invoice = await plain('R');
  assert.equal(await waiting(), ['document refused']);
  await run('datevExport.leaveOut', { id: invoice.documentId });
  assert.equal(await waiting(), []);
  const again = await refusalOf(run('datevExport.leaveOut', { id: invoice.documentId }));
  assert.is(again.details.reason, 'not_waiting');

  await setDebtor('10400');
  await cancel(invoice);
  await plain('S');
  const odd = await plain('T', {}, { vatPercent: '5.5' });
  assert.equal(await waiting(), ['document bookable', 'document refused', 'document manual']);
  assert.equal(await exported({ exceptIds: [odd.documentId] }), ['03-10 10400 8400 S 11900']);
  assert.equal([await waiting(), (await tx.datevManualEntries.all()).length], [[], 3]);

  await run('datevExport.putBack', { id: invoice.documentId });
  assert.equal(await exported(), ['03-10 10400 8400 R 11900', '03-10 10400 8400 R -11900']);
});

test('the payments on an instalment can be left to be booked by hand, and put back', async () => {
  const { run, halfBilled, pay, exported, waiting } = await newBooks();
  const { instalment } = await halfBilled();
  await pay(instalment, 10_000);
  await run('datevExport.leaveOut', { id: instalment.documentId });
  assert.equal(await waiting(), []);
  await pay(instalment, 5000);
  assert.equal(await waiting(), ['payment manual']);
  await run('datevExport.putBack', { id: instalment.documentId });
  assert.equal(await exported(), ['03-10 10400 1718 A 15000']);
});

test('the proposed period ends with the financial year, and passes over what books nothing', async () => {
  const { tx, run, plain, setDay, exported } = await newBooks();
  async function proposed() {
    const { firstDay, lastDay, entries } = await previewExport(tx, {}, '2027-01-08');
    return [firstDay, lastDay, entries.length];
  }
  await plain('Q', {}, { unitPrice: '0' });
  assert.equal(await proposed(), ['2027-01-08', '2027-01-08', 0]);
  for (const day of ['2026-06-30', '2026-12-30', '2027-01-04']) {
    setDay(day);
    await plain(day);
  }
  assert.equal(await proposed(), ['2026-06-30', '2026-12-31', 2]);
  await run('billingSettings.update', { changes: to({ datevFirstMonth: 7 }) });
  assert.equal(await proposed(), ['2026-06-30', '2026-06-30', 1]);
  await exported({ lastDay: '2026-06-30' });
  assert.equal(await proposed(), ['2026-12-30', '2027-01-08', 2]);
});

test.run();
