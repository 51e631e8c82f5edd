import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { apply, change, newOrder, note, op, PlainReplica, push } from '../support/operations';
import { startServer } from '../support/server';

let server;
let admin;
let office;
let tech;
let tech2;

test.before(async () => {
  server = await startServer();
  ({ admin, office, tech, tech2 } = await createBusiness(server));
});
test.after(() => server?.stop());

const at = (hour) => new Date(Date.UTC(2030, 5, 3, hour)).toISOString();
const read = async (path, client = office) => (await client.get(path)).body;

async function create(path, body) {
  const answer = await office.post(path, body);
  assert.is(answer.status, 201, JSON.stringify(answer.body));
  return answer.body;
}

const plan = (order, from, to, crew) =>
  create('/appointments', { workOrderId: order.id, startsAt: at(from), endsAt: at(to), ...crew });

async function bell(client, order) {
  const replica = new PlainReplica(client);
  await replica.pull();
  const own = replica.rows('notifications').filter(({ recordId }) => recordId === order.id);
  return own.map(({ kind }) => kind).sort();
}

test('an order takes its span and its people from its appointments', async () => {
  const order = await newOrder(office);
  const first = await plan(order, 8, 10, { userIds: [tech.id] });
  const second = await plan(order, 30, 32, { userIds: [tech2.id] });
  const planned = await read(`/work-orders/${order.id}`);
  assert.equal([planned.plannedStart, planned.plannedEnd, planned.status], [at(8), at(32), 'planned']);
  assert.equal(planned.assigneeIds, [tech.id, tech2.id].sort());
  assert.equal((await read(`/appointments?workOrderId=${order.id}&from=${at(11)}`)).items, [second]);

  assert.is((await office.delete(`/appointments/${first.id}`, { baseVersion: 1 })).status, 200);
  const left = await read(`/work-orders/${order.id}`);
  assert.equal([left.plannedStart, left.assigneeIds], [at(30), [tech2.id]]);
  assert.equal((await read(`/appointments?workOrderId=${order.id}`, tech)).items, []);
  assert.is((await tech2.patch(`/appointments/${second.id}`, { baseVersion: 1, note: 'x' })).status, 403);
  const backwards = await office.patch(`/appointments/${second.id}`, { baseVersion: 1, endsAt: at(1) });
  assert.equal([backwards.status, backwards.body.error.details[0].path], [422, 'endsAt']);
});

test('a move to a colleague tells both, and the first can still hand in work', async () => {
  const order = await newOrder(office);
  const { id } = await plan(order, 8, 10, { userIds: [tech.id] });
  assert.equal(await bell(tech, order), ['orderAssigned']);
  await apply(office, change('appointment', id, { userIds: [[tech.id], [tech2.id]] }));
  assert.equal((await read(`/work-orders/${order.id}`)).assigneeIds, [tech2.id]);
  assert.equal(await bell(tech, order), ['orderAssigned', 'orderMoved']);
  assert.equal(await bell(tech2, order), ['orderAssigned']);
  assert.is((await apply(tech, note(order.id)))[0].late, true);
});

test('a person stays on an order while they have an appointment, and leaves them all with it', async () => {
  const order = await newOrder(office, { assigneeIds: [tech.id], plannedStart: at(8), plannedEnd: at(9) });
  const { id } = await plan(order, 12, 13, { userIds: [tech.id] });
  await apply(office, change('appointment', id, { userIds: [[tech.id], [tech2.id]] }));
  await apply(office, change('workOrder', order.id, { assigneeIds: [[tech.id, tech2.id], [tech2.id]] }));
  const { items } = await read(`/appointments?workOrderId=${order.id}`);
  assert.equal(
    items.map(({ userIds }) => userIds),
    [[], [tech2.id]],
  );
});

