import { randomUUID } from 'node:crypto';
import { invoiceTotals } from '@kladde/shared/billing/content/totals';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { legalNotes } from '@kladde/shared/billing/letter/wording';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { item, newBusiness, to } from '../support/memory-business';

const sharesOf = ({ lines }) => lines.map((line) => (line.labourUnknown ? null : line.labourPercent));
const labourOf = ({ content }) => invoiceTotals(content).labour;
async function complete(tx, job) {
  for (const { id, kind } of await tx.positions.list('workOrderId', job.workOrderId))
    if (kind === 'material') await job.use({ positionId: id });
  await job.move('completed');
}
const boiler = (fields) => [
  item(159, { description: 'Boiler service', ...fields }),
  item('54.8', { kind: 'material' }),
  item(39, { description: 'Anfahrt' }),
];

test('a boiler service states its whole labour, or no figure while a share is unknown', async () => {
  const { tx, order } = await newBusiness();
  const [known, unknown] = [await order(boiler({ labourPercent: 100 })), await order(boiler({}))];
  for (const job of [known, unknown]) await complete(tx, job);
  const [stated, silent] = [await known.bill(), await unknown.bill()];
  // (159 + 39) × 1.19
  assert.equal(labourOf(stated), { grossCents: 23_562, vatCents: 3762 });
  assert.match(invoiceXml(stated.content), /235\.62.*35a/);
  assert.is(labourOf(silent), null);
  assert.not.match(legalNotes(silent.content, invoiceTotals(silent.content)).join(' '), '35a');
  assert.not.match(invoiceXml(silent.content), '35a');
});

test('a share comes from the edit, the position, the article or the kind, in this order', async () => {
  const { tx, run, order } = await newBusiness();
  const article = (number, fields) =>
    run('article.create', { id: randomUUID(), number, description: number, unitPrice: 10, ...fields });
  await article('A', { kind: 'service', labourPercent: 60 });
  await article('B', { kind: 'service' });
  const job = await order([
    item(10, { articleNumber: 'A', labourPercent: 70 }),
    item(10, { articleNumber: 'A', labourPercent: 0 }),
    item(10, { articleNumber: 'A', kind: 'material' }),
    item(10, { articleNumber: 'B' }),
    item(10, { kind: 'labour' }),
    item(10, { kind: 'material' }),
    item(10, { description: 'Anfahrtspauschale' }),
    item(10, { description: 'Anfahrt und Kleinmaterial' }),
  ]);
  for (const articleNumber of ['A', 'B', null]) await job.use({ description: 'Extra', articleNumber });
  await complete(tx, job);
  const [{ id, lines }] = await job.open();
  await run('billingLine.add', { id: randomUUID(), billingRecordId: id, description: 'Skip', unitPrice: 5 });
  const [record] = await job.open();
  assert.equal(sharesOf(record).slice(0, 8), ['70', '0', '60', null, '100', '0', '100', null]);
  assert.equal(sharesOf(record).slice(8), ['60', null, '0', null]);
  for (const index of [0, 3]) {
    const changes = to({ labourPercent: 0 });
    await run('billingLine.edit', { billingRecordId: id, key: lines[index].key, changes });
  }
  assert.equal(sharesOf((await job.open())[0]).slice(0, 4), ['0', '0', '60', '0']);
});

test('a line that charges nothing does not hold back the figure', async () => {
  const { order } = await newBusiness();
  const job = await order([item(100, { kind: 'labour' }), item(0), item(50, { quantity: 0 })]);
  await job.move('completed');
  assert.is(labourOf(await job.bill()).grossCents, 11_900);
});

test('a template hands its shares to the order, and one that has none can still be edited', async () => {
  const { tx, run, order } = await newBusiness();
  const id = randomUUID();
  await run('orderTemplate.create', { id, title: 'Service', positions: [item(100)] });
  const { positions: from } = await tx.orderTemplates.require(id);
  const changes = { positions: { from, to: [{ ...from[0], labourPercent: 80 }] } };
  await run('orderTemplate.update', { id, changes });
  const job = await order(undefined, [], { templateId: id });
  await job.move('completed');
  assert.equal(sharesOf((await job.open())[0]), ['80']);
});

test('an instalment has the share of its order if all of that is known', async () => {
  const { order } = await newBusiness();
  const goods = () => item(600, { kind: 'material' });
  const known = await order([goods(), item(400, { labourPercent: 75 })], [{ percent: 50 }]);
  const unknown = await order([goods(), item(400, { vatPercent: 7 })], [{ percent: 50 }]);
  for (const job of [known, unknown]) await job.reach(0);
  // 30 % of 500, × 1.19
  assert.is(labourOf(await known.bill()).grossCents, 17_850);
  assert.equal(sharesOf((await unknown.open())[0]), [null, null]);
});

test('on a collective invoice, a discount takes its part of the labour', async () => {
  const { run, order, invoiceOf } = await newBusiness();
  const ids = [];
  for (const labourPercent of [50, 100]) {
    const job = await order([item(200, { labourPercent })]);
    await job.move('completed');
    ids.push((await job.open())[0].id);
  }
  await run('billing.update', { id: ids[0], changes: to({ discountPercent: 10 }) });
  await run('invoice.issue', { id: randomUUID(), billingRecordIds: ids });
  // (90 + 200) × 1.19
  assert.is(labourOf(await invoiceOf(ids[0])).grossCents, 34_510);
});

test('a credit note says how much labour it takes back, unless that would be a guess', async () => {
  const { tx, run, order } = await newBusiness();
  async function notesOfCredit(positions) {
    const job = await order(positions);
    await complete(tx, job);
    const [id, lines] = [randomUUID(), [{ description: 'Goodwill', unitPrice: 50 }]];
    await run('invoice.credit', { id, invoiceId: (await job.bill()).id, reason: 'Scratch', lines });
    const { content } = await tx.invoiceOriginals.require(id);
    return legalNotes(content, invoiceTotals(content)).join();
  }
  assert.match(
    await notesOfCredit([item(500, { labourPercent: 100 })]),
    'Of this reduction, €59.50 is for labour',
  );
  assert.is(await notesOfCredit(boiler({ labourPercent: 100 })), '');
});

test.run();
