import { randomUUID } from 'node:crypto';
import { outstandingCents, paymentStateOf } from '@kladde/shared/billing/account/balance';
import { grossOf, invoiceTotals } from '@kladde/shared/billing/content/totals';
import { readBillingRows } from '@kladde/shared/billing/shares/rows';
import { recordsByEntry } from '@kladde/shared/billing/work/unbilled';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { sum, totalsOf } from '@kladde/shared/orders/positions/totals';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { billedLines, item, newBusiness, refusalOf, tech, to } from '../support/memory-business';

const decimal = (min, max, places) =>
  fc.integer({ min, max }).map((number) => (number / 10 ** places).toFixed(places));
const anyPositions = (minLength) =>
  fc.array(
    fc.record({
      quantity: decimal(1, 9999, 2),
      unitPrice: decimal(1, 999_999, 3),
      vatPercent: fc.constantFrom('19', '7', '16', '5.5'),
    }),
    { minLength, maxLength: 5 },
  );
const anyShare = fc.oneof(
  fc.record({ percent: decimal(0, 3333, 2) }),
  fc.record({ amountCents: fc.nat(3_000_000) }),
);
const steps = [
  'reach 0',
  'reach 1',
  'reach 2',
  'reach 0',
  'complete',
  'change',
  'work',
  'bill',
  'bill',
  'pay',
  'cancel',
  'reopen order',
];

