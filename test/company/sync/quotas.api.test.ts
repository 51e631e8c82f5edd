import { randomUUID } from 'node:crypto';
import { markRestored } from '@kladde/server/company/restore/epochs';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { bodyOf, signIn } from '../../support/client';
import { HeadlessDevice } from '../../support/engine';
import { apply, newOrder, note, op, push } from '../../support/operations';
import { startServer } from '../../support/server';
import { sha256 } from '../../support/sha256';
import { until } from '../../support/until';

const MIB = 1024 * 1024;
const DAY_MS = 86_400_000;
let server;
let ahead = 0;

test.before(async () => {
  server = await startServer({
    clock: { now: () => new Date(Date.now() + ahead) },
    settings: {
      quotaOpenOperations: 120,
      quotaRefusedMib: 3,
      quotaUnattachedMib: 1,
      quotaDailyDataMib: 8,
      quotaDailyFilesMib: 2,
    },
  });
});
test.after(() => server.stop());

async function newSite(locale?) {
  const business = await createBusiness(server, locale);
  const { id } = await newOrder(business.office, { assigneeIds: [business.tech.id] });
  const path = `/admin/sync/users/${business.tech.id}`;
  async function quotas() {
    const { items } = await bodyOf(business.admin.get('/admin/sync/users'));
    return items.find((user) => user.id === business.tech.id);
  }
  return { ...business, orderId: id, path, quotas };
}

const statuses = (results) => results.map(({ status }) => status);
const huge = (orderId) => note(orderId, 'x'.repeat(2_000_000));
const strays = (length, envelope?) => Array.from({ length }, () => note(randomUUID(), 'Lost', envelope));
const file = () => ({ bytes: Buffer.from(randomUUID()), kind: 'document', clientId: randomUUID() });
const documentOf = (workOrderId, { clientId }) => ({
  id: randomUUID(),
  workOrderId,
  clientId,
  title: 'Plan',
});

async function countOf(tenantId, query) {
  const { rows } = await server.services.database.forTenant(tenantId, (trx) => query.execute(trx));
  return rows[0].count;
}

test('of five rejected 2 MB operations only those within the quota are stored, and good work still flows', async () => {
  const { tenantId, tech, orderId } = await newSite();
  const results = [];
  for (let count = 0; count < 5; count++) results.push(...(await push(tech, huge(orderId))));
  assert.equal(statuses(results), ['rejected', 'rejected', 'waiting', 'waiting', 'waiting']);
  assert.match(results[4].error.message, /already holds 3 MiB .* administrator can make room/);
  assert.equal([results[4].seq, results[4].error.details], [null, { reason: 'quota', quota: 'refused' }]);
  const stored = sql`select (select sum(octet_length(payload)) from receipts)
    + (select coalesce(sum(octet_length(envelope)), 0) from stalled_operations) as count`;
  assert.ok((await countOf(tenantId, stored)) < 4_010_000);
  assert.equal(statuses(await push(tech, ...strays(1), note(orderId))), ['waiting', 'applied']);
});

test('rejected and waiting operations count together, ring at most 100 bells, and one that is kept cannot grow', async () => {
  const { tenantId, tech, admin, quotas } = await newSite('de');
  const [kept, ...others] = strays(10, { dependsOn: [randomUUID()] });
  const results = await push(tech, kept, ...others, ...strays(115));
  assert.is(results.filter(({ status }) => status === 'rejected').length, 110);
  assert.match(results.at(-1).error.message, 'warten schon 120 Ihrer Änderungen');
  assert.equal((await quotas()).openOperations, { used: 120, limit: 120 });
  assert.is((await bodyOf(admin.get('/admin/sync'))).openOperations, 120);

  const error = { code: 'invalid', message: 'x'.repeat(100_000) };
  const [same] = await push(tech, kept);
  const [grown] = await push(tech, { ...kept, original: { epoch: randomUUID(), seq: 1, error } });
  assert.equal([same.error.details.reason, grown.error.details.reason], ['dependency', 'quota']);
  // The 11th to the 100th open operation ring, and the quota rings once.
  const bells = sql`select count(*) from notifications where user_id = ${admin.id} and kind = 'needsAttention'`;
  assert.is(await countOf(tenantId, bells), 91);
});

