import { maintenanceOrders } from '@kladde/server/orders/maintenance/due-orders';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { newOrder, PlainReplica } from '../support/operations';
import { startServer } from '../support/server';

let now = new Date('2030-01-07T09:00:00Z');
let server;

test.before(async () => {
  server = await startServer({ clock: { now: () => now } });
});
test.after(() => server?.stop());

async function bodyOf(request) {
  const { status, body } = await request;
  assert.ok(status < 300, JSON.stringify(body));
  return body;
}

/** A business with a team of two, and a yearly plan at a site that is due in three weeks. */
async function setUp(crew) {
  const business = await createBusiness(server);
  const { office, tech, tech2 } = business;
  const create = (path, body) => bodyOf(office.post(path, body));
  const read = (path) => bodyOf(office.get(path));
  const customer = await create('/customers', { name: 'Sommer' });
  const site = await create('/sites', { customerId: customer.id, name: 'Lindenhof' });
  const team = await create('/teams', { name: 'North', memberIds: [tech.id, tech2.id] });
  const template = await create('/order-templates', { title: 'Service' });
  const inDays = (days) => new Date(now.getTime() + days * 86_400_000);
  const plan = await create('/maintenance-plans', {
    customerId: customer.id,
    siteId: site.id,
    templateId: template.id,
    everyMonths: 12,
    leadDays: 20,
    nextDueOn: inDays(21).toISOString().slice(0, 10),
    ...crew({ ...business, team }),
  });
  async function dueOrder() {
    now = inDays(2);
    await maintenanceOrders.run(server.services);
    return read(`/work-orders/${(await read(`/maintenance-plans/${plan.id}`)).lastOrderId}`);
  }
  return { ...business, create, read, customer, site, team, plan, dueOrder };
}

async function bellOf(client) {
  const replica = new PlainReplica(client);
  await replica.pull();
  return replica.rows('notifications').map(({ kind, recordId }) => `${kind} ${recordId}`);
}

test('a plan whose team is dissolved goes on with its members', async () => {
  const { office, tech, tech2, team, plan, read, dueOrder } = await setUp(({ team }) => ({
    teamId: team.id,
  }));
  await bodyOf(office.post(`/teams/${team.id}/dissolve`, {}));
  const members = [tech.id, tech2.id].sort();
  const { assigneeIds, teamId } = await read(`/maintenance-plans/${plan.id}`);
  assert.equal([assigneeIds, teamId], [members, null]);
  assert.equal((await dueOrder()).assigneeIds, members);
});

test('a plan that names a dissolved team, as it is stored or as it arrives, goes on with its members too', async () => {
  const { office, tech, tech2, team, plan, dueOrder } = await setUp(() => ({}));
  await bodyOf(office.post(`/teams/${team.id}/dissolve`, {}));
  const members = [tech.id, tech2.id].sort();
  const edited = await bodyOf(
    office.patch(`/maintenance-plans/${plan.id}`, { baseVersion: 1, teamId: team.id }),
  );
  assert.equal([edited.assigneeIds, edited.teamId], [members, null]);

  const stored = server.services.database.system.updateTable('maintenancePlans').where('id', '=', plan.id);
  await stored.set({ teamId: team.id }).execute();
  await bodyOf(
    office.patch(`/maintenance-plans/${plan.id}`, { baseVersion: edited.version, assigneeIds: [] }),
  );
  assert.equal((await dueOrder()).assigneeIds, members);
});

test('a plan goes to the new owner of its site, and an open order stays with whoever gave it', async () => {
  const { office, create, read, customer, site, dueOrder } = await setUp(() => ({}));
  const open = await create('/work-orders', { customerId: customer.id, siteId: site.id, title: 'Leak' });
  const buyer = await create('/customers', { name: 'Winter' });
  await bodyOf(office.patch(`/sites/${site.id}`, { baseVersion: 1, customerId: buyer.id }));
  assert.is((await dueOrder()).customerId, buyer.id);
  assert.is((await read(`/work-orders/${open.id}`)).customerId, customer.id);
});

test('a plan goes on when its customer and its site are archived', async () => {
  const { create, customer, site, dueOrder } = await setUp(() => ({}));
  await create(`/sites/${site.id}/archive`, {});
  await create(`/customers/${customer.id}/archive`, {});
  assert.is((await dueOrder()).siteId, site.id);
});

test('a deactivated person leaves open orders and plans, the planners hear of it once, and history keeps the name', async () => {
  const { admin, office, tech, tech2, create, read, plan } = await setUp(({ tech }) => ({
    assigneeIds: [tech.id],
  }));
  const alone = await newOrder(office, { assigneeIds: [tech.id] });
  const together = await newOrder(office, { assigneeIds: [tech.id, tech2.id] });
  const visit = await create('/appointments', {
    workOrderId: together.id,
    startsAt: now.toISOString(),
    userIds: [tech.id, tech2.id],
  });
  const done = await newOrder(office, { assigneeIds: [tech.id] });
  const move = async (to) => {
    const { version } = await read(`/work-orders/${done.id}`);
    return bodyOf(office.post(`/work-orders/${done.id}/transition`, { baseVersion: version, to }));
  };
  await move('in_progress');
  await move('completed');

  await bodyOf(admin.patch(`/users/${tech.id}`, { baseVersion: 1, active: false }));
  const crewOf = async (path) => (await read(path)).assigneeIds;
  assert.equal(await crewOf(`/work-orders/${alone.id}`), []);
  assert.equal(await crewOf(`/work-orders/${together.id}`), [tech2.id]);
  assert.equal((await read(`/appointments/${visit.id}`)).userIds, [tech2.id]);
  assert.equal(await crewOf(`/maintenance-plans/${plan.id}`), []);
  assert.equal(await crewOf(`/work-orders/${done.id}`), [tech.id]);
  assert.equal(await bellOf(office), [`personDeactivated ${tech.id}`]);

  assert.equal((await move('in_progress')).assigneeIds, []);
});

test('the preview of a merge counts the plans, and they follow', async () => {
  const { create, read, customer, plan } = await setUp(() => ({}));
  const into = await create('/customers', { name: 'Sommer GmbH' });
  const { moves } = await read(`/customers/${customer.id}/merge?intoId=${into.id}`);
  assert.equal(moves, { sites: 1, contacts: 0, orders: 0, maintenancePlans: 1 });
  await create(`/customers/${customer.id}/merge`, { intoId: into.id, confirm: true });
  assert.is((await read(`/maintenance-plans/${plan.id}`)).customerId, into.id);
});

test.run();