test('the records of an order add up to it, and its invoices ask for it once, in whatever order things arrive', async () => {
  const cases = fc.tuple(
    anyPositions(1),
    anyPositions(0),
    fc.oneof(
      fc.tuple(anyShare, anyShare, anyShare),
      fc.constant([{ percent: '33.33' }, { percent: '33.33' }, { percent: '33.34' }]),
    ),
    fc.shuffledSubarray(steps, { minLength: steps.length }),
  );
  const property = fc.asyncProperty(cases, async ([own, extra, shares, sequence]) => {
    const { tx, run, order, invoiceOf, pay } = await newBusiness();
    const [positions, extras] = [own, extra].map((list) => list.map((fields) => item(0, fields)));
    const job = await order(positions, shares);
    const { workOrderId } = job;
    const status = async () => (await tx.workOrders.require(workOrderId)).status;
    const payable = async () =>
      (await readBillingRows(tx, workOrderId)).invoices.filter(
        (each) => each.status === 'issued' && !each.settledById,
      );
    for (const step of [...sequence, 'complete']) {
      if (step.startsWith('reach')) await job.reach(Number(step.at(-1)));
      if (step === 'complete' && (await status()) !== 'completed') await job.move('completed');
      if (step === 'reopen order' && (await status()) === 'completed') await job.move('in_progress');
      if (step === 'work') await job.work('08:00', '09:10');
      if (step === 'bill' && (await job.open()).length > 0) await job.bill();
      if (step === 'pay')
        for (const invoice of await payable()) await pay(invoice, Math.floor(invoice.dueCents / 3) + 1);
      if (step === 'change') {
        const id = randomUUID();
        await run('changeOrder.create', { id, workOrderId, title: 'More', positions: extras });
        await run('changeOrder.decide', { id, status: 'accepted' }, tech);
      }
      const [last] = step === 'cancel' && (await status()) === 'completed' ? (await payable()).slice(-1) : [];
      if (last) {
        const records = await tx.billingRecords.list('invoiceId', last.id);
        const { id } = records.find(({ kind }) => kind === 'final') ?? records[0];
        await run('billing.cancel', { id, reason: 'Wrong' });
        await run('billing.reopen', { id });
      }
    }

    const total = totalsOf([...positions, ...extras].map((position) => ({ kind: 'service', ...position })));
    const live = async () => (await job.all()).filter((record) => record.status !== 'cancelled');
    const before = await live();
    while ((await job.open()).length > 0) await job.bill();
    const records = await live();
    assert.equal(
      records.map(({ grossCents }) => grossCents),
      before.map(({ grossCents }) => grossCents),
    );
    assert.is(sum(records.map(({ netCents }) => netCents)), total.netCents);
    assert.is(records.filter(({ kind }) => kind === 'final').length, 1);
    assert.is(new Set(records.map(({ kind, milestoneId }) => milestoneId ?? kind)).size, records.length);
    // A supplementary invoice rounds the VAT of each of its rates on its own.
    const slack = sum(records.map(({ kind, vat }) => (kind === 'supplementary' ? vat.length : 0)));
    const gross = sum(records.map(({ grossCents }) => grossCents));
    assert.ok(Math.abs(gross - total.grossCents) <= slack, `${gross} is not ${total.grossCents}`);
    const { invoices } = await readBillingRows(tx, workOrderId);
    assert.is(sum(invoices.map((invoice) => outstandingCents(invoice) + invoice.paidCents)), gross);

    for (const record of records) {
      assert.is(sum(record.lines.map(({ netCents }) => netCents ?? 0)), record.netCents);
      const { grossCents, kind } = await invoiceOf(record.id);
      if (kind === 'instalment' || record.kind === 'supplementary') assert.is(grossCents, record.grossCents);
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 100, endOnFailure: true });
});

test('a milestone takes its percentage of the order as first agreed, and one after completion takes nothing', async () => {
  const { run, order } = await newBusiness();
  const job = await order(
    [item(1000), item(100, { vatPercent: 7 })],
    [{ percent: 30 }, { amountCents: 5_000_000 }, { percent: 10 }],
  );
  const id = randomUUID();
  await run('changeOrder.create', {
    id,
    workOrderId: job.workOrderId,
    title: 'More',
    positions: [item(500)],
  });
  await run('changeOrder.decide', { id, status: 'accepted' });
  await job.reach(0);
  await job.reach(1);
  await job.move('completed');
  await job.reach(2);
  const records = await job.all();
  assert.equal(
    records.map(({ netCents }) => netCents),
    [33_000, 127_000, 0],
  );
  assert.is(records[0].vatCents, 5700 + 210);
});

test('what was paid on an instalment for nothing stays a credit after the final invoice', async () => {
  const { order, invoiceOf, pay } = await newBusiness();
  const job = await order([item(100)], [{ amountCents: 0 }]);
  await job.reach(0);
  const instalment = await job.bill();
  await pay(instalment, 500);
  await job.move('completed');
  assert.is((await job.bill()).dueCents, 11_900);
  assert.is(outstandingCents(await invoiceOf(instalment.recordId)), -500);
});

test('a record opens while the module is off, and not on a device that sees no prices', async () => {
  const { run, order } = await newBusiness();
  const job = await order([item(100)], [{ percent: 10 }, { percent: 20 }]);
  await run('milestone.reach', { id: job.milestones[0].id }, tech, false);
  assert.equal(await job.all(), []);
  await run('company.update', { id: COMPANY_ID, changes: to({ modules: [] }) });
  await run('milestone.reach', { id: job.milestones[1].id }, { ...tech, modules: [] });
  assert.equal(
    (await job.open()).map(({ netCents }) => netCents),
    [1000, 2000],
  );
});

test('taking a milestone back or reopening the order withdraws the draft, whose edits return with it', async () => {
  const { run, order } = await newBusiness();
  const job = await order([item(1000)], [{ percent: 50 }]);
  const takeBack = () => run('milestone.takeBack', { id: job.milestones[0].id });
  await job.reach(0);
  await takeBack();
  assert.equal(await job.open(), []);
  await job.reach(0);
  await job.bill();
  assert.is((await refusalOf(takeBack())).details.reason, 'milestone_billed');

  await job.move('completed');
  const [{ id }] = await job.open();
  await run('billing.update', { id, changes: to({ discountPercent: 10 }) });
  await run('billingLine.add', {
    id: randomUUID(),
    billingRecordId: id,
    description: 'Disposal',
    unitPrice: 50,
  });
  await job.move('in_progress');
  assert.equal(await job.open(), []);
  await job.move('completed');
  assert.equal(
    (await job.open()).map(({ netCents }) => netCents),
    [94_500 - 50_000],
  );
});

test('fixed prices and recorded work mix, with rates by grade, rounding, a call-out fee and a surcharge', async () => {
  const { run, order } = await newBusiness();
  await run('billingSettings.update', { changes: to({ roundingMinutes: 15, callOutFee: 30 }) });
  await run('article.create', {
    id: randomUUID(),
    kind: 'labour',
    description: 'Hour',
    grade: 'Journeyman',
    unitPrice: 60,
  });
  await run('article.create', {
    id: randomUUID(),
    kind: 'material',
    description: 'Valve',
    number: 'V1',
    unitPrice: 12,
  });
  const pipe = item(5, { kind: 'material', description: 'Pipe', quantity: 10, billedBy: 'recorded' });
  const job = await order([
    item(200, { labourPercent: 0 }),
    pipe,
    item(null, { kind: 'labour', quantity: 3, billedBy: 'recorded' }),
  ]);
  await job.work('07:30', '08:00', 'travel');
  await job.work('08:00', '09:00');
  await job.work('08:30', '09:50');
  await job.use({ positionId: pipe.id, quantity: 8, reason: 'Shorter' });
  await job.use({ description: 'Valve', articleNumber: 'V1', quantity: 2 });
  await job.use({ description: 'Clip' });
  await job.move('completed');
  const [{ id, lines }] = await job.open();
  await run('billing.update', { id, changes: to({ surchargePercent: 25 }) });
  assert.equal(billedLines((await job.open())[0]), [
    '1 × 200 Work',
    '8 × 5 Pipe',
    '2 × 60 Working time Journeyman',
    '1 × 30 Call-out fee',
    '2 × 12 Valve',
    '1 × null Clip',
    '1 × 30 Surcharge of 25 % on labour',
  ]);
  assert.equal([lines[1].orderedQuantity, lines[3].recordedQuantity], ['10', '1.83']);
  assert.match((await refusalOf(job.bill())).message, '“Clip” has no price');

  const edit = (key, fields) => run('billingLine.edit', { billingRecordId: id, key, changes: to(fields) });
  await edit(lines.at(-1).key, { noCharge: true });
  await edit(lines[3].key, { quantity: 1 });
  await job.work('10:00', '10:30');
  assert.equal(
    (await job.open())[0].lines.filter(({ outdated }) => outdated).map(({ key }) => key),
    [lines[3].key],
  );
  const { number, netCents, content } = await job.bill();
  assert.equal([number, netCents], ['R-2026-0001', 36_900]);
  assert.is(invoiceTotals(content).labour.grossCents, 12_495);
  assert.is((await refusalOf(edit(lines[3].key, { quantity: 9 }))).code, 'blocked');
});

test('a call-out position takes the place of travel time and of the usual fee', async () => {
  const { run, order } = await newBusiness();
  async function linesBeside(description) {
    const job = await order([item(39, { description }), item(60, { kind: 'labour', billedBy: 'recorded' })]);
    await job.work('07:30', '08:00', 'travel');
    await job.move('completed');
    const [record] = await job.open();
    assert.is(record.lines.find(({ origin }) => origin === 'time').recordedQuantity, '0.5');
    return billedLines(record).slice(1);
  }
  for (const callOut of ['Anfahrt im Stadtgebiet', 'Pauschale für An- und Abfahrt', 'Call-out'])
    assert.equal(await linesBeside(callOut), [], callOut);
  for (const other of ['Anfahrschutz', 'Prüfung, zzgl. Anfahrt'])
    assert.equal(await linesBeside(other), ['0.5 × 60 Travel time Journeyman'], other);
  await run('billingSettings.update', { changes: to({ callOutFee: 30 }) });
  assert.equal(await linesBeside('Anfahrt'), []);
  assert.equal(await linesBeside('Prüfung'), ['1 × 30 Call-out fee']);
});

test('late work opens one supplementary record if it is billable, and each entry knows its record', async () => {
  const { tx, run, order } = await newBusiness();
  const [fixed, hourly] = [
    await order([item(500)]),
    await order([item(60, { kind: 'labour', billedBy: 'recorded' })]),
  ];
  const first = await hourly.work('08:00', '10:00');
  for (const job of [fixed, hourly]) {
    await job.move('completed');
    await job.bill();
  }
  await fixed.work('09:00', '11:00');
  assert.equal(await fixed.open(), []);
  const late = await hourly.work('09:00', '11:00');
  await hourly.work('12:00', '12:30');
  assert.equal((await hourly.open()).map(billedLines), [['1.5 × 60 Work']]);
  await hourly.bill();
  const byEntry = recordsByEntry(await tx.billingRecords.list('workOrderId', hourly.workOrderId));
  assert.equal(
    [first, late].map((id) => byEntry.get(id).kind),
    ['final', 'supplementary'],
  );

  await hourly.work('13:00', '14:00');
  const [{ id }] = await hourly.open();
  await run('billing.cancel', { id, reason: 'Goodwill' });
  await hourly.work('15:00', '15:30');
  assert.equal((await hourly.open()).map(billedLines), [['0.5 × 60 Work']]);
  await run('billing.reopen', { id });
  assert.equal((await hourly.open()).map(billedLines), [['1.5 × 60 Work']]);
});

test('the final invoice deducts what was received, and the rest of an instalment is due on it alone', async () => {
  const { run, order, invoiceOf, pay } = await newBusiness();
  const job = await order([item(1000)], [{ percent: 30 }, { percent: 20 }, { percent: 10 }]);
  for (const index of [0, 1, 2]) await job.reach(index);
  const [first, second] = [await job.bill(), await job.bill()];
  assert.is((await refusalOf(pay(first, 35_700, { cashDiscountCents: 714 }))).code, 'invalid');
  await pay(first, 34_986, { cashDiscountCents: 714 });
  await pay(second, 11_900);
  assert.equal(
    ['2026-03-24', '2026-03-25'].map((day) => paymentStateOf({ ...second, paidCents: 11_900 }, day)),
    ['unpaid', 'overdue'],
  );
  await job.move('completed');
  const { id } = (await job.open()).at(-1);
  await run('billing.markBilled', { id });
  const final = await invoiceOf(id);
  assert.equal([final.kind, final.grossCents, final.dueCents], ['final', 119_000, 119_000 - 35_700 - 11_900]);
  assert.equal(
    final.content.instalments.map(({ received }) => received[0].vatCents),
    [5700, 1900],
  );
  assert.equal(await job.open(), []);
  assert.is(paymentStateOf(await invoiceOf(second.recordId), '2027-01-01'), 'settled');
  assert.is((await refusalOf(pay(second, 100))).details.reason, 'instalment_settled');
  assert.is(
    (await refusalOf(run('billing.cancel', { id: first.recordId, reason: 'No' }))).details.reason,
    'instalment_settled',
  );

  await pay(final, 1400);
  await run('billing.cancel', { id, reason: 'Wrong address' });
  assert.is(invoiceTotals((await invoiceOf(id)).content).dueCents, -final.dueCents);
  assert.is(outstandingCents(await invoiceOf(second.recordId)), 11_900);
  await run('billing.reopen', { id });
  assert.is(outstandingCents(await job.bill()), final.dueCents - 1400);
});

test('a collective invoice has one recipient, and cancelling one of its records opens the others again', async () => {
  const { tx, run, order, invoiceOf } = await newBusiness();
  const jobs = [
    await order([item(100)]),
    await order([item(200)]),
    await order([item(1)], [], { invoiceRecipient: { name: 'Owner' } }),
  ];
  const ids = [];
  for (const job of jobs) {
    await job.move('completed');
    ids.push((await job.open())[0].id);
  }
  await run('billing.update', { id: ids[1], changes: to({ discountPercent: 5 }) });
  const issue = (billingRecordIds, fields) =>
    run('invoice.issue', { id: randomUUID(), billingRecordIds, ...fields });
  assert.match((await refusalOf(issue(ids))).message, 'one recipient');
  assert.is(
    (await refusalOf(issue(ids.slice(0, 2), { seenGrossCents: 35_700 }))).details.reason,
    'amount_changed',
  );
  await issue(ids.slice(0, 2));
  const { kind, netCents } = await invoiceOf(ids[0]);
  assert.equal([kind, netCents], ['collective', 29_000]);
  await run('billing.cancel', { id: ids[0], reason: 'Disputed' });
  assert.equal([await jobs[0].open(), (await jobs[1].open())[0].netCents], [[], 19_000]);
  assert.equal((await tx.invoiceDocuments.all()).map(({ number }) => number).sort(), [
    'R-2026-0001',
    'R-2026-0002',
  ]);
});

test('VAT follows the case: a builder, a zero rate, a small business, and nothing at all under warranty', async () => {
  const { run, order } = await newBusiness({
    vatId: 'DE811111110',
    constructionCertificateUntil: '2026-12-31',
  });
  const taxed = async (changes = {}, vatPercent = 19) => {
    const job = await order([item(100, { vatPercent })]);
    await job.move('completed');
    await run('billing.update', { id: (await job.open())[0].id, changes: to(changes) });
    const { vat } = await job.bill();
    return [vat[0].category, grossOf(vat)];
  };
  assert.equal(await taxed(), ['reverse_charge', 10_000]);
  assert.equal(await taxed({ taxCategory: 'standard' }), ['standard', 11_900]);
  assert.equal(await taxed({ taxCategory: 'standard', zeroRateReason: 'zero' }, 0), ['zero', 10_000]);
  await run('billingSettings.update', { changes: to({ smallBusiness: true }) });
  assert.equal(await taxed(), ['small_business', 10_000]);
  assert.equal(await taxed({ warranty: true }), ['small_business', 0]);
});

test('no number is given while a restore has locked them, and the range steps over a typed one', async () => {
  const { tx, run, order } = await newBusiness();
  const jobs = [await order([item(1)]), await order([item(1)])];
  for (const job of jobs) await job.move('completed');
  await run('numberRange.lock', {});
  for (const invoiceNumber of [null, 'X-1']) {
    assert.is((await refusalOf(jobs[0].bill({ invoiceNumber }))).details.reason, 'numbering_locked');
  }
  const { id } = (await tx.numberRanges.all()).find(({ locked }) => locked);
  await run('numberRange.confirm', { id, next: 5 });
  await jobs[0].bill({ invoiceNumber: 'R-2026-0005' });
  assert.is((await jobs[1].bill()).number, 'R-2026-0006');
});

test.run();
