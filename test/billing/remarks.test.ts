import { randomUUID } from 'node:crypto';
import { billableOf } from '@kladde/shared/billing/content/from-records';
import { remarksOf } from '@kladde/shared/billing/drafts/remarks';
import { readBillingRows } from '@kladde/shared/billing/shares/rows';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { billedLines, item, newBusiness, tech, to } from '../support/memory-business';

/** An order of 100 € for work and 10 m of pipe at 5 €. */
async function pipeJob(customer = {}, others = []) {
  const { tx, run, order } = await newBusiness(customer);
  const pipe = item(5, { kind: 'material', description: 'Pipe', quantity: 10, unit: 'm' });
  const job = await order([item(100), pipe, ...others]);
  const { workOrderId } = job;
  async function remarks() {
    const rows = await readBillingRows(tx, workOrderId);
    const record = rows.records.find(({ status }) => status === 'open');
    return remarksOf(billableOf(rows, record));
  }
  const edit = async (key, fields) =>
    run('billingLine.edit', { billingRecordId: (await job.open())[0].id, key, changes: to(fields) });
  const explanation = { workOrderId, positionId: pipe.id, reason: 'Old pipe kept' };
  return {
    ...job,
    run,
    /** Completing needs an entry or a reason, so the entry is removed afterwards. */
    async completeInSilence() {
      const id = randomUUID();
      await job.use({ id, positionId: pipe.id, quantity: 10 });
      await job.move('completed');
      await run('material.update', { id, changes: to({ removed: true }) }, tech);
    },
    edit,
    remarks,
    brief: async () => (await remarks()).map(({ kind, quantity, netCents }) => [kind, quantity, netCents]),
    takeIn: ({ lineKey, quantity }) => edit(lineKey, { quantity }),
    lay: (quantity, reason = null) => job.use({ positionId: pipe.id, quantity, reason }),
    explain: () => run('material.explain', { id: randomUUID(), ...explanation }, tech),
    lines: async () => (await job.open()).flatMap(billedLines),
  };
}

test('material that was reported as not used is left out, and silence is no report', async () => {
  const job = await pipeJob();
  await job.completeInSilence();
  assert.equal([await job.lines(), await job.brief()], [['1 × 100 Work', '10 × 5 Pipe'], []]);
  await job.explain();
  assert.equal([await job.lines(), await job.brief()], [['1 × 100 Work'], [['unused', '10', 5000]]]);
  assert.match((await job.remarks())[0].message.en, /Pipe.*10\sm not used.*€50\.00.*Old pipe kept/);
  assert.is((await job.bill()).netCents, 10_000);
});

test('what was left out and is used later is billed once, up to what was ordered', async () => {
  const job = await pipeJob();
  await job.lay(6);
  await job.explain();
  await job.move('completed');
  assert.is((await job.bill()).netCents, 13_000);
  assert.equal(await job.open(), []);
  await job.lay(3);
  assert.equal(await job.lines(), ['3 × 5 Pipe']);
  await job.bill();
  await job.lay(3, 'A leak');
  assert.equal([await job.lines(), await job.brief()], [['1 × 5 Pipe'], [['excess', '3', 1000]]]);
  await job.bill();
  assert.equal(await job.open(), []);
});

test('what was billed as ordered is not billed again when it is used, nor credited when it is reported', async () => {
  const job = await pipeJob();
  await job.lay(6);
  await job.explain();
  await job.move('completed');
  await job.takeIn((await job.remarks())[0]);
  assert.equal(await job.brief(), []);
  assert.is((await job.bill()).netCents, 15_000);
  await job.lay(4);
  assert.equal(await job.open(), []);

  const silent = await pipeJob();
  await silent.completeInSilence();
  await silent.bill();
  await silent.explain();
  await silent.lay(2);
  assert.equal(await silent.open(), []);
  await silent.lay(9, 'A leak');
  await silent.use({ description: 'Clip' });
  assert.equal(await silent.brief(), [
    ['uncharged', '1', 500],
    ['uncharged', '1', null],
  ]);
});

