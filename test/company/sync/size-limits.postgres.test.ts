import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { loadCaller } from '@kladde/server/company/api/caller';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { bodyOf } from '../../support/client';
import { HeadlessDevice } from '../../support/engine';
import { apply, newOrder, note, op, PlainReplica, push } from '../../support/operations';
import { startServer } from '../../support/server';
import { until } from '../../support/until';

const MIB = 1024 * 1024;
const LONG_TEXT = 'x'.repeat(20_000);
let server;

test.before(async () => {
  server = await startServer();
});
test.after(() => server.stop());

async function newSite() {
  const business = await createBusiness(server);
  const order = await newOrder(business.office, { assigneeIds: [business.tech.id] });
  // No PDF is made while this photo's file is awaited.
  const photo = { id: randomUUID(), workOrderId: order.id, clientId: randomUUID() };
  await apply(business.tech, op('photo.attach', photo));
  return { ...business, orderId: order.id };
}

/** Gives an order notes of 20 kB each, behind the back of the feed, which is much quicker than sending them. */
async function addLongNotes({ tenantId, tech, orderId }, count: number): Promise<void> {
  const seed = note(orderId, LONG_TEXT);
  await apply(tech, seed);
  await server.services.database.forTenant(tenantId, (trx) =>
    sql`insert into notes select copy.* from notes, generate_series(2, ${count}::int) as n,
      jsonb_populate_record(notes, jsonb_build_object('id', md5(notes.id::text || n)::uuid)) as copy
      where notes.id = ${seed.payload.id}`.execute(trx),
  );
}

const newReport = (workOrderId) => ({ id: randomUUID(), workOrderId, kind: 'completion' });
const closing = ({ id }, reason = 'Nobody home') => ({ id, kind: 'absent', reason });

const clients = {
  'a device that reads the results of the part': (send) => send(),
  'a client that only halves a refused batch, as the first release does': async (send) => {
    const answer = await send();
    if (answer.status === 413) answer.body.error.details = undefined;
    return answer;
  },
};
for (const [name, line] of Object.entries(clients)) {
  test(`${name} gets a heavy batch through, once and in its order`, async () => {
    const site = await newSite();
    const device = await (await new HeadlessDevice(site.tech).start()).sync();
    await addLongNotes(site, 100);
    const report = newReport(site.orderId);
    const sent = [await device.do('report.create', report)];
    for (let count = 1; count <= 9; count++)
      sent.push(await device.do('report.closeUnsigned', closing(report, `Visit ${count}`)));
    const statuses = [];
    device.line = async (send, { path }) => {
      // The pull would bring 18 MB that this test does not look at.
      if (path !== '/sync') return null;
      const answer = await line(send);
      statuses.push(answer.status);
      return answer;
    };
    while (device.engine.backlog().waiting.length > 0 && statuses.length < 20) await device.step();

    assert.is(statuses[0], 413);
    assert.equal([device.engine.backlog().waiting, device.engine.backlog().refused], [[], []]);
    const { items } = await bodyOf(site.admin.get(`/admin/sync/operations?deviceId=${device.deviceId}`));
    assert.equal(
      items.map(({ id, status }) => [id, status]).reverse(),
      sent.map((id) => [id, 'applied']),
    );
  });
}

test("a colleague's batch is committed between the turns of a heavy one", async () => {
  const site = await newSite();
  await addLongNotes(site, 100);
  const report = newReport(site.orderId);
  await apply(site.tech, op('report.create', report));
  const { database, runner } = server.services;
  async function batchOf(user, operations) {
    const caller = await loadCaller(database.system, site.tenantId, user.id);
    const rest = { baseVersion: null, occurredAt: new Date().toISOString() };
    return operations.map((one) => ({ caller, deviceId: user.deviceId, envelope: { ...rest, ...one } }));
  }
  const closings = Array.from({ length: 4 }, () => op('report.closeUnsigned', closing(report)));
  const batches = [await batchOf(site.tech, closings), await batchOf(site.office, [note(site.orderId)])];
  const [heavy, light] = await Promise.all(batches.map((batch) => runner.deliver(site.tenantId, batch)));
  assert.is(heavy.verdicts.length, 4);
  assert.ok(light.history.seq < heavy.history.seq);
});

test('an operation that would write over 32 MiB is refused and kept, over REST too, and the next one is applied', async () => {
  const site = await newSite();
  await addLongNotes(site, 1700);
  const report = newReport(site.orderId);
  const results = await push(
    site.tech,
    op('report.create', report),
    op('report.closeUnsigned', closing(report)),
    note(site.orderId),
  );
  assert.equal(
    results.map(({ status }) => status),
    ['applied', 'rejected', 'applied'],
  );
  assert.match(results[1].error.message, 'write more than 32 MiB');
  assert.is((await bodyOf(site.admin.get('/admin/sync'))).openOperations, 1);
  const direct = await site.admin.post(`/admin/sync/operations/${results[1].clientOpId}/settle`, {
    how: 'retry',
  });
  assert.equal([direct.status, direct.body.error.details], [422, { reason: 'too_large' }]);
});

