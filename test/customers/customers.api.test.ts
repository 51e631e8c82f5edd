import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import { idsOf } from '../support/client';
import { apply, change, newOrder, op, PlainReplica, push } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let ours: Business;
let theirs: Business;

const address = { street: 'Bahnhofstraße 12', postalCode: '34117', city: 'Kassel' };
const read = async (path) => (await ours.office.get(path)).body;
const merge = (id, intoId) => ours.office.post(`/customers/${id}/merge`, { intoId, confirm: true });

async function created(path, body, client = ours.office) {
  const answer = await client.post(path, body);
  assert.is(answer.status, 201, JSON.stringify(answer.body));
  return answer.body;
}

async function uploaded(client) {
  const file = { bytes: Buffer.from(`Plan ${randomUUID()}`), kind: 'document', name: 'plan.txt' };
  return (await client.upload(file)).body.clientId;
}

test.before(async () => {
  server = await startServer();
  ours = await createBusiness(server);
  theirs = await createBusiness(server);
});
test.after(() => server.stop());

test('duplicates are found best first, among what the caller may see, and as it is now', async () => {
  const exact = await created('/customers', { name: 'Jürgen Müller', address });
  const vague = await created('/customers', { name: 'Juergen Mueller' });
  await created('/customers', { name: 'Ilse Nachbar', address });
  const typed = { name: 'Mueller, Jürgen', address: { ...address, street: 'Bahnhofstr. 12' } };
  const found = async (client) => (await client.post('/customers/duplicates', typed)).body.items;
  assert.equal(
    (await found(ours.office)).map(({ customer, reasons }) => [customer.id, reasons]),
    [
      [exact.id, ['sameName', 'sameAddress']],
      [vague.id, ['sameName']],
    ],
  );
  assert.equal(await found(ours.tech), []);
  assert.equal(await found(theirs.office), []);
  await ours.office.patch(`/customers/${vague.id}`, { baseVersion: 1, name: 'Otto Anders' });
  assert.is((await found(ours.office)).length, 1);
});

test('contacts are added, changed and removed one by one, and a PATCH never drops them unsaid', async () => {
  const customer = await created('/customers', { name: 'Roth GmbH', contacts: [{ name: 'Zoe' }] });
  const path = `/customers/${customer.id}`;
  assert.is((await ours.office.patch(path, { ...customer, baseVersion: 1, phone: '1' })).status, 200);
  const refused = await ours.office.patch(path, { baseVersion: 2, phone: '2', contacts: [{ name: 'Eva' }] });
  assert.equal([refused.status, refused.body.error.details[0].path], [422, 'contacts']);
  assert.is((await read(path)).phone, '1');

  const adam = await created('/contacts', { customerId: customer.id, name: 'Adam' });
  await apply(ours.office, change('contact', adam.id, { role: [null, 'Boss'] }));
  await apply(ours.office, change('contact', adam.id, { phone: [null, '77'] }));
  await ours.office.delete(`/contacts/${customer.contacts[0].id}`, { baseVersion: 1 });
  assert.equal(
    (await read(path)).contacts.map(({ name, role, phone }) => [name, role, phone]),
    [['Adam', 'Boss', '77']],
  );
  assert.is((await ours.tech.get(`/contacts/${adam.id}`)).status, 404);
});

test("a technician's customer waits in a list until the office confirms it", async () => {
  const { id } = await created('/customers', { name: 'Neu vor Ort' }, ours.tech);
  assert.equal(idsOf(await ours.office.get('/customers?provisional=true')), [id]);
  assert.is((await ours.tech.post(`/customers/${id}/confirm`)).status, 403);
  assert.is((await ours.office.post(`/customers/${id}/confirm`)).body.provisional, false);
  assert.equal(idsOf(await ours.office.get('/customers?provisional=true')), []);
});

test('a merge needs its right and a confirmation, and makes no cycle', async () => {
  const [a, b] = [await created('/customers', { name: 'A' }), await created('/customers', { name: 'B' })];
  const path = `/customers/${a.id}/merge`;
  assert.is((await ours.office.post(path, { intoId: b.id })).status, 422);
  assert.is((await ours.office.post(path, { intoId: b.id, confirm: false })).status, 422);
  assert.is((await ours.tech.post(path, { intoId: b.id, confirm: true })).status, 403);
  assert.is((await theirs.office.post(path, { intoId: b.id, confirm: true })).status, 404);
  assert.is((await merge(a.id, a.id)).status, 422);
  assert.is((await merge(a.id, b.id)).status, 200);
  assert.is((await merge(b.id, a.id)).status, 422);
  assert.is((await merge(a.id, b.id)).body.error.code, 'blocked');
});

