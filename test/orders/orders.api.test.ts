import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { maintenanceOrders } from '@kladde/server/orders/maintenance/due-orders';
import { withIds } from '@kladde/shared/orders/templates/content';
import { readTrade } from '@kladde/shared/orders/templates/shipped';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { apply, newOrder, op, push } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

const TEMPLATE = {
  title: 'Boiler service',
  positions: [{ description: 'Service', quantity: 1, unitPrice: '987.65' }],
  checklist: [{ title: 'Pressure', kind: 'value', unit: 'bar', required: true }],
  milestones: [{ title: 'Deposit', percent: 60 }],
};

let now = new Date('2027-01-20T09:00:00Z');
let server: TestServer;
let ours: Business;

const read = (id) => bodyOf(ours.office.get(`/work-orders/${id}`));
const textsOf = ({ positions }) => positions.map(({ description }) => description);
const assigned = async (fields = {}) =>
  read((await newOrder(ours.office, { assigneeIds: [ours.tech.id], ...fields })).id);

test.before(async () => {
  server = await startServer({ clock: { now: () => now } });
  ours = await createBusiness(server);
});
test.after(() => server.stop());

test('every trade ships three templates or more, valid in both languages', () => {
  const folder = new URL('../../templates/orders/', import.meta.url);
  const ids = readdirSync(folder).flatMap((name) => {
    const file = JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
    const [de, en] = [readTrade(file, 'de').templates, readTrade(file, 'en').templates];
    assert.ok(de.length >= 3, name);
    for (const [index, template] of de.entries()) {
      assert.is.not(template.title, en[index].title);
      assert.ok(template.positions.length >= 3 && template.checklist.length >= 3, template.title);
    }
    return de.map(({ id }) => id);
  });
  assert.ok(ids.length >= 9);
  assert.is(new Set(ids).size, ids.length);
});

test("a technician's order gets a template's prices without showing them, under the device's ids", async () => {
  const template = await bodyOf(ours.office.post('/order-templates', TEMPLATE));
  await bodyOf(ours.office.delete(`/order-templates/${template.id}`, { baseVersion: 1 }));
  const { customerId } = await assigned();
  const order = await bodyOf(
    ours.tech.post('/work-orders', {
      customerId,
      title: 'On the spot',
      templateId: template.id,
      positions: [{ description: 'Extra', quantity: 1 }],
    }),
  );
  const seen = await bodyOf(ours.tech.get(`/order-templates/${template.id}`));
  assert.not.match(
    JSON.stringify([order, seen, await bodyOf(ours.tech.get('/field/bundle?limit=2000'))]),
    /987\.65|"percent"|unitPrice/,
  );
  assert.equal(textsOf(order), ['Service', 'Extra']);
  assert.is(
    order.positions[0].id,
    withIds(order.id, 'positions', seen.positions, (line) => line.description)[0].id,
  );
  const { positions, milestones, checklist } = await read(order.id);
  assert.equal([positions[0].unitPrice, milestones[0].percent, checklist[0].unit], ['987.65', '60', 'bar']);
});

test('an order is copied, and saved as a template', async () => {
  const { id } = await assigned(TEMPLATE);
  const copy = await bodyOf(ours.office.post(`/work-orders/${id}/copy`, {}));
  assert.equal([copy.status, copy.positions[0].unitPrice, copy.checklist.length], ['draft', '987.65', 1]);
  const template = await bodyOf(ours.office.post(`/work-orders/${id}/template`, { title: 'Mine' }));
  const changed = await bodyOf(
    ours.office.patch(`/order-templates/${template.id}`, {
      baseVersion: 1,
      positions: [{ description: 'Other', quantity: 2 }],
    }),
  );
  assert.equal([changed.title, changed.milestones[0].percent], ['Mine', '60']);
  assert.equal(textsOf((await bodyOf(ours.tech.get('/order-templates?q=Mine'))).items[0]), ['Other']);
});

test('PATCH names the right route for a differing status or positions', async () => {
  const order = await assigned(TEMPLATE);
  for (const [fields, route] of [
    [{ status: 'completed' }, '/transition'],
    [{ positions: [] }, '/positions/{id}'],
  ]) {
    const { status, body } = await ours.office.patch(`/work-orders/${order.id}`, {
      baseVersion: order.version,
      ...fields,
    });
    assert.is(status, 422);
    assert.match(body.error.message, route);
  }
  await bodyOf(
    ours.office.patch(`/work-orders/${order.id}`, { ...order, baseVersion: order.version, title: 'New' }),
  );
});

test('a change order counts once it is accepted, and can then only be priced', async () => {
  const { id: workOrderId } = await assigned(TEMPLATE);
  const propose = (unitPrice) =>
    ours.tech.post('/change-orders', {
      workOrderId,
      title: 'Valve',
      positions: [{ description: 'Valve', quantity: 1, unitPrice }],
    });
  assert.is((await propose('5')).status, 403);
  const { id, positions } = await bodyOf(propose(null));
  assert.equal(textsOf(await read(workOrderId)), ['Service']);
  await apply(
    ours.tech,
    op('changeOrder.decide', {
      id,
      status: 'accepted',
      signerName: 'Erna Vogel',
      signatureClientId: randomUUID(),
      signedLines: [{ description: 'Valve', quantity: '0.5', unit: null }],
    }),
  );
  assert.equal(textsOf(await read(workOrderId)), ['Service', 'Valve']);
  assert.match((await read(workOrderId)).notes[0].text, /What they signed for is:\n0\.5 Valve$/);
  assert.is((await ours.office.post(`/change-orders/${id}/decide`, { status: 'declined' })).status, 409);
  const path = `/positions/${positions[0].id}`;
  assert.is((await ours.office.patch(path, { baseVersion: 1, quantity: 2 })).status, 422);
  await bodyOf(ours.office.patch(path, { baseVersion: 1, unitPrice: 20 }));
  assert.is((await ours.office.patch(path, { baseVersion: 2, unitPrice: 30 })).status, 422);
});

