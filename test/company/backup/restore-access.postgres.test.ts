import { randomUUID } from 'node:crypto';
import { headOf, readHistory } from '@kladde/server/company/sync/history';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { codeAt } from '../../support/authenticator';
import { createBillingBusiness } from '../../support/billing';
import { bodyOf, send } from '../../support/client';
import { HeadlessDevice } from '../../support/engine';
import { Restorable } from '../../support/restore';

const NEW_PASSWORD = 'another-test-password';
const site = new Restorable();
/** Each has the same history. The first is restored over its database, and the others after that is lost. */
let kept;
let lost;
let unknown;

const synced = async (client) => (await new HeadlessDevice(client).start()).sync();
const logIn = async ({ email, password }) => {
  const { status, body } = await send('POST', `${site.server.url}/auth/login`, { email, password });
  return body.error?.details?.reason ?? status;
};
const restoreState = async (admin) => (await bodyOf(admin.get('/admin/sync'))).restore;

async function answerTo({ deviceId, client }) {
  const headers = { 'kladde-device': deviceId, 'kladde-user': client.id };
  const { body } = await send('GET', `${site.server.url}/api/v1/field/bundle`, undefined, headers);
  return body.error.details?.reason ?? body.error.code;
}

/** The tables of a business in which the text occurs. */
async function tablesWith(text, { tenantId }) {
  const { system } = site.server.services.database;
  const { rows } = await sql`select table_name::text from information_schema.columns
    where column_name = 'tenant_id' and table_schema = current_schema()`.execute(system);
  const found = [];
  for (const { tableName } of rows) {
    const hits = await sql`select 1 from ${sql.id(tableName)} as held
      where tenant_id = ${tenantId} and strpos(held::text, ${text}) > 0`.execute(system);
    if (hits.rows.length > 0) found.push(tableName);
  }
  return found;
}

async function beforeBackup() {
  const business = await createBillingBusiness(site.server);
  const { admin, office, tech } = business;
  const webhook = (name) =>
    bodyOf(admin.post('/webhooks', { name, url: `${site.server.url}/healthz`, events: ['import.ready'] }));
  const customer = await business.newCustomer({ name: 'Erna Vergessen' });
  const other = await business.newCustomer();
  const contact = await bodyOf(office.post('/contacts', { customerId: other.id, name: 'Kurt Kontakt' }));
  return {
    ...business,
    customer,
    contact,
    order: await business.newOrder({ customerId: customer.id }),
    leaver: await bodyOf(admin.post('/users', { name: 'Lea Gegangen', phone: '0170 998877' })),
    webhooks: [await webhook('Paused'), await webhook('Deleted')],
    token: await bodyOf(
      office.post('/me/tokens', { name: 'Shop', rights: ['orders.read'], currentPassword: office.password }),
    ),
    tablet: await synced(tech),
    desk: await synced(admin),
    officeDesk: await synced(office),
  };
}

async function afterBackup(business) {
  const { admin, office, tech, tech2, edit, webhooks, tablet, desk, officeDesk, customer, order } = business;
  await tablet.do('note.add', { id: randomUUID(), workOrderId: order.id, text: 'Frau Vergessen is ill' });
  await tablet.sync();
  const rename = { name: { from: 'Erna Vergessen', to: 'Erna Vergessen-Neu' } };
  await officeDesk.do('customer.update', { id: customer.id, changes: rename });
  await officeDesk.sync();
  const { version } = await bodyOf(office.get(`/work-orders/${order.id}`));
  await bodyOf(office.post(`/work-orders/${order.id}/transition`, { baseVersion: version, to: 'cancelled' }));

  await edit(`/users/${tech2.id}`, { active: false }, admin);
  await edit(`/users/${business.leaver.id}`, { active: false }, admin);
  for (const [kind, { id }] of [
    ['customer', customer],
    ['contact', business.contact],
    ['user', business.leaver],
  ])
    await bodyOf(admin.post('/privacy/erasure', { kind, id, confirm: true }));
  const role = `/roles/${presetRoleId('office')}`;
  const { rights } = await bodyOf(admin.get(role));
  await edit(role, { rights: rights.filter((right) => right !== 'customers.merge') }, admin);
  await edit(`/webhooks/${webhooks[0].id}`, { active: false }, admin);
  await bodyOf(admin.delete(`/webhooks/${webhooks[1].id}`));
  await bodyOf(office.post('/me/password', { currentPassword: office.password, password: NEW_PASSWORD }));
  const { secret } = await bodyOf(tech.post('/me/second-factor', { currentPassword: tech.password }));
  await bodyOf(tech.post('/me/second-factor/confirm', { code: codeAt(secret, Date.now()) }));
  business.unknownTablet = await synced(await site.signIn(admin));
  for (const { deviceId } of [tablet, business.unknownTablet])
    await bodyOf(admin.post(`/admin/sync/devices/${deviceId}/revoke`));
  await desk.sync();
}

async function assertAllStaysRevoked(business) {
  const { office, tech, tech2, tablet, unknownTablet, token } = business;
  assert.equal(
    [
      await logIn(tech2),
      await logIn(office),
      await logIn({ ...office, password: NEW_PASSWORD }),
      await logIn(tech),
    ],
    [401, 401, 200, 'code_required'],
  );
  assert.equal([await answerTo(tablet), await answerTo(unknownTablet)], ['revoked', 'revoked']);
  const bearer = { authorization: `Bearer ${token.token}` };
  assert.is((await send('GET', `${site.server.url}/api/v1/me`, undefined, bearer)).status, 401);

  const admin = await site.signIn(business.admin);
  const { rights } = await bodyOf(admin.get(`/roles/${presetRoleId('office')}`));
  assert.equal([rights.includes('customers.merge'), rights.includes('billing.write')], [false, true]);
  const { items } = await bodyOf(admin.get('/webhooks'));
  assert.equal(
    items.map(({ name, active }) => [name, active]),
    [['Paused', false]],
  );
  for (const text of ['Vergessen', 'Kurt Kontakt', 'Lea Gegangen', '998877'])
    assert.equal(await tablesWith(text, business), [], text);
}