test('a merge moves what its preview shows, loses no value, and leaves a redirect', async () => {
  const stays = await created('/customers', { name: 'Lenz KG', phone: '111', contacts: [{ name: 'Ute' }] });
  const goes = await created('/customers', {
    name: 'Lenz',
    phone: '222',
    email: 'lenz@post.test',
    contacts: [{ name: 'Kai' }],
  });
  const site = await created('/sites', { customerId: goes.id, name: 'Hof' });
  const order = await created('/work-orders', { customerId: goes.id, siteId: site.id, title: 'Pump' });
  const paidFor = await newOrder(ours.office, { invoiceRecipient: { name: 'Lenz', customerId: goes.id } });

  const { moves, filled, noted } = await read(`/customers/${goes.id}/merge?intoId=${stays.id}`);
  assert.equal([moves, filled, noted], [{ sites: 1, contacts: 1, orders: 2 }, ['email'], ['name', 'phone']]);

  const merged = (await merge(goes.id, stays.id)).body;
  assert.equal([merged.id, merged.phone, merged.email], [stays.id, '111', 'lenz@post.test']);
  assert.is(merged.notes, `Merged with ${goes.number}\nName: Lenz\nPhone: 222`);
  assert.equal(
    merged.contacts.map(({ name }) => name),
    ['Ute', 'Kai'],
  );
  assert.is((await read(`/sites/${site.id}`)).customerId, stays.id);
  assert.is((await read(`/work-orders/${order.id}`)).customerId, stays.id);
  assert.is((await read(`/work-orders/${paidFor.id}`)).invoiceRecipient.customerId, stays.id);
  assert.equal(idsOf(await ours.office.get(`/sites/${site.id}/history`)), [order.id]);
  assert.is((await read(`/customers/${goes.id}`)).id, stays.id);
  assert.equal(idsOf(await ours.office.get('/customers?q=Lenz')), [stays.id]);

  const last = await created('/customers', { name: 'Markt' });
  await merge(stays.id, last.id);
  assert.equal(idsOf(await ours.office.get(`/customers?q=${goes.number}`)), [last.id]);
});

test("field failure 21: a technician's offline work for a merged customer lands on the one that stays", async () => {
  const goes = await created('/customers', { name: 'Pohl', contacts: [{ name: 'Eva' }] }, ours.tech);
  const tablet = new PlainReplica(ours.tech);
  await tablet.pull();
  const between = await created('/customers', { name: 'I. Pohl' });
  const stays = await created('/customers', { name: 'Ingrid Pohl' });
  await merge(goes.id, between.id);
  await merge(between.id, stays.id);

  const [siteId, id] = [randomUUID(), randomUUID()];
  await apply(
    ours.tech,
    op('site.create', { id: siteId, customerId: goes.id, name: 'Cellar' }),
    op('workOrder.create', { id, customerId: goes.id, siteId, title: 'Leak' }),
  );
  await tablet.pull();
  assert.is(tablet.get('sites', siteId).customerId, stays.id);
  assert.is(tablet.get('workOrders', id).customerId, stays.id);
  assert.is(tablet.get('customers', stays.id).name, 'Ingrid Pohl');
  assert.is(tablet.get('contacts', goes.contacts[0].id).customerId, stays.id);
});

test('field failure 21: an offline edit of a merged customer reaches the other and overwrites nothing unseen', async () => {
  const goes = await created('/customers', { name: 'Voss', phone: '222', vatId: 'DE1' });
  const stays = await created('/customers', { name: 'Voß', phone: '111' });
  await merge(goes.id, stays.id);
  await apply(
    ours.office,
    change('customer', goes.id, {
      phone: ['222', '333'],
      vatId: ['DE1', 'DE2'],
      email: [null, 'v@post.test'],
    }),
    op('contact.create', { id: randomUUID(), customerId: goes.id, name: 'Late' }),
  );
  const { phone, vatId, email, notes, contacts } = await read(`/customers/${stays.id}`);
  assert.equal([phone, vatId, email, contacts[0].name], ['111', 'DE2', 'v@post.test', 'Late']);
  assert.match(notes, 'Phone: 333');
});