test('work that a quota holds back stays on the device, and arrives once the office has raised it', async () => {
  const { tech, admin, office, orderId, path } = await newSite();
  const device = await (await new HeadlessDevice(tech).start()).sync();
  await push(tech, ...strays(120));
  const changes = { title: { from: 'Heating', to: 'Pump' } };
  const held = await device.do('workOrder.update', { id: orderId, changes });
  await device.do('note.add', { id: randomUUID(), workOrderId: orderId, text: 'Passes' });
  await bodyOf(office.patch(`/work-orders/${orderId}`, { baseVersion: 1, title: 'Boiler' }));
  await device.sync();
  device.clockError = 10 * 60_000;
  const { waiting, refused, lingering } = device.engine.backlog();
  assert.equal([waiting.map(({ clientOpId }) => clientOpId), refused, lingering], [[held], [], []]);
  assert.is((await bodyOf(office.get(`/work-orders/${orderId}`))).notes[0].text, 'Passes');

  assert.is((await office.post(`${path}/quota-factor`, { factor: 2 })).status, 403);
  assert.is((await bodyOf(admin.post(`${path}/quota-factor`, { factor: 2 }))).openOperations.limit, 240);
  await device.sync();
  assert.is(device.engine.backlog().refused[0].answer.status, 'conflict');
  assert.equal((await bodyOf(admin.get(`/admin/sync/operations/${held}`))).payload.changes, changes);
  assert.is(
    (await bodyOf(admin.get('/audit?limit=10'))).items.filter(({ action }) => action === 'quota.setFactor')
      .length,
    1,
  );
});

test('the office deletes what was not accepted only as it saw it, and a repeat of it changes nothing', async () => {
  const { tenantId, tech, tech2, admin, orderId, path, quotas } = await newSite();
  const [first, colleagues] = [huge(orderId), note(randomUUID(), 'Of a colleague')];
  await push(tech, first, ...strays(1, { dependsOn: [randomUUID()] }));
  await push(tech2, colleagues);
  await push(tech, huge(orderId));
  // These fill a block of the history, whose words the search then keeps.
  await apply(admin, ...Array.from({ length: 100 }, () => note(orderId)));
  const { indexHistory } = await import('@kladde/server/company/search/history-indexing');
  await indexHistory(server.services, tenantId);
  const indexed = sql`select coalesce(sum(octet_length(words)), 0) as count from history_words`;
  assert.ok((await countOf(tenantId, indexed)) > 2_000_000);
  assert.is((await admin.post(`${path}/clear-refused`, { openOperations: 2 })).status, 409);
  assert.is((await quotas()).openOperations.used, 3);

  const cleared = await bodyOf(admin.post(`${path}/clear-refused`, { openOperations: 3 }));
  assert.equal([cleared.openOperations.used, cleared.refused.used], [0, 0]);
  assert.ok(
    (await countOf(tenantId, sql`select sum(octet_length(payload)) as count from receipts`)) < 30_000,
  );
  assert.ok((await countOf(tenantId, indexed)) < 30_000, 'The search keeps the deleted content');
  const { items } = await bodyOf(admin.get('/admin/sync/operations?open=true'));
  assert.equal(
    items.map(({ payload }) => payload),
    [colleagues.payload],
  );
  const [repeat, next] = await push(tech, first, ...strays(1));
  assert.equal([repeat.status, repeat.replayed, next.status], ['rejected', true, 'rejected']);
});

test('unattached uploads stop at their quota, also if they come at once, while awaited files and repeats pass', async () => {
  const { tech, orderId, quotas } = await newSite();
  const files = Array.from({ length: 6 }, file);
  const answers = await Promise.all(files.map((one) => tech.upload(one)));
  // Each counts as 256 KiB.
  assert.equal(statuses(answers).sort(), [201, 201, 201, 201, 429, 429]);
  const turnedAway = answers.findIndex(({ status }) => status === 429);
  assert.match(answers[turnedAway].body.error.message, '1 MiB of your files that belong to no record');
  assert.equal((await quotas()).unattached, { used: MIB, limit: MIB });

  const taken = files[answers.findIndex(({ status }) => status === 201)];
  assert.is((await tech.upload(taken)).status, 200);
  await apply(tech, op('document.add', documentOf(orderId, files[turnedAway])));
  assert.is((await tech.upload(files[turnedAway])).status, 201);
  await apply(tech, op('document.add', documentOf(orderId, taken)));
  assert.is((await tech.upload(file())).status, 201);
});

test('the office deletes unattached files after a day, but none that open work or an import may need', async () => {
  const { tenantId, tech, office, admin, orderId, path } = await newSite();
  const [orphan, attached, young] = [file(), file(), file()];
  for (const one of [orphan, attached]) await tech.upload(one);
  const form = new FormData();
  form.set('file', new Blob(['Please fix the heating.']), 'order.txt');
  await bodyOf(office.post('/work-orders/import', form));
  const [stray] = await push(tech, op('document.add', documentOf(randomUUID(), orphan)));
  await apply(tech, op('document.add', documentOf(orderId, attached)));
  ahead += DAY_MS + 1;
  await tech.upload(young);
  assert.is((await admin.post(`${path}/clear-unattached`)).body.error.details.reason, 'work_to_come');

  await bodyOf(admin.post(`/admin/sync/operations/${stray.clientOpId}/settle`, { how: 'discard' }));
  assert.equal(await bodyOf(admin.post(`${path}/clear-unattached`)), { deleted: 1 });
  assert.equal(await bodyOf(admin.post(`/admin/sync/users/${office.id}/clear-unattached`)), { deleted: 0 });
  const reads = [orphan, attached, young].map(({ clientId }) => tech.get(`/field/documents/${clientId}`));
  assert.equal(statuses(await Promise.all(reads)), [404, 200, 200]);
  await until(async () => (await server.services.files.size(tenantId, sha256(orphan.bytes))) === undefined);
});