test('what would read over 64 MiB is refused, and does not take the other operations of its batch with it', async () => {
  const site = await newSite();
  const other = await newOrder(site.office, { assigneeIds: [site.tech.id] });
  await addLongNotes(site, 3400);
  const reports = [newReport(other.id), newReport(site.orderId)];
  await apply(site.tech, ...reports.map((report) => op('report.create', report)));
  const results = await push(
    site.tech,
    ...reports.map((report) => op('report.closeUnsigned', closing(report))),
  );
  assert.equal(
    results.map(({ status }) => status),
    ['applied', 'rejected'],
  );
  assert.match(results[1].error.message, 'read more than 64 MiB');
  assert.is((await site.office.get(`/work-orders/${site.orderId}`)).body.error.details.reason, 'too_large');
});

test('a pull of large rows comes in pages of about 8 MiB, whether it is the first, packed or a later one', async () => {
  const site = await newSite();
  const [early, late] = [new PlainReplica(site.tech), new PlainReplica(site.office)];
  await early.pull();
  for (let batch = 0; batch < 5; batch++)
    await apply(site.tech, ...Array.from({ length: 100 }, () => note(site.orderId, LONG_TEXT)));
  const device = await new HeadlessDevice(site.office).start();
  const pages = [...(await early.pull()), ...(await late.pull())];
  device.line = async (send) => {
    const answer = await send();
    pages.push(answer.body);
    return answer;
  };
  device.engine.lanes.pull.askForDigests();
  await device.sync();

  assert.ok(Math.max(...pages.map((page) => JSON.stringify(page).length)) < 8.5 * MIB);
  const onDevice = device.engine.view.replica.rows('notes');
  assert.equal([early.rows('notes').length, late.rows('notes').length, onDevice.length], [500, 500, 500]);
  assert.match(pages.find(({ digests }) => digests).digests.notes, /^500-/);
});

test('a list of large entries has fewer of them on a page, and its cursor leads to all others', async () => {
  const { tech, admin, orderId } = await newSite();
  const padded = Array.from({ length: 9 }, () => note(orderId));
  for (const one of padded)
    await apply(tech, { ...one, payload: { ...one.payload, padding: 'x'.repeat(2e6) } });
  const pages = [];
  for (let cursor = ''; cursor !== null; cursor = pages.at(-1).nextCursor)
    pages.push(await bodyOf(admin.get(`/admin/sync/operations?opType=note.add&limit=12&cursor=${cursor}`)));
  assert.is(pages[0].items.length, 3);
  assert.equal(
    pages.flatMap(({ items }) => items.map(({ id }) => id)).reverse(),
    padded.map(({ clientOpId }) => clientOpId),
  );
});

test('a page of a search stays within 16 MiB too', async () => {
  const { tenantId, office } = await createBusiness(server);
  for (let count = 0; count < 3; count++) await newOrder(office, { title: 'Boiler' });
  await server.services.database.forTenant(tenantId, (trx) =>
    sql`update work_orders set description = repeat('x', ${6 * MIB})`.execute(trx),
  );
  const { items, nextCursor } = await bodyOf(office.get('/work-orders?q=boiler&limit=4'));
  assert.equal([items.length, typeof nextCursor], [1, 'string']);
});

test('a page of the audit log stays within 16 MiB if its large entries lie far apart', async () => {
  const { tenantId, admin } = await newSite();
  const first = 1000;
  await server.services.database.forTenant(tenantId, async (trx) => {
    await sql`insert into audit_entries (seq, ordinal, at, user_id, client_op_id, action, entity, entity_id, after)
      select ${first} * n, 0, now(), ${admin.id}, gen_random_uuid(), 'company.update', 'company', ${COMPANY_ID},
        jsonb_build_object('legalNotice', repeat('x', ${6 * MIB}))
      from generate_series(1, 3) as n`.execute(trx);
    await sql`update tenants set seq = ${3 * first}`.execute(trx);
  });
  const { items, nextCursor } = await bodyOf(admin.get('/audit?limit=4'));
  assert.equal([items.length, nextCursor], [1, '3000-0']);
});

test('a device can hand back a journal entry of over 2 MiB, as that of a large invoice is', async () => {
  const { office } = await createBusiness(server);
  const entry = { id: randomUUID(), version: 1, secretContent: 'x'.repeat(3 * MIB) };
  const report = { deviceId: office.deviceId, records: { billingJournal: [entry] } };
  assert.is((await office.post('/sync/recovery', report)).status, 200);
  assert.match((await office.post('/sync/missing', report)).body.error.message, '2 MiB');
});

test('a user has at most 8 MiB of large bodies under way, while small ones and those of others pass', async () => {
  const { tech, office, orderId } = await newSite();
  const headers = { cookie: tech.cookie, 'content-type': 'application/json', 'content-length': 2 * MIB };
  const hanging = Array.from({ length: 5 }, () => {
    const call = request(`${server.url}/api/v1/sync`, { method: 'POST', headers, agent: false });
    // Each ends with the error of being destroyed.
    call.on('error', () => undefined).write('{');
    return call;
  });
  const large = (user) => user.sync(Array.from({ length: 4 }, () => note(orderId, LONG_TEXT)));
  try {
    const [{ statusCode }] = await Promise.any(hanging.map((call) => once(call, 'response')));
    assert.equal([statusCode, (await large(tech)).status], [429, 429]);
    assert.is((await large(office)).status, 200);
    await apply(tech, note(orderId));
  } finally {
    for (const call of hanging) call.destroy();
  }
  await until(async () => (await large(tech)).status === 200);
});

test.run();
