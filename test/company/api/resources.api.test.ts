import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../../support/business';
import { startServer, type TestServer } from '../../support/server';

let server: TestServer;
let ours: Business;
let theirs: Business;

const idsOf = (answer) => answer.body.items.map(({ id }) => id);

async function created(client, path, body) {
  const answer = await client.post(path, body);
  assert.is(answer.status, 201, JSON.stringify(answer.body));
  return answer.body;
}

async function newOrder(fields = {}) {
  const customer = await created(ours.office, '/customers', { name: 'Familie Roth' });
  const site = await created(ours.office, '/sites', { customerId: customer.id, name: 'Haus Roth' });
  return created(ours.office, '/work-orders', {
    customerId: customer.id,
    siteId: site.id,
    title: 'Therme warten',
    assigneeIds: [ours.tech.id],
    positions: [
      { description: 'Wartung', quantity: 2.5, unitPrice: '987.65' },
      { description: 'Anfahrt', quantity: '1' },
    ],
    milestones: [{ title: 'Anzahlung', amountCents: 43_210_987 }],
    ...fields,
  });
}

test.before(async () => {
  server = await startServer();
  ours = await createBusiness(server);
  theirs = await createBusiness(server);
});
test.after(() => server.stop());

test('a customer is created with its number and contacts, and reads back the same', async () => {
  const id = randomUUID();
  const contacts = [{ name: 'Zoe' }, { name: 'Adam', email: 'adam@roth.test' }];
  const customer = await created(ours.office, '/customers', { id, name: 'Roth GmbH', contacts });
  assert.equal([customer.id, customer.version, customer.number], [id, 1, 'K-10001']);
  assert.equal(
    customer.contacts.map(({ name }) => name),
    ['Zoe', 'Adam'],
  );
  assert.equal((await ours.office.get(`/customers/${id}`)).body, customer);
  assert.equal((await ours.office.get('/customers?q=roth+gmbh')).body, {
    items: [customer],
    nextCursor: null,
  });
  assert.is((await ours.office.post('/customers', { id, name: 'Another' })).status, 409);
  assert.is((await ours.office.post('/customers', { name: ' ' })).body.error.details[0].path, 'name');
});

test('a create that is repeated under its clientOpId gives the same record, even at the same time', async () => {
  const body = { name: 'Einmalig', clientOpId: randomUUID() };
  const [first, second] = await Promise.all([1, 2].map(() => created(ours.office, '/customers', body)));
  assert.equal(second, first);
  assert.equal(idsOf(await ours.office.get('/customers?q=Einmalig')), [first.id]);
  assert.is((await ours.office.post('/customers', { ...body, name: 'Anders' })).status, 409);
});

test('a record can be sent back whole with a change, but not stale or with an unknown field', async () => {
  const order = await newOrder();
  const path = `/work-orders/${order.id}`;
  const edit = { ...order, baseVersion: 1, title: 'Neu', number: 'X', clientOpId: randomUUID() };
  const changed = await ours.office.patch(path, edit);
  assert.equal(changed.body, { ...order, title: 'Neu', version: 2 });
  assert.equal((await ours.office.patch(path, edit)).body, changed.body);
  assert.is((await ours.office.patch(path, { baseVersion: 1, reference: 'spät' })).status, 409);
  assert.is((await ours.office.patch(path, { title: 'Ohne Version' })).status, 422);
  const unknown = await ours.office.patch(path, { baseVersion: 2, titel: 'Vertippt' });
  assert.equal(unknown.body.error.details, [{ path: 'titel', message: 'There is no such field.' }]);
  assert.equal((await ours.office.get(path)).body, changed.body);
});

test('a change to a field that PATCH cannot make is refused, and not answered as done', async () => {
  const order = await newOrder();
  const path = `/work-orders/${order.id}`;
  for (const [field, value] of Object.entries({ positions: [], status: 'closed' })) {
    const { status, body } = await ours.office.patch(path, { baseVersion: 1, title: 'Neu', [field]: value });
    assert.equal([status, body.error.details[0].path], [422, field]);
  }
  assert.is((await ours.office.patch(path, { baseVersion: 1, id: order.id, title: 'Neu' })).status, 200);
});

