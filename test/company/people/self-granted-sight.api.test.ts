import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { bodyOf, outcome } from '../../support/client';
import { apply, newOrder, note, op, PlainReplica, push } from '../../support/operations';
import { startServer } from '../../support/server';

const HOUR_MS = 3_600_000;
const CODE = 'Key safe 4711';
let server;
let admin;
let office;
let tech;
let tech2;

test.before(async () => {
  server = await startServer();
});
test.before.each(async () => {
  ({ admin, office, tech, tech2 } = await createBusiness(server));
});
test.after(() => server.stop());

const create = (client, path, fields) => bodyOf(client.post(path, fields));
const read = (client, path) => bodyOf(client.get(path));

async function edit(client, path, fields) {
  return bodyOf(client.patch(path, { baseVersion: (await read(admin, path)).version, ...fields }));
}

async function confirm(client, id) {
  const { version } = await read(admin, `/work-orders/${id}`);
  return client.post(`/work-orders/${id}/confirm`, { baseVersion: version });
}

async function grant(user, ...added) {
  const role = await read(admin, `/roles/${(await read(admin, `/users/${user.id}`)).roleId}`);
  await edit(admin, `/roles/${role.id}`, { rights: [...role.rights, ...added] });
}

/** All that somebody gets of a place, on their device and online. */
async function sightOf(client, { customerId, siteId }) {
  const paths = ['/field/bundle', '/work-orders', '/units', `/customers/${customerId}`, `/sites/${siteId}`];
  const answers = await Promise.all(paths.map((path) => client.get(path)));
  return JSON.stringify(answers.map(({ body }) => body));
}

/** An order that the technician was taken off, at a site whose code and contact have changed since. */
async function leftOrder(others = []) {
  const order = await newOrder(office, { assigneeIds: [tech.id, ...others] });
  await edit(office, `/work-orders/${order.id}`, { assigneeIds: [tech2.id, ...others] });
  await edit(office, `/customers/${order.customerId}`, { notes: 'Pays late' });
  await edit(office, `/sites/${order.siteId}`, {
    accessNotes: CODE,
    onSiteContact: { name: 'Frau Neu' },
    invoiceRecipient: { name: 'Eigentümer Roth' },
  });
  return order;
}

async function ownOrderAt({ customerId, siteId }) {
  const id = randomUUID();
  await apply(tech, op('workOrder.create', { id, customerId, siteId, title: 'Leak' }));
  return id;
}

function hours(workOrderId, userId, endsIn = 0) {
  const [startedAt, endedAt] = [endsIn - 2, endsIn].map((shift) =>
    new Date(Date.now() + shift * HOUR_MS).toISOString(),
  );
  return op(
    'timeEntry.add',
    { id: randomUUID(), workOrderId, userId, kind: 'work', startedAt, endedAt },
    { occurredAt: endedAt },
  );
}

const verdicts = (results) =>
  results.map(({ status, late, error }) => error?.code ?? (late ? 'late' : status));

test('an order that a technician makes for himself shows him the site only once the office has confirmed it', async () => {
  const place = await leftOrder();
  const id = await ownOrderAt(place);
  const hidden = [CODE, 'Frau Neu', 'Eigentümer Roth', 'Pays late'];
  const before = await sightOf(tech, place);
  for (const text of hidden) assert.not.match(before, text);
  const bell = (await read(office, '/notifications')).items.map(({ kind, recordId }) => [kind, recordId]);
  assert.equal(bell, [['unconfirmedOrder', id]]);
  const replica = new PlainReplica(tech);
  await replica.pull();
  assert.is(replica.get('workOrders', id).unconfirmedPlace.site.name, 'Gartenstraße 3');

  assert.is(outcome(await confirm(tech, id)), 'forbidden');
  assert.is((await confirm(office, id)).body.unconfirmedPlace, null);
  const after = await sightOf(tech, place);
  for (const text of hidden) assert.match(after, text);
  await replica.pull();
  assert.is(replica.get('sites', place.siteId).accessNotes, CODE);
});

