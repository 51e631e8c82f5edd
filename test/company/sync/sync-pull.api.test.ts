import { randomUUID } from 'node:crypto';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { digestOf } from '@kladde/sync-protocol/digest';
import { unpack } from '@kladde/sync-protocol/pack';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../../support/billing';
import { createBusiness } from '../../support/business';
import { HeadlessDevice } from '../../support/engine';
import { apply, change, newOrder, note, op, PlainReplica } from '../../support/operations';
import { startServer } from '../../support/server';

const DAY_MS = 86_400_000;
const positions = [1, 2, 3].map((count) => ({
  description: `Pipe ${count}`,
  quantity: count,
  unitPrice: '987.65',
}));

let server;
let daysAhead = 0;

test.before(async () => {
  server = await startServer({ clock: { now: () => new Date(Date.now() + daysAhead * DAY_MS) } });
});
test.after(() => server.stop());

async function synced(client, limit) {
  const replica = new PlainReplica(client, limit);
  await replica.pull();
  return replica;
}

function digests({ collections }) {
  const filled = Object.entries(collections).filter(([, rows]) => rows.size > 0);
  return Object.fromEntries(filled.map(([name, rows]) => [name, digestOf(rows.values())]));
}

async function assertConverged(replica) {
  await replica.pull();
  assert.equal(digests(replica), digests(await synced(replica.client)));
  assert.equal(digests(replica), (await replica.client.get('/field/bundle?digests=true')).body.digests);
}

test('a technician gets their own orders with customer and site, no prices, and not a word of others', async () => {
  const { office, tech, tech2 } = await createBusiness(server);
  const others = await synced(tech2);
  const order = await newOrder(office, {
    assigneeIds: [tech.id],
    positions,
    milestones: [{ title: 'Half', amountCents: 98765 }],
  });

  const own = await synced(tech);
  assert.ok(
    own.get('workOrders', order.id) &&
      own.get('customers', order.customerId) &&
      own.get('sites', order.siteId),
  );
  assert.is(own.rows('positions').length, 3);
  assert.not.match(
    JSON.stringify([own.rows('positions'), own.rows('milestones')]),
    /unitPrice|amountCents|987\.?65"/,
  );
  assert.is((await synced(office)).rows('positions')[0].unitPrice, '987.65');

  const heard = JSON.stringify(await others.pull());
  for (const id of Object.values(order)) assert.not.match(heard, id);
  const stranger = await synced((await createBusiness(server)).admin);
  assert.equal(stranger.rows('workOrders'), []);
});

test('one new note brings itself alone, and an idle poll brings nothing', async () => {
  const { office, tech } = await createBusiness(server);
  const order = await newOrder(office, { assigneeIds: [tech.id], positions });
  const replica = await synced(tech);
  await apply(office, note(order.id));
  const { changes } = await replica.page();
  assert.equal(
    Object.keys(changes).filter((name) => changes[name].length > 0),
    ['notes'],
  );
  assert.ok(JSON.stringify(await replica.page()).length < 1024);
});

test('an order enters a scope whole, however old its rows, and leaves it whole', async () => {
  const { office, tech } = await createBusiness(server);
  const order = await newOrder(office, { positions });
  await apply(office, note(order.id));
  const replica = await synced(tech, 2);

  await apply(office, change('workOrder', order.id, { assigneeIds: [[], [tech.id]] }));
  await replica.pull();
  assert.equal(
    ['positions', 'notes', 'customers'].map((name) => replica.rows(name).length),
    [3, 1, 1],
  );

  await apply(office, change('workOrder', order.id, { assigneeIds: [[tech.id], []] }));
  const removed = (await replica.pull()).flatMap((page) => page.removed.workOrders);
  assert.equal(removed, [order.id]);
  for (const name of ['positions', 'notes', 'customers', 'sites']) assert.equal(replica.rows(name), []);
});

test('joining and leaving a team moves its orders, although no order changes', async () => {
  const { office, tech } = await createBusiness(server);
  const teamId = randomUUID();
  await apply(office, op('team.create', { id: teamId, name: 'Heating' }));
  const order = await newOrder(office, { teamId, positions });
  const replica = await synced(tech);
  for (const member of [true, false]) {
    await apply(office, op('team.setMember', { id: teamId, userId: tech.id, member }));
    await replica.pull();
    assert.is(replica.get('workOrders', order.id) !== undefined, member);
  }
});

test('a scope that changes between two pages leaves nothing behind and nothing out', async () => {
  const { office, tech } = await createBusiness(server);
  const orders = [];
  for (let count = 0; count < 4; count++)
    orders.push(await newOrder(office, { assigneeIds: [tech.id], positions }));
  const replica = new PlainReplica(tech, 7);
  for (const [index, { id }] of [...orders, ...orders.slice(0, 2)].entries()) {
    await replica.page();
    const assignees = index < 4 ? [[tech.id], []] : [[], [tech.id]];
    await apply(office, change('workOrder', id, { assigneeIds: assignees }));
  }
  await assertConverged(replica);
  assert.is(replica.rows('workOrders').length, 2);
});

