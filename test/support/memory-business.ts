import { randomUUID } from 'node:crypto';
import { domain } from '@kladde/shared/app/domain';
import { modules, rights } from '@kladde/shared/base/rights';
import { readBillingRows } from '@kladde/shared/billing/shares/rows';
import { sharesOf } from '@kladde/shared/billing/shares/shares';
import { presetRights } from '@kladde/shared/company/people/role-presets';
import { execute } from '@kladde/sync-protocol/execute';
import { Layer } from '@kladde/sync-protocol/layer';
import { readerOf } from '@kladde/sync-protocol/transaction';
import * as assert from 'uvu/assert';

export const address = { street: 'Werkstraße 4', postalCode: '34117', city: 'Kassel' };
const office = { id: randomUUID(), rights, modules };
export const tech = { id: randomUUID(), rights: presetRights('technician'), modules };
export const item = (unitPrice, fields = {}) => ({
  id: randomUUID(),
  description: 'Work',
  quantity: 1,
  unitPrice,
  ...fields,
});
export const to = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, { to: value }]));
export const refusalOf = (promise) =>
  promise.then(
    () => assert.unreachable('It was not refused.'),
    (error) => error,
  );

/** A business in memory, as the server runs it. */
export async function newBusiness(customer = {}, newCallId = randomUUID) {
  const rows = new Layer({ get: async () => undefined, list: async () => [], all: async () => [] });
  const tx = readerOf(domain.tables, rows);
  let minutes = 0;
  let day = '2026-03-10';
  async function run(type, payload, actor = office, authoritative = true) {
    const now = new Date(Date.parse(`${day}T12:00Z`) + minutes++ * 60_000).toISOString();
    const call = { actor, payload, now, occurredAt: now, clientOpId: newCallId(), baseVersion: 'current' };
    const { writes } = await execute(domain, domain.operations.get(type), rows, {
      ...call,
      deviceId: null,
      authoritative,
    });
    for (const write of writes) rows.write(write);
  }
  const administrator = { name: 'Anke', email: 'anke@brandt.test' };
  await run('company.setUp', {
    name: 'Brandt',
    locale: 'en',
    address,
    vatId: 'DE123456788',
    iban: 'DE02120300000000202051',
    administrator,
  });
  await run('user.create', { id: tech.id, name: 'Timo', grade: 'Journeyman' });
  const customerId = randomUUID();
  await run('customer.create', { id: customerId, name: 'Sommer', address, ...customer });

  async function order(positions, shares = [], fields = {}) {
    const workOrderId = randomUUID();
    const milestones = shares.map((share, index) => ({ id: randomUUID(), title: `Step ${index}`, ...share }));
    await run('workOrder.create', {
      id: workOrderId,
      customerId,
      title: 'Bath',
      assigneeIds: [tech.id],
      positions,
      milestones,
      ...fields,
    });
    const move = (status) => run('workOrder.transition', { id: workOrderId, to: status }, tech);
    await move('in_progress');
    const all = async () =>
      sharesOf(await readBillingRows(tx, workOrderId)).map(({ record, share }) => ({ ...record, ...share }));
    const open = async () => (await all()).filter(({ status }) => status === 'open');
    return {
      workOrderId,
      milestones,
      all,
      open,
      move,
      reach: (index) => run('milestone.reach', { id: milestones[index].id }, tech),
      async work(from, until, kind = 'work') {
        const [id, startedAt, endedAt] = [randomUUID(), `2026-03-09T${from}:00Z`, `2026-03-09T${until}:00Z`];
        await run('timeEntry.add', { id, workOrderId, userId: tech.id, kind, startedAt, endedAt });
        return id;
      },
      use: (material) =>
        run('material.record', { id: randomUUID(), workOrderId, quantity: 1, ...material }, tech),
      /** Bills the oldest open record, and gives its invoice. */
      async bill(options = {}) {
        const [{ id }] = await open();
        await run('billing.markBilled', { id, ...options });
        return invoiceOf(id);
      },
    };
  }
  async function invoiceOf(recordId) {
    const invoice = await tx.invoices.require((await tx.billingRecords.require(recordId)).invoiceId);
    return { ...invoice, recordId, content: (await tx.invoiceOriginals.require(invoice.documentId)).content };
  }
  const pay = (invoice, amountCents, fields = {}) =>
    run('payment.record', { id: randomUUID(), invoiceId: invoice.id, amountCents, ...fields });
  function setDay(today: string): void {
    [day, minutes] = [today, 0];
  }
  return { rows, tx, run, order, invoiceOf, pay, setDay, customerId };
}

export const billedLines = ({ lines }) =>
  lines
    .filter(({ quantity }) => quantity !== '0')
    .map((line) => `${line.quantity} × ${line.unitPrice} ${line.description}`);