test('beyond the daily quotas, changes and files wait on the device with the reason, and arrive the next day', async () => {
  const { tech, office, orderId } = await newSite();
  const device = await (await new HeadlessDevice(tech).start()).sync();
  for (const one of Array.from({ length: 9 }, file)) {
    const content = new Blob([one.bytes]);
    const files = [{ ...one, bytes: undefined, name: 'plan', sha256: sha256(one.bytes), content }];
    await device.do('document.add', documentOf(orderId, one), { files });
  }
  await device.sync();
  assert.equal([device.engine.backlog().waitingFiles.length, device.engine.backlog().refusedFiles], [1, []]);
  assert.match(device.engine.link.quota, 'uploaded 2 MiB of files within 24 hours');

  // A note is stored three times: in its receipt, as a row and in the audit log.
  const text = 'x'.repeat(20_000);
  await apply(tech, ...Array.from({ length: 100 }, () => note(orderId, text)));
  for (let count = 0; count < 50; count++)
    await device.do('note.add', { id: randomUUID(), workOrderId: orderId, text });
  await device.sync();
  const { waiting, refused } = device.engine.backlog();
  assert.ok(waiting.length > 10 && waiting.length < 20 && refused.length === 0, `${waiting.length} wait`);
  assert.match(device.engine.link.quota, 'saved 8 MiB of changes within 24 hours');
  const direct = await tech.post('/customers', { name: 'Lindner' });
  assert.equal([direct.status, direct.headers.get('retry-after')], [429, '30']);
  assert.is((await tech.post('/sync/recovery', { deviceId: tech.deviceId, records: {} })).status, 429);
  await apply(office, note(orderId));

  ahead += DAY_MS;
  await (await device.sync()).sync();
  assert.equal([device.engine.backlog().waiting, device.engine.backlog().waitingFiles], [[], []]);
  assert.is(device.engine.link.quota, undefined);
  assert.is((await bodyOf(office.get(`/work-orders/${orderId}`))).notes.length, 151);
});

test('a device says so if a quota holds back its report after a restore, and goes on once there is room', async () => {
  const { tenantId, tech, admin, orderId, path } = await newSite();
  const device = await (await new HeadlessDevice(tech).start()).sync();
  await device.do('note.add', { id: randomUUID(), workOrderId: orderId, text: 'Valve replaced' });
  await device.sync();
  await server.services.database.forTenant(tenantId, async (trx) => {
    await sql`update quota_accounts set daily_data = ${8 * MIB} where user_id = ${tech.id}`.execute(trx);
    await sql`delete from notes`.execute(trx);
  });
  await markRestored(server.services, [tenantId]);
  device.client = await signIn(server.url, tech.email, tech.password);
  await (await device.sync()).sync();
  assert.match(device.engine.link.quota ?? '', 'saved 8 MiB of changes within 24 hours');

  const owner = await signIn(server.url, admin.email, admin.password);
  await bodyOf(owner.post(`${path}/quota-factor`, { factor: 2 }));
  await (await device.sync()).sync();
  assert.equal([device.engine.link.quota, device.engine.backlog().waiting], [undefined, []]);
});

test('a user keeps 200 sign-ins and 200 further devices, and a revoked device is never forgotten', async () => {
  const { tenantId, tech, admin } = await newSite();
  const lost = await signIn(server.url, tech.email, tech.password);
  for (const client of [lost, tech]) await push(client);
  await bodyOf(admin.post(`/admin/sync/devices/${lost.deviceId}/revoke`));
  await server.services.database.forTenant(tenantId, async (trx) => {
    await sql`insert into devices (id, user_id, user_agent, last_contact_at)
      select gen_random_uuid(), ${tech.id}, '', now() + interval '1 year' from generate_series(1, 250)`.execute(
      trx,
    );
    await sql`insert into sign_ins (user_id, token_hash, user_agent, created_at, last_used_at)
      select ${tech.id}, gen_random_uuid(), '', now(), now() - interval '1 day' from generate_series(1, 250)`.execute(
      trx,
    );
  });
  await bodyOf(tech.sync([], { deviceId: randomUUID() }));
  await signIn(server.url, tech.email, tech.password);

  assert.is(await countOf(tenantId, sql`select count(*) from sign_ins where user_id = ${tech.id}`), 200);
  assert.is(await countOf(tenantId, sql`select count(*) from devices where user_id = ${tech.id}`), 202);
  assert.is(await countOf(tenantId, sql`select count(*) from devices where revoked_at is not null`), 1);
  assert.is((await tech.get('/me')).status, 200);
});

test.run();