test('two planners collide over one appointment, and not over two', async () => {
  const order = await newOrder(office);
  const { id } = await plan(order, 8, 12, { userIds: [tech.id] });
  const add = (hour, userId) =>
    op('appointment.add', { id: randomUUID(), workOrderId: order.id, startsAt: at(hour), userIds: [userId] });
  await apply(office, change('appointment', id, { startsAt: [at(8), at(9)] }), add(30, tech.id));
  const [moved, added] = await push(
    admin,
    change('appointment', id, { startsAt: [at(8), at(10)] }),
    add(50, tech2.id),
  );
  assert.equal([moved.status, added.status], ['conflict', 'applied']);
  assert.equal(moved.error.details, [{ field: 'startsAt', base: at(8), mine: at(10), theirs: at(9) }]);
  assert.is((await admin.delete(`/appointments/${id}`, { baseVersion: 1 })).status, 409);
});

test('a dissolved team leaves its open orders with its members, and its name on ended ones', async () => {
  const team = await create('/teams', { name: 'Heating', memberIds: [tech.id] });
  const joined = await office.post(`/teams/${team.id}/memberships`, { userId: tech2.id, member: true });
  const both = [tech.id, tech2.id].sort();
  assert.equal(joined.body.memberIds, both);
  assert.is(
    (await office.patch(`/teams/${team.id}`, { baseVersion: 1, name: 'Boilers' })).body.name,
    'Boilers',
  );
  const [open, ended] = [await newOrder(office), await newOrder(office, { teamId: team.id })];
  const { id } = await plan(open, 8, 10, { teamId: team.id });
  await apply(office, op('workOrder.transition', { id: ended.id, from: 'planned', to: 'cancelled' }));
  const other = await create('/teams', { name: 'Plumbing' });
  const visit = { workOrderId: open.id, startsAt: at(30) };
  assert.is((await office.post('/appointments', { ...visit, teamId: other.id })).status, 422);

  assert.equal((await office.post(`/teams/${team.id}/dissolve`, {})).body.memberIds, []);
  const kept = await read(`/appointments/${id}`, tech);
  assert.equal([kept.userIds, kept.teamId], [both, null]);
  assert.is((await read(`/work-orders/${ended.id}`)).teamId, team.id);
  assert.equal(
    (await read('/teams')).items.map(({ name }) => name),
    ['Plumbing'],
  );
  assert.is((await office.post('/appointments', { ...visit, teamId: team.id })).status, 422);
  assert.is(
    (await office.post('/appointments', { ...visit, workOrderId: ended.id })).body.error.code,
    'blocked',
  );
});

test('the office adds and renames people with no login, and nobody who has a role', async () => {
  const { id, roleId } = await create('/people', { name: 'Mia' });
  assert.is(roleId, null);
  assert.is(
    (await office.patch(`/people/${id}`, { baseVersion: 1, name: 'Mia Hartung' })).body.name,
    'Mia Hartung',
  );
  assert.is((await office.patch(`/people/${tech.id}`, { baseVersion: 1, name: 'Timo' })).status, 403);
  assert.is((await tech.post('/people', { name: 'Max' })).status, 403);
});

test("the office keeps absences, and a technician never gets a colleague's", async () => {
  const days = { firstDay: '2030-06-03', lastDay: '2030-06-04' };
  const sick = await create('/absences', { userId: tech2.id, kind: 'sick', ...days });
  const own = await create('/absences', {
    userId: tech.id,
    kind: 'holiday',
    ...days,
    firstDay: '2030-06-04',
  });
  const firstPage = await read('/absences?limit=1');
  assert.equal(
    [...firstPage.items, ...(await read(`/absences?cursor=${firstPage.nextCursor}`)).items],
    [sick, own],
  );

  assert.equal(await read('/absences?limit=1', tech), { items: [own], nextCursor: null });
  assert.is((await tech.get(`/absences/${sick.id}`)).status, 404);
  const replica = new PlainReplica(tech);
  await replica.pull();
  assert.equal(replica.rows('absences'), [own]);

  assert.is(
    (await office.patch(`/absences/${sick.id}`, { baseVersion: 1, lastDay: '2030-06-01' })).status,
    422,
  );
  assert.is(
    (await office.patch(`/absences/${sick.id}`, { baseVersion: 1, lastDay: '2030-06-07' })).status,
    200,
  );
  assert.equal(
    (await read('/absences?from=2030-06-05')).items.map(({ id }) => id),
    [sick.id],
  );
  await office.delete(`/absences/${sick.id}`, { baseVersion: 2 });
  assert.equal((await read('/absences')).items, [own]);
});

test.run();
