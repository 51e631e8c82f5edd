import { randomUUID } from 'node:crypto';
import { retryAfterUpdate } from '@kladde/server/company/sync/retry-after-update';
import { domain } from '@kladde/shared/app/domain';
import { awaitingUpdate } from '@kladde/sync-protocol/device/awaiting-update';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { migrations } from '../../../migrations/src/all';
import { createBusiness } from '../../support/business';
import { bodyOf, send } from '../../support/client';
import { HeadlessDevice } from '../../support/engine';
import { apply, newOrder, note, op, push } from '../../support/operations';
import { startServer } from '../../support/server';

let server;
let business;

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
});
test.after(() => server.stop());

const ownOrder = (fields = {}) => newOrder(business.office, { assigneeIds: [business.tech.id], ...fields });
const newTablet = async () => (await new HeadlessDevice(business.tech).start()).sync();
const read = (id) => bodyOf(business.office.get(`/work-orders/${id}`));
const notesOn = async (id) => (await read(id)).notes.map(({ text }) => text).sort();

/** Runs the work against a release that lacks an operation, or has another form of it. */
async function rolledBack(type, earlier, work) {
  const today = domain.operations.get(type);
  if (earlier) domain.operations.set(type, { ...today, ...earlier(today) });
  else domain.operations.delete(type);
  try {
    return await work();
  } finally {
    domain.operations.set(type, today);
  }
}

test('an unknown type waits with what builds on it, other work passes, and the update applies each once', async () => {
  const { id, customerId } = await ownOrder();
  const tablet = await newTablet();
  const made = randomUUID();
  const waiting = [
    await tablet.do('workOrder.create', { id: made, customerId, title: 'Leak' }),
    await tablet.do('note.add', { id: randomUUID(), workOrderId: made, text: 'Sealed' }),
  ];
  await tablet.do('note.add', { id: randomUUID(), workOrderId: id, text: 'Other work' });
  await rolledBack('workOrder.create', undefined, async () => {
    await tablet.sync();
    tablet.clockError = 3_600_000;
    const backlog = tablet.engine.backlog();
    assert.equal([...awaitingUpdate(backlog.waiting)], waiting);
    assert.equal([backlog.waiting.length, backlog.refused, backlog.lingering], [2, [], []]);
    assert.match(backlog.waiting[0].answer.error.message, 'as soon as the server is updated');
    assert.equal(await notesOn(id), ['Other work']);
  });
  await (await tablet.start()).sync();
  await retryAfterUpdate.run(server.services);
  assert.equal([await notesOn(made), tablet.engine.backlog().waiting], [['Sealed'], []]);
});

test('an unknown field or choice waits if the sender relies on it, and cannot be settled away by a retry', async () => {
  const { admin, tech } = business;
  const { id: workOrderId } = await ownOrder();
  const tablet = await newTablet();
  const material = { workOrderId, description: 'Valve', quantity: 1 };
  const numbered = await tablet.do('material.record', {
    id: randomUUID(),
    ...material,
    articleNumber: 'V-1',
  });
  await tablet.do('material.record', { id: randomUUID(), ...material, articleNumber: null, stray: 1 });
  await tablet.do('session.start', { id: randomUUID(), workOrderId, kind: 'travel' });
  const withoutField = ({ payload }) => ({
    payload: v.pipe(
      v.omit(payload, ['articleNumber']),
      v.transform((rest) => ({ ...rest, articleNumber: null })),
    ),
  });
  const withoutChoice = ({ payload }) => ({
    payload: v.object({ ...payload.entries, kind: v.picklist(['work']) }),
  });
  await rolledBack('material.record', withoutField, () =>
    rolledBack('session.start', withoutChoice, async () => {
      const { waiting } = (await tablet.sync()).engine.backlog();
      assert.equal(
        waiting.map(({ answer }) => answer.error.details.unknown),
        ['articleNumber', 'kind=travel'],
      );
      assert.equal((await bodyOf(admin.get(`/admin/sync/operations/${numbered}`))).ways, ['discard']);
      const retried = await admin.post(`/admin/sync/operations/${numbered}/settle`, { how: 'retry' });
      assert.is(retried.body.error.details.reason, 'server_outdated');
      await apply(tech, op('material.record', { id: randomUUID(), ...material, articleNumber: 'ignored' }));
    }),
  );
  assert.equal((await tablet.sync()).engine.backlog().waiting, []);
  const { materials } = await read(workOrderId);
  assert.equal(materials.map(({ articleNumber }) => articleNumber).sort(), ['V-1', null, null]);
});

