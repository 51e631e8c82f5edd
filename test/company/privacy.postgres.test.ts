import { createHash, randomUUID } from 'node:crypto';
import { loadCaller } from '@kladde/server/company/api/caller';
import { storedTables } from '@kladde/server/company/backup/tables';
import { erase as eraseNow } from '@kladde/server/company/privacy/erase';
import { tables } from '@kladde/shared/app/domain';
import { sql } from 'kysely';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { importPast, uploadOrder } from '../support/imports';
import { apply, change, note, op, PlainReplica, push } from '../support/operations';
import { tablesByTreatment } from '../support/personal-data';
import { startServer } from '../support/server';
import { unzip } from '../support/zip';

let server;
let business;

test.before(async () => {
  server = await startServer({ settings: { logLevel: 'error' } });
  business = await createBusiness(server);
});
test.after(() => server?.stop());

const picture = (background) =>
  sharp({ create: { width: 60, height: 40, channels: 3, background } })
    .png()
    .toBuffer();
const preview = async (kind, id) => (await business.admin.get(`/privacy/erasure?kind=${kind}&id=${id}`)).body;
const erase = (kind, id) => business.admin.post('/privacy/erasure', { kind, id, confirm: true });
const kindsOf = (items) => items.map(({ kind }) => kind).sort();

async function eraseOn(day, kind, id) {
  const { services } = server;
  const caller = await loadCaller(services.database.system, business.tenantId, business.admin.id);
  return eraseNow({ ...services, clock: { now: () => new Date(day) } }, caller, { kind, id });
}

/** The tables that have the text anywhere in them. */
async function tablesWith(text) {
  const { system } = server.services.database;
  const searches = (await storedTables(system)).map(
    ({ name }) =>
      sql`select ${sql.lit(name)} as name from ${sql.id(name)} as t where strpos(t::text, ${text}) > 0`,
  );
  return (await sql`${sql.join(searches, sql` union `)}`.execute(system)).rows.map(({ name }) => name).sort();
}

async function attachPhoto(workOrderId, colour) {
  const file = await bodyOf(
    business.tech.upload({ bytes: await picture(colour), name: 'Quastenflosser.png' }),
  );
  await apply(business.tech, op('photo.attach', { id: randomUUID(), workOrderId, clientId: file.clientId }));
  return file;
}

async function moveTo(id, ...statuses) {
  for (const to of statuses) {
    const { version, status } = (await business.office.get(`/work-orders/${id}`)).body;
    if (status !== to)
      await bodyOf(business.office.post(`/work-orders/${id}/transition`, { baseVersion: version, to }));
  }
}

test('every table has a stated treatment in an erasure', async () => {
  const stored = (await storedTables(server.services.database.system)).map(({ name }) => name);
  const stated = Object.values(tablesByTreatment).flatMap((names) => names.trim().split(/\s+/));
  assert.equal(stored.sort(), stated.sort(), 'List each table once in test/support/personal-data.ts.');
});