test('a quantity between used and ordered counts towards what is used later', async () => {
  const job = await pipeJob();
  await job.lay(6);
  await job.explain();
  await job.move('completed');
  await job.edit((await job.remarks())[0].lineKey, { quantity: 8 });
  await job.bill();
  await job.lay(3);
  assert.equal(await job.lines(), ['1 × 5 Pipe']);
});

test('recorded work that is not charged is named with its amount, until it is taken in', async () => {
  const job = await pipeJob();
  await job.run('billingSettings.update', { changes: to({ labourRate: 60, roundingMinutes: 15 }) });
  await job.work('08:00', '09:50');
  await job.work('07:30', '08:00', 'travel');
  await job.lay(12, 'A detour');
  await job.move('completed');
  assert.equal(await job.brief(), [
    ['excess', '12', 1000],
    ['uncharged', '2', 12_000],
    ['uncharged', '0.5', 3000],
  ]);
  for (const remark of await job.remarks()) await job.takeIn(remark);
  assert.equal([await job.brief(), (await job.open())[0].netCents], [[], 31_000]);

  await job.work('10:00', '11:00');
  assert.equal(await job.brief(), [['outdated', '3', 6000]]);
  await job.takeIn((await job.remarks())[0]);
  assert.equal([await job.brief(), (await job.bill()).netCents], [[], 37_000]);
});

test('travel that a call-out pays for and work under warranty are not named', async () => {
  const job = await pipeJob({}, [item(39, { description: 'Call-out' })]);
  await job.work('07:30', '08:00', 'travel');
  await job.completeInSilence();
  assert.equal(await job.brief(), []);
  await job.work('08:00', '09:00');
  await job.run('billing.update', { id: (await job.open())[0].id, changes: to({ warranty: true }) });
  assert.equal(await job.brief(), []);
});

test('a running timer, a line that the surcharge skips and a cash discount that is left out are named', async () => {
  const job = await pipeJob({ paymentDays: 7 });
  await job.run('billingSettings.update', { changes: to({ cashDiscountPercent: 2, cashDiscountDays: 10 }) });
  await job.completeInSilence();
  await job.run('billing.update', { id: (await job.open())[0].id, changes: to({ surchargePercent: 25 }) });
  await job.run('session.start', { id: randomUUID(), workOrderId: job.workOrderId, kind: 'work' }, tech);
  const remarks = await job.remarks();
  assert.equal(
    remarks.map(({ kind }) => kind),
    ['running', 'surcharge', 'cashDiscount'],
  );
  await job.edit(remarks[1].lineKey, { labourPercent: 80 });
  assert.is((await job.lines()).at(-1), '1 × 20 Surcharge of 25 % on labour');
  assert.is((await job.remarks()).length, 2);
});

test('a final invoice that forgets the VAT case or the retention of its instalment is named', async () => {
  const { tx, run, order } = await newBusiness();
  const job = await order([item(1000)], [{ percent: 50 }]);
  const setTerms = async (terms) =>
    run('billing.update', { id: (await job.open())[0].id, changes: to(terms) });
  async function said() {
    const rows = await readBillingRows(tx, job.workOrderId);
    const record = rows.records.find(({ status }) => status === 'open');
    return remarksOf(billableOf(rows, record)).map(({ message }) => message.de);
  }
  const terms = { taxCategory: 'reverse_charge', retentionPercent: 5, retentionUntil: '2030-03-10' };
  await job.reach(0);
  await setTerms(terms);
  await job.bill();
  await job.move('completed');
  assert.equal(await said(), [
    'Hier wird Umsatzsteuer berechnet, im Abschlag R-2026-0001 aber nicht: Bauleistung (§ 13b UStG).',
    'Der Einbehalt aus dem Abschlag R-2026-0001 ist erst am 10.03.2030 fällig. Diese Rechnung hat keinen und fordert ihn schon jetzt.',
  ]);
  await setTerms(terms);
  assert.equal(await said(), []);
});

test.run();
