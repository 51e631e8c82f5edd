import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import type { ApiClient } from '../support/client';
import { apply, change, newOrder, op, PlainReplica } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

const LONG_AGO = new Date(Date.now() - 200 * 86_400_000).toISOString();

let server: TestServer;
let business: Business;

async function search(q: string, client: ApiClient = business.office, more = '') {
  const answer = await client.get(`/search?q=${encodeURIComponent(q)}${more}`);
  assert.is(answer.status, 200, JSON.stringify(answer.body));
  return answer.body;
}
const idsFor = async (q: string, client?: ApiClient) => (await search(q, client)).items.map(({ id }) => id);
const unreadOf = async (client: ApiClient) => (await client.get('/notifications?unread=true')).body.items;

function backdate(table: 'workOrders' | 'notifications', id: string, fields: object) {
  return server.services.database.forTenant(business.tenantId, (trx) =>
    trx.updateTable(table).set(fields).where('id', '=', id).execute(),
  );
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
});
test.after(() => server.stop());

test('the search forgives typos, and follows every change', async () => {
  const { office } = business;
  assert.equal(await search('Grünwald'), { items: [], nextCursor: null });
  const { body: customer } = await office.post('/customers', {
    name: 'Bäckerei Grünwald',
    contacts: [{ name: 'Petra Wojcik', phone: '0561 778899' }],
  });
  assert.equal((await search('Gruenwlad')).items, [
    { type: 'customer', id: customer.id, title: 'Bäckerei Grünwald', subtitle: customer.number },
  ]);
  assert.equal(await idsFor('+49 561 77 88 99'), [customer.id]);

  await apply(office, change('customer', customer.id, { name: [customer.name, 'Konditorei Lenz'] }));
  assert.equal(await idsFor('Grünwald'), []);
  assert.equal(await idsFor('konditorei'), [customer.id]);

  const { body: survivor } = await office.post('/customers', { name: 'Café am Markt' });
  await office.post(`/customers/${customer.id}/merge`, { intoId: survivor.id, confirm: true });
  assert.equal(await idsFor('konditorei'), [survivor.id]);
  assert.equal(await idsFor('Wojcik'), [survivor.id]);

  const { body: last } = await office.post('/customers', { name: 'Marktbetriebe' });
  await office.post(`/customers/${survivor.id}/merge`, { intoId: last.id, confirm: true });
  const subtitle = `${last.number} · Konditorei Lenz (${customer.number})`;
  assert.equal((await search(customer.number)).items, [
    { type: 'customer', id: last.id, title: 'Marktbetriebe', subtitle },
  ]);
  assert.equal(await idsFor(customer.number, business.tech), []);
});

test('a technician finds only their own, and another business nothing', async () => {
  const own = await newOrder(business.office, { title: 'Solar pump', assigneeIds: [business.tech.id] });
  await newOrder(business.office, { title: 'Solar panel' });
  assert.is((await idsFor('solar')).length, 2);
  assert.equal(await idsFor('solar', business.tech), [own.id]);
  assert.equal((await idsFor('lindner', business.tech)).sort(), Object.values(own).sort());
  assert.equal(await idsFor('lindner', business.tech2), []);
  assert.equal(await idsFor('solar', (await createBusiness(server)).admin), []);
});

test('an order that has left the devices is still found', async () => {
  const { id } = await newOrder(business.office, { title: 'Chimney lining', reference: 'PO-55120' });
  await business.office.post(`/work-orders/${id}/transition`, { baseVersion: 1, to: 'cancelled' });
  await backdate('workOrders', id, { statusChangedAt: LONG_AGO });
  const replica = new PlainReplica(business.office);
  await replica.pull();
  assert.not.ok(replica.get('workOrders', id));
  assert.equal(await idsFor('chimeny'), [id]);
  assert.equal(await idsFor('55120'), [id]);
});

test('results come in pages and by type, and a bad query is refused', async () => {
  const all = await idsFor('lindner');
  const first = await search('lindner', business.office, '&limit=5');
  const second = await search('lindner', business.office, `&limit=5&cursor=${first.nextCursor}`);
  assert.equal(
    [...first.items, ...second.items].map(({ id }) => id),
    all,
  );
  assert.is(second.nextCursor, null);
  const sites = await search('lindner', business.office, '&type=site');
  assert.equal(
    sites.items.map(({ type }) => type),
    ['site', 'site', 'site'],
  );
  for (const query of ['q=a&cursor=x', `q=${'a'.repeat(201)}`, 'q=%00', 'type=user']) {
    assert.is((await business.office.get(`/search?${query}`)).status, 422, query);
  }
});

test('a notification is marked as read by its owner alone, and once', async () => {
  const [{ id }] = await unreadOf(business.tech);
  assert.is((await business.office.post(`/notifications/${id}/read`)).status, 404);
  assert.is((await unreadOf(business.tech)).length, 1);
  const { body: read } = await business.tech.post(`/notifications/${id}/read`);
  assert.ok(read.readAt);
  await apply(
    business.tech,
    op('notification.read', { notificationId: id }),
    op('notification.read', { notificationId: randomUUID() }),
  );
  assert.equal((await business.tech.get('/notifications')).body.items, [read]);
});

test('marking all offline spares what arrived since, and clears out what was read long ago', async () => {
  const { office, tech2 } = business;
  await newOrder(office, { assigneeIds: [tech2.id] });
  const [seen] = await unreadOf(tech2);
  await backdate('notifications', seen.id, { createdAt: LONG_AGO });
  const later = await newOrder(office, { assigneeIds: [tech2.id] });
  await apply(tech2, op('notification.readAll', { until: LONG_AGO }));
  assert.equal(
    (await unreadOf(tech2)).map(({ recordId }) => recordId),
    [later.id],
  );

  await backdate('notifications', seen.id, { readAt: LONG_AGO });
  assert.equal((await tech2.post('/notifications/read')).body, { unread: 0 });
  assert.equal(
    (await tech2.get('/notifications')).body.items.map(({ recordId }) => recordId),
    [later.id],
  );
});

test.run();