test.before(async () => {
  await site.start({ webhookNetworks: ['127.0.0.1'] });
  [kept, lost, unknown] = [await beforeBackup(), await beforeBackup(), await beforeBackup()];
  await site.backUp();
  for (const business of [kept, lost, unknown]) await afterBackup(business);
  await site.restore();
});
test.after(() => site.stop());

test('what was revoked or erased after the backup stays so, where the replaced database knows it', async () => {
  await assertAllStaysRevoked(kept);
  assert.equal((await restoreState(await site.signIn(kept.admin))).openChecks, []);
});

test('a device that was not told of an erasure does not bring the person back', async () => {
  kept.officeDesk.client = { ...kept.office, password: NEW_PASSWORD };
  await site.bringBack(kept.officeDesk);
  await site.bringBack(kept.desk);
  await assertAllStaysRevoked(kept);
  const { openOperations, restore } = await bodyOf(kept.desk.client.get('/admin/sync'));
  assert.equal([openOperations, restore.missingRecords, restore.waitingChanges], [0, 0, []]);
});

test('it also outlasts a second restore of the same backup, over a database that has no journals yet', async () => {
  await sql`drop table access_journal, billing_journal, restore_checks`.execute(
    site.server.services.database.system,
  );
  await site.restore();
  await assertAllStaysRevoked(kept);
  await site.backUp('later');
});

test("with the database lost, a technician's device cannot revoke anything, even with genuine entries", async () => {
  await site.restore({ isLost: true });
  const tech = await site.signIn(lost.tech);
  const { replica } = lost.desk.engine.view;
  const owner = {
    ...replica.rows('users').find(({ id }) => id === lost.admin.id),
    version: 9,
    active: false,
  };
  const records = { users: [owner], accessJournal: replica.rows('accessJournal') };
  await bodyOf(tech.post('/sync/recovery', { deviceId: tech.deviceId, records }));
  assert.equal([await logIn(lost.admin), await logIn(lost.tech2), await logIn(lost.office)], [200, 200, 200]);
  assert.is(await answerTo(lost.unknownTablet), 'unauthenticated');
  // Their own second factor is theirs to bring back.
  assert.is(await logIn(lost.tech), 'code_required');
});

test("an administrator's device brings it all back, and ends what the old password has opened meanwhile", async () => {
  const intruder = await site.signIn(lost.office);
  await site.bringBack(lost.desk);
  assert.is((await intruder.get('/me')).status, 401);
  lost.officeDesk.client = { ...lost.office, password: NEW_PASSWORD };
  await site.bringBack(lost.officeDesk);
  await assertAllStaysRevoked(lost);
});

test('an altered entry has no effect, and an entry that was brought back has no second one', async () => {
  const admin = await site.signIn(unknown.admin);
  const entries = unknown.desk.engine.view.replica.rows('accessJournal');
  const deactivation = entries.find(
    ({ subjectId, topic }) => subjectId === unknown.tech2.id && topic === 'user.update',
  );
  const report = (...accessJournal) =>
    bodyOf(admin.post('/sync/recovery', { deviceId: admin.deviceId, records: { accessJournal } }));
  await report(
    { ...deactivation, id: randomUUID() },
    { ...deactivation, position: '9' },
    { id: randomUUID(), version: 1 },
  );
  assert.is(await logIn(unknown.tech2), 200);
  await report(deactivation);
  assert.is(await logIn(unknown.tech2), 401);
  await unknown.edit(`/users/${unknown.tech2.id}`, { active: true }, admin);
  await report(deactivation);
  assert.is(await logIn(unknown.tech2), 200);
});

test('where nobody knows, the review stays open until each step is confirmed, and over another restore', async () => {
  let admin = await site.signIn(unknown.admin);
  const confirm = (client, step) => client.post('/admin/sync/restore/checks', { step });
  const all = ['users', 'devices', 'integrations', 'erasures'];
  assert.equal((await restoreState(admin)).openChecks, all);
  assert.is((await confirm(await site.signIn(unknown.office), 'users')).status, 403);
  assert.equal((await bodyOf(confirm(admin, 'users'))).openChecks, all.slice(1));

  await site.restore({ name: 'later' });
  admin = await site.signIn(unknown.admin);
  assert.equal((await restoreState(admin)).openChecks, all);
  for (const step of all) await bodyOf(confirm(admin, step));
  assert.equal((await restoreState(admin)).openChecks, []);
});

test('a replaced database that is older than the backup gives no access back', async () => {
  // No device of this business has called since its database was lost, so the one just replaced knew nothing.
  await assertAllStaysRevoked(kept);
});

test('a restore that only a device notices ends the tokens and opens the review too', async () => {
  const { tenantId } = unknown;
  const admin = await site.signIn(unknown.admin);
  const terms = { name: 'Shop', rights: ['orders.read'], currentPassword: admin.password };
  await bodyOf(admin.post('/me/tokens', terms));
  const history = await site.server.services.database.forTenant(tenantId, readHistory);
  const head = headOf({ ...history, seq: history.seq + 1, mark: 'unknown' });
  assert.is((await admin.get(`/field/bundle?head=${head}`)).status, 409);
  assert.equal(
    [(await bodyOf(admin.get('/me/tokens'))).items, (await restoreState(admin)).openChecks.length],
    [[], 4],
  );
});

test.run();
