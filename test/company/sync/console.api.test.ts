import { createHash, randomUUID } from 'node:crypto';
import { markRestored } from '@kladde/server/company/restore/epochs';
import { rangeId } from '@kladde/shared/company/numbers/numbers';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../../support/business';
import { signIn } from '../../support/client';
import { apply, change, newOrder, note, op, PlainReplica, push } from '../../support/operations';
import { startServer, type TestServer } from '../../support/server';

const MORNING = '2025-03-04T08:00:00.000Z';
const NOON = '2025-03-04T12:00:00.000Z';

let server: TestServer;
let business: Business;
let other: Business;

const log = async (query: string) => (await business.admin.get(`/admin/sync/operations?${query}`)).body.items;
const openIds = async (root: string) => (await log(`open=true&root=${root}`)).map(({ id }) => id);
const detail = async ({ clientOpId }) =>
  (await business.admin.get(`/admin/sync/operations/${clientOpId}`)).body;
const settle = ({ clientOpId }, decision, client = business.admin) =>
  client.post(`/admin/sync/operations/${clientOpId}/settle`, decision);
const orderNow = async (id: string) => (await business.office.get(`/work-orders/${id}`)).body;
const ownOrder = () => newOrder(business.office, { assigneeIds: [business.tech.id] });

async function conflict() {
  const { id } = await ownOrder();
  await apply(business.office, change('workOrder', id, { title: ['Heating', 'Boiler'] }));
  const mine = change('workOrder', id, { title: ['Heating', 'Pump'], description: [null, 'Leaks'] });
  assert.is((await push(business.tech, mine))[0].status, 'conflict');
  return { id, mine, seenVersion: (await detail(mine)).current.version };
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  other = await createBusiness(server);
});
test.after(() => server.stop());

test('the console is closed to other roles, and shows another business nothing', async () => {
  const { id, mine } = await conflict();
  const revoke = `/devices/${business.tech.deviceId}/revoke`;
  const one = `/operations/${mine.clientOpId}`;
  for (const path of ['', '/devices', '/operations', one, '/restore/records']) {
    assert.is((await business.office.get(`/admin/sync${path}`)).status, 403, path);
  }
  for (const path of [
    revoke,
    `${one}/settle`,
    '/rescue/operations',
    '/rescue/files',
    '/restore/invoice-number',
  ]) {
    assert.is((await business.office.post(`/admin/sync${path}`, {})).status, 403, path);
  }
  assert.is((await other.admin.get(`/admin/sync${one}`)).status, 404);
  assert.is((await settle(mine, { how: 'discard' }, other.admin)).status, 404);
  assert.is((await other.admin.post(`/admin/sync${revoke}`)).status, 404);
  assert.equal((await other.admin.get(`/admin/sync/operations?root=${id}`)).body.items, []);
  assert.equal((await other.admin.get('/admin/sync/devices')).body.items, []);
  assert.is((await other.admin.get('/admin/sync')).body.openOperations, 0);
  assert.is((await business.admin.get('/admin/sync')).body.openOperations, 1);
});

test("an order's timeline spans devices, pages without gaps, and can be narrowed", async () => {
  const { id } = await ownOrder();
  await apply(business.office, change('workOrder', id, { assigneeIds: [[business.tech.id], []] }));
  const [late, unstorable, waiting] = [
    note(id),
    note(id, 'a\0b'),
    note(id, '\0', { dependsOn: [randomUUID()] }),
  ];
  await push(business.tech, late, unstorable, waiting);

  const all = await log(`root=${id}`);
  assert.equal(
    all.map(({ opType }) => opType),
    ['note.add', 'note.add', 'note.add', 'workOrder.update', 'workOrder.create'],
  );
  assert.is(all[2].about, `${(await orderNow(id)).number} · Heating`);
  assert.equal([all[2].userName, all[2].payload], ['Timo Şahin', late.payload]);
  const first = (await business.admin.get(`/admin/sync/operations?root=${id}&limit=1`)).body;
  assert.equal([...first.items, ...(await log(`root=${id}&cursor=${first.nextCursor}`))], all);
  const ids = async (filter: string) => (await log(`root=${id}&${filter}`)).map((found) => found.id);
  assert.ok((await ids('late=true')).includes(late.clientOpId));
  assert.equal(await ids('status=waiting'), [waiting.clientOpId]);
  assert.equal(await ids('q=create+heating'), [all[4].id]);
  assert.equal(await ids(`deviceId=${business.office.deviceId}`), [all[3].id, all[4].id]);
  assert.equal(await ids(`userId=${business.office.id}&opType=workOrder.create`), [all[4].id]);
});