test('an unconfirmed order takes work and a report, and is billed to the payer of its site', async () => {
  const workOrderId = await ownOrderAt(await leftOrder());
  const report = randomUUID();
  await apply(
    tech,
    hours(workOrderId),
    note(workOrderId),
    op('report.create', { id: report, workOrderId, kind: 'completion' }),
    op('report.closeUnsigned', { id: report, kind: 'absent', reason: 'Nobody at home' }),
    op('workOrder.transition', { id: workOrderId, from: 'in_progress', to: 'completed' }),
  );
  assert.is((await read(tech, `/reports/${report}`)).snapshot.customer.name, 'Hausverwaltung Lindner');
  assert.is((await read(office, '/billing?status=open')).items[0].recipientName, 'Eigentümer Roth');
});

test('an order made while he saw the site, or while he was on call, does not keep it in his sight', async () => {
  const given = await newOrder(office, { assigneeIds: [tech.id] });
  await create(tech, `/work-orders/${given.id}/copy`, {});
  await edit(office, `/work-orders/${given.id}`, { assigneeIds: [] });
  const strange = await newOrder(office);
  await edit(admin, `/users/${tech.id}`, { onCall: true });
  await ownOrderAt(strange);
  for (const { siteId } of [given, strange]) await edit(office, `/sites/${siteId}`, { accessNotes: CODE });
  assert.match(await sightOf(tech, strange), CODE);
  await edit(admin, `/users/${tech.id}`, { onCall: false });
  for (const place of [given, strange]) assert.not.match(await sightOf(tech, place), CODE);
});

test('a site that he added leaves his sight when the office writes to it, or has an order there without him', async () => {
  const customer = await create(tech, '/customers', { name: 'Erna Vogel' });
  const add = () => create(tech, '/sites', { customerId: customer.id, name: 'House' });
  const [edited, extended, planned, untouched] = [await add(), await add(), await add(), await add()];
  await edit(office, `/sites/${edited.id}`, { accessNotes: CODE });
  await create(office, '/units', { siteId: extended.id, name: 'Cellar', accessNotes: CODE });
  assert.is(outcome(await tech.get(`/customers/${customer.id}`)), 200);
  await create(office, '/work-orders', { customerId: customer.id, siteId: planned.id, title: 'Boiler' });
  assert.equal(
    (await read(tech, '/sites')).items.map(({ id }) => id),
    [untouched.id],
  );
  assert.is(outcome(await tech.get(`/customers/${customer.id}`)), 'not_found');
});

test('giving an unconfirmed order to somebody else confirms it, and adding a helper does not', async () => {
  const place = await leftOrder();
  const path = `/work-orders/${await ownOrderAt(place)}`;
  await edit(office, path, { assigneeIds: [tech.id, tech2.id] });
  assert.not.match(await sightOf(tech, place), CODE);
  const other = `/work-orders/${await ownOrderAt(place)}`;
  assert.is((await edit(office, other, { assigneeIds: [tech2.id] })).unconfirmedPlace, null);
});

test('erasing a customer takes their name and address out of an unconfirmed order, which stays unconfirmed', async () => {
  const place = await leftOrder();
  const id = await ownOrderAt(place);
  for (const order of [id, place.id])
    await apply(office, op('workOrder.transition', { id: order, from: 'planned', to: 'cancelled' }));
  await create(admin, '/privacy/erasure', { kind: 'customer', id: place.customerId, confirm: true });
  assert.ok((await read(office, `/work-orders/${id}`)).unconfirmedPlace);
  const left = JSON.stringify([
    await read(admin, `/work-orders/${id}`),
    await read(admin, `/audit?entityId=${id}`),
  ]);
  for (const text of ['Lindner', 'Gartenstraße']) assert.not.match(left, text);
});