test('what came in a rescue file is applied after the update with no device, unless a token brought it', async () => {
  const { admin, tech, tenantId } = business;
  const { id } = await ownOrder();
  const occurredAt = new Date().toISOString();
  const added = note(id, 'Rescued', { occurredAt });
  const changes = { text: { from: 'Rescued', to: 'Rescued and edited' } };
  const edited = op(
    'note.update',
    { id: added.payload.id, changes },
    { occurredAt, dependsOn: [added.clientOpId] },
  );
  const rescue = (operations) => ({ tenantId, userId: tech.id, deviceId: randomUUID(), operations });
  const token = await bodyOf(
    admin.post('/me/tokens', {
      name: 'Script',
      rights: ['sync.manage', 'orders.readAll'],
      currentPassword: admin.password,
    }),
  );
  await rolledBack('note.add', undefined, async () => {
    const { results } = await bodyOf(admin.post('/admin/sync/rescue/operations', rescue([added, edited])));
    assert.equal(
      results.map(({ status }) => status),
      ['waiting', 'waiting'],
    );
    const byToken = await send(
      'POST',
      `${server.url}/api/v1/admin/sync/rescue/operations`,
      rescue([note(id, 'Beyond the token', { occurredAt })]),
      { authorization: `Bearer ${token.token}` },
    );
    assert.is(byToken.body.results[0].status, 'waiting');
    await retryAfterUpdate.run(server.services);
  });
  await retryAfterUpdate.run(server.services);
  assert.equal(await notesOn(id), ['Rescued and edited']);
});

test('a tap from a wrong clock is still flagged when the server applies it after the update', async () => {
  const { id: workOrderId } = await ownOrder({ assigneeIds: [business.tech2.id] });
  const tablet = await (await new HeadlessDevice(business.tech2).start()).sync();
  tablet.clockError = -3_600_000;
  await tablet.do('session.start', { id: randomUUID(), workOrderId, kind: 'work' });
  await rolledBack('session.start', undefined, () => tablet.sync());
  await retryAfterUpdate.run(server.services);
  assert.equal(
    (await read(workOrderId)).timeEntries.map(({ clockSuspect }) => clockSuspect),
    [true],
  );
});

test('what release 0.1.0 rejected for its type is applied after the update, unless it was discarded', async () => {
  const { id: workOrderId } = await ownOrder();
  const tablet = await newTablet();
  const add = (text) => tablet.do('note.add', { id: randomUUID(), workOrderId, text });
  const [kept, discarded] = [await add('Kept'), await add('Discarded')];
  // Today's server still answers an internal type as that release answered an unknown one.
  await rolledBack(
    'note.add',
    () => ({ reach: 'internal' }),
    async () => {
      await tablet.sync();
      await tablet.do('operation.discard', {}, { resolves: discarded });
      await push(business.tech, op('note.add', { text: '\u0000' }));
      await (await (await tablet.sync()).start()).sync();
      assert.equal(
        tablet.engine.backlog().refused.map(({ clientOpId }) => clientOpId),
        [kept],
      );
    },
  );

  const db = server.services.database.system.withoutPlugins();
  await sql`alter table stalled_operations drop column by_author, drop column clock_suspect`.execute(db);
  await migrations['0038-awaiting-update'].up(db);
  const logged = await bodyOf(business.admin.get(`/admin/sync/operations/${kept}`));
  assert.equal([logged.status, logged.payload.text], ['waiting', 'Kept']);
  const { refused, waiting } = (await (await tablet.start()).sync()).engine.backlog();
  assert.equal([await notesOn(workOrderId), refused, waiting], [['Kept'], [], []]);
});

/** A tablet as an earlier release left it: its notes lack a field, it has no sites, and one table has gone since. */
async function storedByEarlierRelease() {
  const { id } = await ownOrder({ positions: [{ description: 'Valve', quantity: 1, unitPrice: 5 }] });
  await apply(business.tech, note(id), note(id), note(id));
  const tablet = await newTablet();
  const { disk } = tablet;
  disk.checkpoint.layout = 'earlier';
  for (const pack of disk.manifest.packs) {
    const columns = disk.parts.get(pack.id);
    if (pack.table === 'notes') delete columns.internal;
    if (pack.table === 'sites') pack.table = 'places';
    pack.fields = Object.keys(columns).join();
  }
  tablet.pageSize = 2;
  return tablet.start();
}

async function assertIntact(tablet) {
  tablet.engine.lanes.pull.askForDigests();
  await tablet.sync();
  assert.equal([tablet.disk.checkpoint.digest.repaired, tablet.faults], [[], []]);
  assert.equal(tablet.engine.view.replica.rows('places'), []);
}

test('after an update a device pulls only the tables that have changed or are new, and only once', async () => {
  const tablet = await storedByEarlierRelease();
  const pulled = new Set();
  tablet.line = async (send) => {
    const answer = await send();
    const { changes = {}, packs = [] } = answer.body;
    for (const { table } of packs) pulled.add(table);
    for (const [table, rows] of Object.entries(changes)) if (rows.length > 0) pulled.add(table);
    return answer;
  };
  await tablet.sync();
  assert.equal([...pulled].sort(), ['notes', 'sites']);
  pulled.clear();
  await assertIntact(await tablet.start());
  assert.is(pulled.size, 0);
});

test('if the server is too old to send one table again, the device pulls everything', async () => {
  const tablet = await storedByEarlierRelease();
  tablet.pageSize = 1000;
  tablet.line = (send, { query }) => {
    delete query?.again;
    return send();
  };
  await assertIntact(await (await tablet.start()).sync());
});

test.run();