test("the author's values are kept once, and only over values that the administrator saw", async () => {
  const { id, mine, seenVersion } = await conflict();
  await apply(business.office, change('workOrder', id, { title: ['Boiler', 'Burner'] }));
  const before = (await log(`root=${id}`)).length;
  assert.is((await settle(mine, { how: 'keep', seenVersion })).body.error.details.reason, 'changed');
  assert.is((await settle(mine, { how: 'retry' })).status, 409);
  assert.equal([(await log(`root=${id}`)).length, await openIds(id)], [before, [mine.clientOpId]]);

  const keep = { how: 'keep', seenVersion: (await detail(mine)).current.version };
  const answers = await Promise.all([settle(mine, keep), settle(mine, keep)]);
  assert.equal(answers.map(({ status }) => status).sort(), [200, 409]);
  const { current, settlement, open } = await detail(mine);
  assert.equal([current.title, current.description, open], ['Pump', 'Leaks', false]);
  assert.equal([settlement.how, settlement.settledByName], ['applied', 'Anke Brandt']);
  const replica = new PlainReplica(business.tech);
  await replica.pull();
  assert.ok(replica.get('settlements', mine.clientOpId));
});

test("an edited value replaces the author's, and a bad one is explained", async () => {
  const { mine, seenVersion } = await conflict();
  const edit = (values) => settle(mine, { how: 'edit', seenVersion, values });
  assert.is((await edit({ title: '' })).body.error.details[0].path, 'changes.title.to');
  assert.is((await edit({ status: 'x' })).body.error.details[0].path, 'values.status');
  const { current } = (await edit({ title: 'Boiler and pump' })).body;
  assert.equal([current.title, current.description], ['Boiler and pump', 'Leaks']);
});

test('of two attempts only the newer is open, and discarding it settles both', async () => {
  const { id, mine } = await conflict();
  const again = { ...mine, clientOpId: randomUUID(), resolves: mine.clientOpId };
  await push(business.tech, again);
  assert.equal(await openIds(id), [again.clientOpId]);
  assert.is((await settle(mine, { how: 'discard' })).status, 409);
  assert.is((await settle(again, { how: 'discard' })).status, 200);
  assert.is((await detail(mine)).settlement.how, 'discarded');
  await push(business.tech, op('operation.discard', {}, { resolves: again.clientOpId }));
  assert.equal(await log('open=true&opType=operation.discard'), []);
  assert.equal([await openIds(id), (await orderNow(id)).title], [[], 'Boiler']);
});

test('a waiting note is run as its author, and the device cannot add it a second time', async () => {
  const { id } = await ownOrder();
  const waiting = note(id, 'Valve replaced', { dependsOn: [randomUUID()], occurredAt: MORNING });
  await push(business.tech, waiting);
  assert.is((await settle(waiting, { how: 'retry' })).status, 200);
  assert.ok((await push(business.tech, waiting))[0].replayed);
  const { notes } = await orderNow(id);
  assert.equal(
    notes.map(({ authorId, recordedAt }) => [authorId, recordedAt]),
    [[business.tech.id, MORNING]],
  );
});

test('a timer goes to another order with its taps, although its author is not on that order', async () => {
  const [id, target] = [randomUUID(), await newOrder(business.office)];
  const start = op('session.start', { id, workOrderId: randomUUID(), kind: 'work' }, { occurredAt: MORNING });
  const stop = op('session.stop', { id }, { occurredAt: NOON, dependsOn: [start.clientOpId] });
  assert.equal(
    (await push(business.tech, start, stop)).map(({ status }) => status),
    ['rejected', 'waiting'],
  );
  assert.is((await detail(start)).followers, 1);
  assert.is((await settle(start, { how: 'attach', workOrderId: randomUUID() })).status, 404);
  assert.is((await settle(start, { how: 'attach', workOrderId: target.id })).body.settlement.how, 'attached');
  const { timeEntries, assigneeIds } = await orderNow(target.id);
  assert.equal(
    timeEntries.map(({ userId, startedAt, endedAt }) => [userId, startedAt, endedAt]),
    [[business.tech.id, MORNING, NOON]],
  );
  assert.equal([assigneeIds, (await detail(stop)).open], [[], false]);
});

test("an operation that is the server's own can only be discarded", async () => {
  const lock = op('numberRange.lock', {});
  await push(business.tech, lock);
  assert.is((await settle(lock, { how: 'retry' })).status, 422);
  assert.is((await settle(lock, { how: 'discard' })).status, 200);
});