test('a list is paged without gaps, and takes % and _ as text', async () => {
  const names = ['Liste 100% Bau', 'Liste 100x Bau', 'Liste a_b', 'Liste axb', 'Liste z'];
  for (const name of names) await created(theirs.office, '/customers', { name });
  const seen: string[] = [];
  for (let cursor = ''; cursor !== null; ) {
    const { body } = await theirs.office.get(`/customers?limit=2&cursor=${cursor}`);
    seen.push(...body.items.map(({ name }) => name));
    cursor = body.nextCursor;
  }
  assert.equal(seen.sort(), names);
  assert.is((await theirs.office.get('/customers?q=%25')).body.items.length, 1);
  assert.is((await theirs.office.get('/customers?q=a_b')).body.items.length, 1);
});

test('the id of a customer that was merged away answers with the survivor', async () => {
  const old = await created(ours.office, '/customers', { name: 'Doppelt' });
  const survivor = await created(ours.office, '/customers', { name: 'Doppelt' });
  await server.services.database.forTenant(ours.tenantId, (trx) =>
    trx.updateTable('customers').set({ mergedIntoId: survivor.id }).where('id', '=', old.id).execute(),
  );
  assert.equal((await ours.office.get(`/customers/${old.id}`)).body, survivor);
  assert.equal(idsOf(await ours.office.get('/customers?q=Doppelt')), [survivor.id]);
});

test('an order moves only along its statuses, and lists filter by it', async () => {
  const { id, customerId, siteId } = await newOrder();
  const move = (baseVersion, to) => ours.office.post(`/work-orders/${id}/transition`, { baseVersion, to });
  assert.is((await move(1, 'closed')).body.error.code, 'blocked');
  assert.is((await move(1, 'on_hold')).body.status, 'on_hold');
  assert.is((await move(1, 'planned')).status, 409);
  for (const filter of [
    'status=on_hold',
    `customerId=${customerId}`,
    `siteId=${siteId}&assigneeId=${ours.tech.id}`,
  ]) {
    assert.equal(idsOf(await ours.office.get(`/work-orders?${filter}`)), [id]);
  }
  assert.equal(idsOf(await ours.office.get(`/work-orders?assigneeId=${ours.admin.id}`)), []);
  assert.equal(idsOf(await ours.office.get(`/sites?customerId=${customerId}`)), [siteId]);
});

test('a listed order has its positions and milestones, and a page ends early before it has too many', async () => {
  const { office } = await createBusiness(server);
  const { id: customerId } = await created(office, '/customers', { name: 'Klinikum' });
  const order = (count, milestones = []) => {
    const positions = Array.from({ length: count }, (_, index) => ({ description: `${index}`, quantity: 1 }));
    return created(office, '/work-orders', { customerId, title: 'Los', positions, milestones });
  };
  const small = await order(2, [{ title: 'Rohbau', percent: 40 }, { title: 'Abnahme' }]);
  const proposed = [{ description: 'Noch nicht beauftragt', quantity: 1 }];
  await created(office, '/change-orders', { workOrderId: small.id, title: 'Mehr', positions: proposed });
  const large = await order(4999);

  const first = (await office.get('/work-orders')).body;
  const second = (await office.get(`/work-orders?cursor=${first.nextCursor}`)).body;
  const partsOf = ({ id, positions, milestones }) => JSON.stringify({ id, positions, milestones });
  assert.equal(first.items.map(partsOf), [partsOf(large)]);
  assert.equal([second.items.map(partsOf), second.nextCursor], [[partsOf(small)], null]);
});

test('positions are added, changed and removed one by one', async () => {
  const { id, positions } = await newOrder();
  await created(ours.office, `/work-orders/${id}/positions`, {
    positions: [{ description: 'Filter', quantity: 3 }],
  });
  assert.is(
    (await ours.office.patch(`/positions/${positions[0].id}`, { baseVersion: 1, quantity: '4.50' })).status,
    200,
  );
  assert.is((await ours.office.delete(`/positions/${positions[0].id}`, { baseVersion: 1 })).status, 409);
  assert.is((await ours.office.delete(`/positions/${positions[1].id}`, { baseVersion: 1 })).status, 200);
  const { body } = await ours.office.get(`/work-orders/${id}`);
  assert.equal(
    body.positions.map((position) => `${position.quantity} ${position.description}`),
    ['4.5 Wartung', '3 Filter'],
  );
});