test('a foreman who plans cannot move an order, make a plan, merge or join a team to see a site', async () => {
  const place = await leftOrder();
  const { customerId, siteId } = place;
  const own = await newOrder(office, { assigneeIds: [tech.id] });
  const team = await create(office, '/teams', { name: 'Heating' });
  await edit(office, `/work-orders/${place.id}`, { teamId: team.id });
  const template = await create(office, '/order-templates', { title: 'Service' });
  await grant(tech, 'orders.plan', 'customers.merge');

  await edit(tech, `/work-orders/${own.id}`, { customerId, siteId });
  assert.is(outcome(await confirm(tech, own.id)), 'forbidden');
  const plan = { customerId, siteId, templateId: template.id, everyMonths: 12, nextDueOn: '2020-01-01' };
  assert.is(outcome(await tech.post('/maintenance-plans', { ...plan, assigneeIds: [tech.id] })), 'forbidden');
  assert.is(
    outcome(await tech.post(`/teams/${team.id}/memberships`, { userId: tech.id, member: true })),
    'forbidden',
  );
  const { id: intoId } = await create(tech, '/customers', { name: 'Mine' });
  assert.is(outcome(await tech.get(`/customers/${customerId}/merge?intoId=${intoId}`)), 'not_found');
  assert.is(
    outcome(await tech.post(`/customers/${customerId}/merge`, { intoId, confirm: true })),
    'not_found',
  );
  assert.not.match(await sightOf(tech, place), CODE);
});

test('a conflict over equipment at a site that he has left quotes nothing of it', async () => {
  const { siteId } = await leftOrder();
  const { id } = await create(office, '/equipment', { siteId, kind: 'Alarm' });
  await edit(office, `/equipment/${id}`, { notes: CODE });
  const stale = (client) => client.patch(`/equipment/${id}`, { baseVersion: 1, notes: 'x' });
  assert.equal((await stale(tech)).body.error.details, [{ field: 'notes', mine: 'x' }]);
  assert.is((await stale(tech2)).body.error.details[0].theirs, CODE);
});

test('on an order that he has left, his own and his crew’s time arrives, and anybody else’s waits for the office', async () => {
  const mate = (
    await create(admin, '/users', { name: 'Malte', roleId: (await read(admin, `/users/${tech.id}`)).roleId })
  ).id;
  const apprentice = (await create(office, '/people', { name: 'Ali' })).id;
  const { id } = await leftOrder([mate]);
  const doubtful = [hours(id, office.id), hours(id, tech2.id), hours(id, mate, 30)];
  assert.equal(verdicts(await push(tech, ...doubtful)), ['forbidden', 'forbidden', 'forbidden']);
  assert.is(outcome(await tech.post('/time-entries', hours(id, mate).payload)), 'forbidden');
  assert.equal(verdicts(await push(tech, hours(id), hours(id, mate), hours(id, apprentice))), [
    'late',
    'late',
    'late',
  ]);
  const booked = async () =>
    (await read(office, `/time-entries?workOrderId=${id}`)).items.map(({ userId }) => userId).sort();
  assert.equal(await booked(), [tech.id, mate, apprentice].sort());

  assert.is((await read(admin, '/admin/sync')).openOperations, 3);
  await create(admin, `/admin/sync/operations/${doubtful[1].clientOpId}/settle`, { how: 'retry' });
  assert.equal(await booked(), [tech.id, mate, apprentice, tech2.id].sort());
});

test('his crew is never the office, and on an order of his own making only his team and people with no login', async () => {
  const given = await newOrder(office, { assigneeIds: [tech.id] });
  const own = await ownOrderAt(given);
  const timer = op('session.start', {
    id: randomUUID(),
    workOrderId: given.id,
    userId: office.id,
    kind: 'work',
  });
  assert.equal(
    verdicts(
      await push(tech, timer, hours(given.id, office.id), hours(given.id, tech2.id), hours(own, tech2.id)),
    ),
    ['forbidden', 'forbidden', 'applied', 'forbidden'],
  );
  await create(office, '/teams', { name: 'Heating', memberIds: [tech.id, tech2.id, office.id] });
  assert.equal(verdicts(await push(tech, hours(own, tech2.id), hours(own, office.id))), [
    'applied',
    'forbidden',
  ]);
  assert.equal(verdicts(await push(office, hours(own, admin.id))), ['applied']);
});

test.run();