test("a measured item needs its value, and a colleague's reading is not overwritten", async () => {
  const order = await assigned({ ...TEMPLATE, assigneeIds: [ours.tech.id, ours.tech2.id] });
  const { id } = order.checklist[0];
  const set = async (who, value) =>
    (await push(who, op('checklistItem.set', { id, from: false, to: true, value }, { baseVersion: 1 })))[0]
      .status;
  assert.equal(
    [
      await set(ours.tech, undefined),
      await set(ours.tech, '1.8'),
      await set(ours.tech2, '1.8'),
      await set(ours.tech2, '2'),
    ],
    ['rejected', 'applied', 'merged', 'conflict'],
  );
  const { status, checklist } = await read(order.id);
  assert.equal([status, checklist[0].value, checklist[0].doneBy], ['in_progress', '1.8', ours.tech.id]);
  assert.is((await ours.office.delete(`/checklist-items/${id}`, { baseVersion: 2 })).status, 422);
});

test('the shares of milestones never exceed the whole', async () => {
  const { id, milestones } = await assigned(TEMPLATE);
  const add = (percent) =>
    ours.office.post(`/work-orders/${id}/milestones`, { milestones: [{ title: 'Rest', percent }] });
  assert.equal([(await add('40.01')).status, (await add(40)).status], [422, 201]);
  assert.is(
    (await ours.office.patch(`/milestones/${milestones[0].id}`, { baseVersion: 1, percent: 61 })).status,
    422,
  );
});

test('a plan creates each due order once, and one after downtime', async () => {
  const { customerId } = await assigned();
  const { id: templateId } = await bodyOf(
    ours.office.post('/order-templates', { ...TEMPLATE, title: 'Recurring' }),
  );
  await bodyOf(
    ours.office.post('/maintenance-plans', {
      customerId,
      templateId,
      everyMonths: 1,
      nextDueOn: '2027-01-31',
      assigneeIds: [ours.tech.id],
    }),
  );
  await server.services.jobs.idle();
  const starts = async () =>
    (await bodyOf(ours.office.get('/work-orders?q=Recurring'))).items
      .map(({ plannedStart }) => plannedStart)
      .sort();
  assert.equal(await starts(), ['2027-01-30T23:00:00.000Z']);

  const today = now;
  now = new Date('2027-05-20T09:00:00Z');
  await Promise.all([maintenanceOrders.run(server.services), maintenanceOrders.run(server.services)]);
  now = today;
  assert.equal(await starts(), ['2027-01-30T23:00:00.000Z', '2027-05-30T22:00:00.000Z']);
  assert.is((await bodyOf(ours.office.get('/maintenance-plans'))).items[0].nextDueOn, '2027-06-30');
});

test('material and milestones are reported over REST, and a shortfall holds up completion until it has a reason', async () => {
  const {
    id: workOrderId,
    positions,
    milestones,
  } = await assigned({
    positions: [{ kind: 'material', description: 'Pipe', quantity: 10, unit: 'm', unitPrice: '987.65' }],
    milestones: TEMPLATE.milestones,
  });
  const entry = { workOrderId, positionId: positions[0].id };
  const tooMuch = await ours.tech.post('/materials', { ...entry, quantity: 11 });
  assert.equal([tooMuch.status, tooMuch.body.error.details[0].path], [422, 'reason']);
  const { id } = await bodyOf(ours.tech.post('/materials', { ...entry, quantity: 8 }));
  await bodyOf(ours.tech.patch(`/materials/${id}`, { baseVersion: 1, quantity: '7.5' }));

  const reach = (client) => bodyOf(client.post(`/milestones/${milestones[0].id}/reach`, {}));
  const reached = await reach(ours.tech);
  assert.equal([reached.reachedBy, reached.percent], [ours.tech.id, undefined]);
  assert.is((await reach(ours.office)).version, reached.version);
  const { items } = await bodyOf(ours.office.get('/notifications'));
  assert.is(
    items.filter(({ kind, recordId }) => kind === 'milestoneReached' && recordId === workOrderId).length,
    1,
  );
  const takeBack = (client) =>
    client.post(`/milestones/${reached.id}/take-back`, { baseVersion: reached.version });
  assert.is((await takeBack(ours.tech)).status, 403);
  assert.is((await bodyOf(takeBack(ours.office))).reachedAt, null);

  const complete = async () =>
    ours.tech.post(`/work-orders/${workOrderId}/transition`, {
      baseVersion: (await read(workOrderId)).version,
      to: 'completed',
    });
  const { error } = (await complete()).body;
  assert.equal([error.code, error.details.positionIds], ['blocked', [entry.positionId]]);
  await bodyOf(ours.office.post('/material-reasons', { ...entry, reason: 'Shorter route' }));
  const done = await bodyOf(complete());
  assert.equal(
    done.materialPlan.map(({ planned, used, reason }) => [planned, used, reason]),
    [['10', '7.5', 'Shorter route']],
  );
  assert.not.match(JSON.stringify(done), '987.65');
});

test.run();