test('the first page has the newest orders with what they name, and is empty for a technician', async () => {
  const { office, tech } = await createBusiness(server);
  const oldest = await newOrder(office, { assigneeIds: [tech.id] });
  const { customerId } = await newOrder(office);
  const order = () =>
    op('workOrder.create', { id: randomUUID(), customerId, title: 'New', assigneeIds: [tech.id] });
  await apply(office, ...Array.from({ length: 40 }, order));
  const { workOrders, customers, users } = (await office.get('/field/first-page')).body.changes;
  assert.equal([workOrders.length, workOrders.some(({ id }) => id === oldest.id)], [40, false]);
  assert.equal([customers.map(({ id }) => id), users.some(({ id }) => id === tech.id)], [[customerId], true]);
  assert.equal((await tech.get('/field/first-page')).body, { changes: {} });
});

test('packs bring the customers before the orders, and no row twice although rows move meanwhile', async () => {
  const { office } = await createBusiness(server);
  const customers = [];
  for (let count = 0; count < 6; count++) {
    const { customerId } = await newOrder(office, { positions });
    await apply(office, op('contact.create', { id: randomUUID(), customerId, name: 'Jo' }));
    customers.push(customerId);
  }
  const [lowest, ...others] = customers.sort();
  const merge = async (id, intoId) =>
    assert.is((await office.post(`/customers/${id}/merge`, { intoId, confirm: true })).status, 200);
  await merge(others[0], others[1]);

  const device = Object.assign(new HeadlessDevice(office), { pageSize: 4 });
  const packs = [];
  device.line = async (send) => {
    const answer = await send();
    const arrived = answer.body.packs ?? [];
    packs.push(...arrived);
    const hasFirstContact = ({ table, columns }) =>
      table === 'contacts' && columns.customerId.includes(lowest);
    if (arrived.some(hasFirstContact)) await merge(lowest, others.at(-1));
    return answer;
  };
  const { replica } = (await (await device.start()).sync()).engine.view;

  const order = packs.map(({ table }) => table);
  assert.ok(order.lastIndexOf('customers') < order.indexOf('workOrders'));
  const keys = packs.flatMap((pack) => unpack(pack).map(({ id }) => `${pack.table}/${id}`));
  assert.is(new Set(keys).size, keys.length);
  assert.is(replica.rowsBy('contacts', 'customerId', others.at(-1)).length, 2);
  const { collections } = await synced(office);
  for (const [table, rows] of Object.entries(collections))
    assert.is(digestOf(replica.rows(table)), digestOf(rows.values()));
});

test('open work comes before the history, and an order that ends or returns meanwhile comes once', async () => {
  const { office } = await createBusiness(server);
  const [{ id: open, customerId }, { id: ending }] = [
    await newOrder(office, { positions }),
    await newOrder(office, { positions }),
  ];
  const ended = Array.from({ length: 800 }, () => randomUUID());
  const cancel = (id) => op('workOrder.transition', { id, from: 'draft', to: 'cancelled' });
  for (let start = 0; start < ended.length; start += 200) {
    const create = (id) =>
      op('workOrder.create', { id, customerId, title: 'Old', positions: [positions[0]] });
    await apply(office, ...ended.slice(start, start + 200).flatMap((id) => [create(id), cancel(id)]));
  }
  const [returning, old] = ended;

  const device = Object.assign(new HeadlessDevice(office), { pageSize: 200 });
  const arrived = [];
  device.line = async (send) => {
    const answer = await send();
    const rows = (answer.body.packs ?? [])
      .flatMap(unpack)
      .filter(({ workOrderId, unit }) => workOrderId && unit !== undefined);
    if (arrived.length === 0 && rows.length > 0)
      await apply(
        office,
        cancel(ending),
        op('workOrder.takeBack', { id: returning, reason: 'Wanted after all' }, { baseVersion: 2 }),
      );
    arrived.push(...rows.map(({ workOrderId }) => workOrderId));
    return answer;
  };
  await (await device.start()).sync();

  const count = (id) => arrived.filter((one) => one === id).length;
  assert.equal([open, ending, returning, old].map(count), [3, 3, 1, 1]);
  assert.is(arrived.length, 806);
  // The 500 that ended last count as open work.
  assert.ok(Math.max(...[open, ending].map((id) => arrived.lastIndexOf(id))) < 506);
  assert.ok(Math.min(...[returning, old].map((id) => arrived.indexOf(id))) >= 506);
});