test('no answer to a technician has a price', async () => {
  const order = await newOrder();
  const path = `/work-orders/${order.id}`;
  assert.is(order.positions[0].unitPrice, '987.65');
  const answers = [
    await ours.tech.get(path),
    await ours.tech.get('/work-orders'),
    await ours.tech.get(`/positions/${order.positions[0].id}`),
    await ours.tech.get(`/sites/${order.siteId}/history`),
    await ours.tech.patch(path, { baseVersion: 1, description: 'Vor Ort' }),
    await ours.tech.patch(path, { baseVersion: 1, description: 'Veraltet' }),
    await ours.tech.post(`${path}/transition`, { baseVersion: 2, to: 'in_progress' }),
    await ours.tech.patch(`/positions/${order.positions[0].id}`, { baseVersion: 0, unitPrice: '1' }),
  ];
  assert.equal(
    answers.map(({ status }) => status),
    [200, 200, 200, 200, 200, 409, 200, 403],
  );
  assert.is(answers[0]?.body.positions.length, 2);
  assert.not.match(JSON.stringify(answers), /unitPrice|vatPercent|amountCents|987\.65|43210987/);
});

test('neither another tenant nor a technician who was never on it can read or change an order', async () => {
  const order = await newOrder();
  const path = `/work-orders/${order.id}`;
  const { customerId, siteId } = order;
  for (const stranger of [theirs.admin, ours.tech2]) {
    const answers = [
      await stranger.get(path),
      await stranger.get(`/positions/${order.positions[0].id}`),
      await stranger.get(`/customers/${customerId}`),
      await stranger.get(`/sites/${siteId}`),
      await stranger.get(`/sites/${siteId}/history`),
      await stranger.patch(path, { baseVersion: 1, title: 'Fremd' }),
      await stranger.patch(path, { baseVersion: 7, title: 'Fremd' }),
      await stranger.post(`${path}/transition`, { baseVersion: 1, to: 'on_hold' }),
      await stranger.post('/work-orders', { customerId, title: 'Fremd' }),
    ];
    assert.equal(
      answers.map(({ status }) => status),
      answers.map(() => 404),
    );
    for (const list of ['/work-orders', '/customers?q=Roth', '/sites'])
      assert.equal(idsOf(await stranger.get(list)), []);
  }
  assert.equal((await ours.office.get(path)).body, order);
});

test("a site's history is newest first, and shows the next technician the visit but not the order", async () => {
  const order = await newOrder();
  const { id, customerId, siteId } = order;
  const photo = { id: randomUUID(), workOrderId: id, clientId: randomUUID(), caption: 'Brenner' };
  await ours.tech.sync([{ opType: 'photo.attach', payload: photo }]);
  const done = await ours.tech.post(`/work-orders/${id}/transition`, { baseVersion: 1, to: 'completed' });
  assert.is(done.body.photos[0].status, 'pending');
  const next = await created(ours.office, '/work-orders', {
    customerId,
    siteId,
    title: 'Folge',
    assigneeIds: [ours.tech2.id],
  });

  const history = async (client, query = '') => (await client.get(`/sites/${siteId}/history${query}`)).body;
  const lines = ({ items }) => items.map(({ kind, workOrderId }) => [kind, workOrderId]);
  const first = await history(ours.office, '?limit=2');
  assert.equal(lines(first), [
    ['order', next.id],
    ['visit', id],
  ]);
  assert.equal(lines(await history(ours.office, `?cursor=${first.nextCursor}`)), [
    ['photo', id],
    ['order', id],
  ]);
  assert.equal(lines(await history(ours.tech2)), [
    ['order', next.id],
    ['visit', null],
    ['photo', null],
  ]);
});

test("a team's members see its orders and are notified, and nobody else is", async () => {
  const { office, tech, tech2 } = theirs;
  const team = await created(office, '/teams', { name: 'Heizung', memberIds: [tech.id] });
  assert.equal(team.memberIds, [tech.id]);
  assert.equal((await tech.get('/teams')).body.items, [team]);
  assert.is((await tech.post('/teams', { name: 'Eigenes' })).status, 403);
  assert.is((await tech.get('/users')).body.items.length, 4);

  const customer = await created(office, '/customers', { name: 'Teamkunde' });
  const order = await created(office, '/work-orders', {
    customerId: customer.id,
    title: 'Kessel',
    teamId: team.id,
  });
  assert.equal(idsOf(await tech.get('/work-orders?q=teamkunde')), [order.id]);
  const bell = (await tech.get('/notifications')).body.items;
  assert.equal(
    bell.map(({ kind, recordId }) => [kind, recordId]),
    [['orderAssigned', order.id]],
  );
  assert.equal(idsOf(await tech2.get('/notifications')), []);
});

test.run();