test('erasing a customer reaches history, files and replicas, and leaves the invoice and the signed report', async () => {
  const { admin, office, tech, tenantId } = business;
  const address = { street: 'Zaunkönigweg 7', postalCode: '34117', city: 'Kassel' };
  const contacts = [{ name: 'Vormund Vogelsang' }];
  const [customerId, siteId] = [randomUUID(), randomUUID()];
  const creation = op('customer.create', {
    id: customerId,
    name: 'Wilma Wiedehopf',
    phone: '0561 777111',
    address,
    contacts,
  });
  await apply(
    office,
    creation,
    op('site.create', { id: siteId, customerId, name: 'Haus', accessNotes: 'Code 99887766x' }),
  );
  await apply(office, change('customer', customerId, { phone: ['0561 777111', '0561 777222'] }));
  const [contact] = (await office.get(`/customers/${customerId}`)).body.contacts;
  await apply(office, op('contact.remove', { id: contact.id }, { baseVersion: 1 }));
  const twin = await bodyOf(office.post('/customers', { name: 'W. Wiedehopff' }));
  await bodyOf(office.post(`/customers/${twin.id}/merge`, { intoId: customerId, confirm: true }));
  const neighbour = await bodyOf(
    office.post('/customers', { name: 'Nachbar', notes: 'Key with Wilma Wiedehopf' }),
  );
  const positions = [{ description: 'Valve', quantity: 1, unitPrice: '100' }];
  const order = await bodyOf(
    office.post('/work-orders', {
      customerId,
      siteId,
      title: 'Bath',
      description: 'Hard of hearing',
      assigneeIds: [tech.id],
      positions,
    }),
  );
  const shown = await attachPhoto(order.id, '#123');
  const report = await bodyOf(tech.post(`/work-orders/${order.id}/completion-report`, { summary: 'Done.' }));
  const signature = await bodyOf(tech.upload({ bytes: await picture('#fff'), kind: 'signature' }));
  await bodyOf(
    tech.post(`/reports/${report.id}/approve`, {
      signerName: 'W. W.',
      signatureClientId: signature.clientId,
    }),
  );
  const unshown = await attachPhoto(order.id, '#456');
  await apply(tech, note(order.id, 'Dog bites'));
  const stale = change('customer', customerId, { phone: ['0561 777111', '0561 777333'] });
  assert.is((await push(office, stale))[0].status, 'conflict');

  assert.equal(kindsOf((await preview('customer', customerId)).obstacles), ['openOrders', 'unsettled']);
  assert.is((await erase('customer', customerId)).body.error.code, 'blocked');
  await apply(office, op('operation.discard', {}, { resolves: stale.clientOpId }));
  await moveTo(order.id, 'completed');
  assert.equal(kindsOf((await preview('customer', customerId)).obstacles), ['unbilled']);
  const { id: companyId, version } = (await admin.get('/companies')).body.items[0];
  await bodyOf(
    admin.patch(`/companies/${companyId}`, {
      baseVersion: version,
      vatId: 'DE123456789',
      iban: 'DE89370400440532013000',
    }),
  );
  const [record] = (await office.get(`/billing?workOrderId=${order.id}`)).body.items;
  const { invoiceId } = await bodyOf(office.post(`/billing/${record.id}/billed`, {}));
  assert.equal(kindsOf((await preview('customer', customerId)).obstacles), ['unpaid']);
  await apply(office, op('payment.record', { id: randomUUID(), invoiceId, amountCents: 11_900 }));

  const documents = () =>
    Promise.all(
      [`/reports/${report.id}/pdf`, `/billing/${record.id}/pdf`].map((path) => bodyOf(office.get(path))),
    );
  await server.services.jobs.idle();
  const before = await documents();
  const replicas = [new PlainReplica(office), new PlainReplica(tech)];
  for (const replica of replicas) await replica.pull();
  const planned = await preview('customer', customerId);
  assert.equal(kindsOf(planned.stays), ['invoices', 'signed', 'work']);
  assert.equal(planned.mentions, [{ entity: 'customer', id: neighbour.id, workOrderId: null }]);
  assert.is(
    (await office.post('/privacy/erasure', { kind: 'customer', id: customerId, confirm: true })).status,
    403,
  );
  assert.is((await admin.post('/privacy/erasure', { kind: 'customer', id: customerId })).status, 422);
  assert.equal(await bodyOf(erase('customer', customerId)), planned);
  await server.services.jobs.idle();

  const secrets = ['0561 777', 'Vogelsang', 'Wiedehopff', '99887766x', 'Hard of hearing', 'Dog bites'];
  for (const replica of replicas) await replica.pull();
  const held = JSON.stringify(
    replicas.flatMap((replica) => Object.keys(replica.collections).map((name) => replica.rows(name))),
  );
  for (const secret of secrets) {
    assert.equal(await tablesWith(secret), [], secret);
    assert.not(held.includes(secret), secret);
  }
  assert.match(replicas[1].get('customers', customerId).name, /^Erased/);
  assert.equal(await documents(), before);
  const { files } = server.services;
  assert.ok(await files.size(tenantId, shown.sha256));
  for (const key of [unshown.sha256, `${unshown.sha256}.thumb`])
    assert.is(await files.size(tenantId, key), undefined);
  assert.is((await push(office, creation))[0].replayed, true);
  assert.equal(await tablesWith('0561 777111'), []);
  for (const path of ['/audit', '/admin/sync/operations', `/work-orders/${order.id}`])
    await bodyOf(admin.get(path));
  assert.equal((await bodyOf(erase('customer', customerId))).goes, []);
});

test('an imported order document stays for its period, and then goes with its reading and its file', async () => {
  const { office, tenantId } = business;
  const table = 'Bezeichnung;Menge;Einheit\nVentil;2;Stk\n';
  const { id } = await bodyOf(uploadOrder(office, table, 'Auftrag Pirol.csv'));
  await importPast(office, id);
  const choices = { customer: { use: 'new' }, site: { use: 'none' } };
  const proposal = { customer: { name: 'Paula Pirol' }, order: { title: 'Valves' } };
  const { workOrderId } = await bodyOf(office.post(`/imports/${id}/confirm`, { ...choices, proposal }));
  await moveTo(workOrderId, 'cancelled');
  const { customerId } = (await office.get(`/work-orders/${workOrderId}`)).body;

  const { stays } = await bodyOf(erase('customer', customerId));
  assert.is((await office.get(`/imports/${id}/original`)).status, 200);
  const { until } = stays.find(({ kind }) => kind === 'letters');
  await eraseOn(`${Number(until.slice(0, 4)) + 1}-01-01`, 'customer', customerId);
  await server.services.jobs.idle();
  assert.equal(await tablesWith('Pirol'), []);
  assert.not((await tablesWith(id)).includes('import_readings'));
  const key = createHash('sha256').update(table).digest('hex');
  assert.is(await server.services.files.size(tenantId, key), undefined);
});