test('a rescue file has one effect, applied twice and then sent by its device', async () => {
  const { admin, tech, tenantId } = business;
  const [{ id }, clientId] = [await ownOrder(), randomUUID()];
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  const operations = [note(id), op('photo.attach', { id: randomUUID(), workOrderId: id, clientId })].map(
    (sent) => ({ ...sent, occurredAt: MORNING }),
  );
  const owner = { tenantId, userId: tech.id, deviceId: tech.deviceId };
  const send = (fields = {}, client = admin) =>
    client.post('/admin/sync/rescue/operations', { ...owner, operations, ...fields });
  function upload(content: Buffer, client = admin) {
    const form = new FormData();
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    for (const [name, value] of Object.entries({ ...owner, clientId, sha256, kind: 'photo' }))
      form.set(name, value);
    form.set('file', new Blob([new Uint8Array(content)]), 'pump.jpg');
    return client.post('/admin/sync/rescue/files', form);
  }

  assert.match((await send({}, other.admin)).body.error.message, 'another business');
  assert.match((await upload(bytes, other.admin)).body.error.message, 'another business');
  assert.match((await send({ userId: other.tech.id })).body.error.message, 'unknown');
  assert.match((await upload(bytes.subarray(0, 100))).body.error.message, 'checksum');
  for (const again of [false, true]) {
    assert.equal(
      (await send()).body.results.map(({ status, replayed }) => [status, replayed]),
      [
        ['applied', again],
        ['applied', again],
      ],
    );
    assert.is((await upload(bytes)).body.repeated, again);
  }
  assert.ok((await apply(tech, ...operations)).every(({ replayed }) => replayed));
  assert.is((await tech.upload({ bytes, clientId })).status, 200);
  const { notes, photos } = await orderNow(id);
  assert.equal(
    [...notes, ...photos].map(({ authorId }) => authorId),
    [tech.id, tech.id],
  );
  const { items } = (await admin.get('/audit?action=rescue.apply')).body;
  assert.equal(
    items.map(({ userId, entityId }) => [userId, entityId]),
    Array(4).fill([admin.id, tech.id]),
  );
  assert.is(items[0].after.clientId, clientId);
  assert.equal(
    items[1].after.clientOpIds,
    operations.map(({ clientOpId }) => clientOpId),
  );
});

test('a device is listed with its state, and is told when it has been revoked', async () => {
  const { admin, tech2 } = business;
  const { deviceId } = tech2;
  const listed = async () =>
    (await admin.get('/admin/sync/devices')).body.items.find(({ id }) => id === deviceId);
  const storage = { usedBytes: 9, quotaBytes: 10, persistent: false };
  await tech2.post('/sync/device', {
    deviceId,
    sentAt: MORNING,
    appVersion: '1.2',
    waitingOperations: 3,
    waitingFiles: 1,
    storage,
    digest: null,
  });
  await server.services.jobs.idle();
  await tech2.get(`/field/bundle?deviceId=${deviceId}`);
  await newOrder(business.office);
  const device = await listed();
  assert.equal(
    [device.userName, device.lag, device.waitingOperations, device.storage],
    ['Tanja Wolf', 3, 3, storage],
  );
  assert.ok(device.clockOffsetMs < -86_400_000);

  assert.is((await admin.post(`/admin/sync/devices/${deviceId}/revoke`)).status, 200);
  const answer = await tech2.get('/field/bundle', { 'kladde-device': deviceId, 'kladde-user': tech2.id });
  assert.equal([answer.status, answer.body.error.details.reason], [401, 'revoked']);
  assert.ok((await listed()).revokedAt);
});

test('after a restore, what is still missing is listed, and the next invoice number is confirmed', async () => {
  await markRestored(server.services, [other.tenantId]);
  const admin = await signIn(server.url, other.admin.email, other.admin.password);
  const [lost, back] = ['Vogel', 'Lindner'].map((name) => ({ id: randomUUID(), version: 1, name }));
  const range = {
    id: rangeId('invoice'),
    version: 1,
    kind: 'invoice',
    next: 42,
    year: new Date().getFullYear(),
  };
  await admin.post('/sync/recovery', {
    deviceId: admin.deviceId,
    records: { customers: [lost, back], numberRanges: [range] },
  });
  const original = { epoch: randomUUID(), seq: 900 };
  await push(
    admin,
    op('customer.create', { id: back?.id, name: 'Lindner' }),
    note(randomUUID(), 'Orphan', { original }),
  );

  const { restore } = (await admin.get('/admin/sync')).body;
  assert.equal(
    [
      restore.formerEpochs.length,
      restore.waitingReplays,
      restore.missingRecords,
      restore.lockedInvoiceRange.next,
    ],
    [1, 1, 1, 42],
  );
  assert.equal(
    (await admin.get('/admin/sync/restore/records')).body.items.map(({ record }) => record),
    [lost],
  );
  assert.is((await admin.post('/admin/sync/restore/invoice-number', { next: 41 })).status, 422);
  assert.is(
    (await admin.post('/admin/sync/restore/invoice-number', { next: 43 })).body.lockedInvoiceRange,
    null,
  );
});

test.run();