test("a technician who has missed thousands of other people's changes gets just their own", async () => {
  const { admin, office, tech } = await createBusiness(server);
  const order = await newOrder(office, { assigneeIds: [tech.id] });
  const replica = await synced(tech);
  await apply(office, note(order.id));
  await newOrder(office, { positions: Array.from({ length: 2100 }, () => positions[0]) });
  await apply(admin, op('team.create', { id: randomUUID(), name: 'Heating' }));
  const { changes } = await replica.page();
  assert.equal(
    Object.keys(changes).filter((name) => changes[name].length > 0),
    ['notes', 'teams'],
  );
});

test('a changed right adds or takes away rows and prices on the next pull', async () => {
  const { office, tech, tenantId } = await createBusiness(server);
  await newOrder(office, { assigneeIds: [tech.id], positions });
  await newOrder(office, { positions });
  const replica = await synced(tech, 5);
  for (const [preset, orders, price] of [
    ['office', 2, '987.65'],
    ['technician', 1, undefined],
  ]) {
    await server.services.database.forTenant(tenantId, (trx) =>
      trx
        .updateTable('users')
        .set({ roleId: presetRoleId(preset) })
        .where('id', '=', tech.id)
        .execute(),
    );
    await replica.pull();
    assert.is(replica.rows('workOrders').length, orders);
    assert.equal([...new Set(replica.rows('positions').map(({ unitPrice }) => unitPrice))], [price]);
  }
});

test('the last page names the operations of the device that it includes', async () => {
  const { office, tech } = await createBusiness(server);
  const order = await newOrder(office, { assigneeIds: [tech.id] });
  const replica = await synced(tech);
  const added = note(order.id);
  const [{ seq }] = await apply(tech, added);
  const page = await replica.page();
  assert.equal([page.included, page.seq], [[added.clientOpId], seq]);
  assert.equal((await replica.page()).included, []);
});

test('a cursor of another tenant, of another user or of nobody is answered with a reset', async () => {
  const [one, other] = [await createBusiness(server), await createBusiness(server)];
  const { cursor } = await synced(one.office);
  for (const [client, token] of [
    [other.office, cursor],
    [one.tech, cursor],
    [one.office, `x${cursor}`],
  ]) {
    const { status, body } = await client.get(`/field/bundle?cursor=${token}`);
    assert.equal(
      [status, body.error.code, body.error.details],
      [409, 'conflict', { reason: 'reset', restored: false }],
    );
  }
});

test("a write pokes its own tenant's devices", async () => {
  const { office, tech } = await createBusiness(server);
  const stream = await fetch(`${server.url}/api/v1/sync/events`, { headers: { cookie: tech.cookie } });
  await newOrder(office);
  let heard = '';
  for await (const chunk of stream.body.pipeThrough(new TextDecoderStream())) {
    heard += chunk;
    if (heard.includes('event: poke')) break;
  }
  assert.match(heard, 'event: poke');
});

test('an order leaves the working set 90 days after its end, and can still be read online', async () => {
  const { office, tech } = await createBusiness(server);
  const [ended, open] = [
    await newOrder(office, { assigneeIds: [tech.id], positions }),
    await newOrder(office, { assigneeIds: [tech.id] }),
  ];
  await apply(office, op('workOrder.transition', { id: ended.id, from: 'planned', to: 'cancelled' }));
  const replicas = [await synced(office), await synced(tech)];
  for (const [days, ids] of [
    [45, [ended.id, open.id]],
    [89, [ended.id, open.id]],
    [92, [open.id]],
  ]) {
    daysAhead = days;
    for (const replica of replicas) {
      await assertConverged(replica);
      assert.equal(
        replica
          .rows('workOrders')
          .map(({ id }) => id)
          .sort(),
        ids.sort(),
      );
    }
  }
  for (const replica of replicas) assert.equal(replica.rows('positions'), []);
  const device = await Object.assign(new HeadlessDevice(office), { pageSize: 2 }).start();
  const { view } = (await device.sync()).engine;
  assert.equal([view.all('workOrders').map(({ id }) => id), view.all('positions')], [[open.id], []]);
  assert.is((await tech.get(`/work-orders/${ended.id}`)).status, 200);
});

test('a long-closed order returns to the office when its invoice is cancelled, so that it can be billed again', async () => {
  const { office, tech, newOrder, complete, bill } = await createBillingBusiness(server);
  const order = await newOrder();
  const { id } = await bill(await complete(order));
  await apply(office, op('workOrder.transition', { id: order.id, from: 'completed', to: 'closed' }));
  const replicas = [await synced(office), await synced(tech)];
  async function heldAfter(days) {
    daysAhead += days;
    for (const replica of replicas) await assertConverged(replica);
    return replicas.map((replica) => replica.rows('positions').length);
  }
  await heldAfter(46);
  assert.equal(await heldAfter(46), [0, 0]);
  await office.post(`/billing/${id}/cancel`, { reason: 'Wrong address' });
  assert.equal(await heldAfter(0), [1, 0]);
  const { view } = (await (await new HeadlessDevice(office).start()).sync()).engine;
  assert.is(view.get('billingRecords', id).status, 'cancelled');
});

test.run();