test('field failure 21: edits of an order and a site that name the merged customer do not collide', async () => {
  const { id, siteId, customerId } = await newOrder(ours.office);
  const [stays, other] = [
    await created('/customers', { name: 'S' }),
    await created('/customers', { name: 'O' }),
  ];
  await merge(customerId, stays.id);
  const edit = {
    customerId: [customerId, other.id],
    invoiceRecipient: [null, { name: 'Payer', customerId }],
  };
  await apply(ours.office, change('site', siteId, edit), change('workOrder', id, edit));
  for (const record of [await read(`/sites/${siteId}`), await read(`/work-orders/${id}`)]) {
    assert.equal([record.customerId, record.invoiceRecipient.customerId], [other.id, stays.id]);
  }
});

test('a unit gives its occupant to an order, and stays while an order names it', async () => {
  const { customerId, siteId } = await newOrder(ours.office);
  const flat = await created('/units', { siteId, name: '1st floor', occupant: { name: 'Lenz' } });
  const attic = await created('/units', { siteId, name: 'Attic' });
  const order = await created('/work-orders', { customerId, siteId, unitId: flat.id, title: 'Tap' });
  assert.is(order.onSiteContact.name, 'Lenz');
  assert.is((await ours.office.delete(`/units/${flat.id}`, { baseVersion: 1 })).body.error.code, 'blocked');
  assert.is((await ours.office.delete(`/units/${attic.id}`, { baseVersion: 1 })).status, 200);
  assert.equal(idsOf(await ours.office.get(`/units?siteId=${siteId}`)), [flat.id]);
  assert.equal(idsOf(await ours.tech2.get('/units')), []);
});

test('a site keeps its history when its owner changes', async () => {
  const { id, siteId, customerId } = await newOrder(ours.office);
  const buyer = await created('/customers', { name: 'Buyer' });
  assert.is(
    (await ours.office.patch(`/sites/${siteId}`, { baseVersion: 1, customerId: buyer.id })).status,
    200,
  );
  assert.equal(idsOf(await ours.office.get(`/sites/${siteId}/history`)), [id]);
  assert.is((await read(`/work-orders/${id}`)).customerId, customerId);
});

test('a technician gets the documents of their order and its site, until they are removed', async () => {
  const { id, siteId } = await newOrder(ours.office, { assigneeIds: [ours.tech.id] });
  const plan = await created('/documents', { siteId, title: 'Plan', clientId: await uploaded(ours.office) });
  const offer = await created('/documents', {
    workOrderId: id,
    title: 'Offer',
    clientId: await uploaded(ours.office),
  });
  const tablet = new PlainReplica(ours.tech);
  await tablet.pull();
  assert.equal(
    tablet
      .rows('documents')
      .map(({ title }) => title)
      .sort(),
    ['Offer', 'Plan'],
  );
  assert.equal(idsOf(await ours.tech.get('/documents')), [offer.id, plan.id]);
  assert.equal(idsOf(await ours.tech2.get('/documents')), []);
  const file = `/field/documents/${plan.clientId}`;
  assert.equal([(await ours.tech.get(file)).status, (await ours.tech2.get(file)).status], [200, 404]);

  const path = `/documents/${plan.id}`;
  assert.is((await ours.tech.delete(path, { baseVersion: 1 })).status, 403);
  assert.is((await ours.office.patch(path, { baseVersion: 1, title: 'Cellar' })).body.title, 'Cellar');
  assert.is((await ours.office.delete(path, { baseVersion: 2 })).status, 200);
  await tablet.pull();
  assert.is(tablet.get('documents', plan.id), undefined);
  assert.is((await ours.tech.get(file)).status, 404);
});

test('a document has one owner that its author works on, and may precede its file', async () => {
  const { id, siteId } = await newOrder(ours.office, { assigneeIds: [ours.tech.id] });
  const clientId = randomUUID();
  const add = (owner) => op('document.add', { id: randomUUID(), title: 'Log', clientId, ...owner });
  const codes = async (client, ...owners) =>
    (await push(client, ...owners.map(add))).map(({ status, error }) => error?.code ?? status);
  assert.equal(await codes(ours.tech2, { workOrderId: id }, { siteId }), ['not_found', 'not_found']);
  assert.equal(
    await codes(ours.tech, {}, { siteId, workOrderId: id }, { workOrderId: id }, { workOrderId: id }),
    ['invalid', 'invalid', 'applied', 'invalid'],
  );
});

test.run();