test('erasing a contact also takes them off the sites, and leaves the customer', async () => {
  const { office } = business;
  const person = { name: 'Kuno Kleiber', phone: '0171 555000' };
  const customer = await bodyOf(
    office.post('/customers', { name: 'Wohnbau', contacts: [person, { name: 'Other' }] }),
  );
  await bodyOf(office.post('/sites', { customerId: customer.id, name: 'Block A', onSiteContact: person }));
  const { id } = customer.contacts.find(({ name }) => name === person.name);
  assert.equal(kindsOf((await bodyOf(erase('contact', id))).goes), ['details', 'onSite']);
  for (const text of Object.values(person)) assert.equal(await tablesWith(text), []);
  assert.is((await office.get(`/customers/${customer.id}`)).body.contacts[0].name, 'Other');
});

test('the export has one business, its files and no secret', async () => {
  const other = await createBusiness(server);
  await bodyOf(other.office.post('/customers', { name: 'Of another business' }));
  assert.is((await business.office.get('/privacy/export')).status, 403);
  const entries = unzip(await bodyOf(business.admin.get('/privacy/export')));
  for (const table of Object.keys(tables)) {
    assert.ok(entries[`records/${table.replace(/[A-Z]/g, '_$&').toLowerCase()}.json`], table);
  }
  assert.ok(JSON.parse(entries['records/customers.json']).some(({ name }) => name === 'Wohnbau'));
  const uploads = JSON.parse(entries['records/uploads.json']).filter(
    ({ mediaType }) => mediaType === 'image/png',
  );
  assert.is(uploads.length, 2);
  for (const { sha256 } of uploads) {
    assert.is(createHash('sha256').update(entries[`files/${sha256}.png`]).digest('hex'), sha256);
  }
  const { system } = server.services.database;
  const tenants = await system.selectFrom('tenants').select('secret as text').execute();
  const signIns = await system.selectFrom('signIns').select('tokenHash as text').execute();
  const all = Buffer.concat(Object.values(entries));
  for (const text of [
    '$argon2',
    'Of another business',
    ...[...tenants, ...signIns].map(({ text }) => text),
  ]) {
    assert.not(all.includes(text), text);
  }
  assert.is((await other.admin.get(`/privacy/erasure?kind=user&id=${business.tech.id}`)).status, 404);
});

test('a second export is refused while the first is read, and allowed as soon as that has arrived', async () => {
  const download = () => business.admin.get('/privacy/export');
  const exports = await server.services.database.system.transaction().execute(async (trx) => {
    await sql`lock table customers`.execute(trx);
    const both = [download(), download()];
    assert.equal((await Promise.race(both)).body.error.details, { reason: 'export_running' });
    return both;
  });
  assert.equal((await Promise.all(exports)).map(({ status }) => status).sort(), [200, 422]);
  for (let round = 0; round < 5; round += 1) assert.is((await download()).status, 200);
});

test("a former employee's name stays with their working time until its period is over", async () => {
  const { admin, office, tech2 } = business;
  const customer = await bodyOf(office.post('/customers', { name: 'Schule' }));
  const order = await bodyOf(
    office.post('/work-orders', { customerId: customer.id, title: 'Pipes', assigneeIds: [tech2.id] }),
  );
  const id = randomUUID();
  await apply(
    tech2,
    op('session.start', { id, workOrderId: order.id, kind: 'work' }, { occurredAt: '2021-03-04T07:00:00Z' }),
    op('session.stop', { id }, { occurredAt: '2021-03-04T09:00:00Z' }),
  );
  const absence = {
    id: randomUUID(),
    userId: tech2.id,
    kind: 'sick',
    firstDay: '2021-04-01',
    lastDay: '2021-04-02',
  };
  await apply(office, op('absence.add', { ...absence, note: 'Slipped disc' }));
  assert.equal((await erase('user', tech2.id)).body.error.details, { reason: 'active' });
  const { version } = (await admin.get(`/users/${tech2.id}`)).body;
  await bodyOf(admin.patch(`/users/${tech2.id}`, { baseVersion: version, active: false }));

  assert.equal((await eraseOn('2027-12-31', 'user', tech2.id)).stays[0], {
    kind: 'workingTime',
    count: 1,
    until: '2027-12-31',
  });
  for (const text of [tech2.email, 'Slipped disc']) assert.equal(await tablesWith(text), [], text);
  assert.is((await admin.get(`/users/${tech2.id}`)).body.name, 'Tanja Wolf');
  assert.equal(kindsOf((await eraseOn('2028-01-01', 'user', tech2.id)).goes), ['name']);
  assert.is((await admin.get(`/users/${tech2.id}`)).body.name, 'Erased');
  assert.is((await office.get(`/work-orders/${order.id}`)).body.timeEntries.length, 1);
});

test.run();
