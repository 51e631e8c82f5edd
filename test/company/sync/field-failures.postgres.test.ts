import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { rowsIn } from '@kladde/server/base/database/rows';
import { loadCaller } from '@kladde/server/company/api/caller';
import { markRestored } from '@kladde/server/company/restore/epochs';
import { tables } from '@kladde/shared/app/domain';
import { confirmNextNumber } from '@kladde/shared/company/numbers/after-restore';
import { rangeId, takeNumber } from '@kladde/shared/company/numbers/numbers';
import { durationsOf } from '@kladde/shared/field/time/durations';
import { Layer } from '@kladde/sync-protocol/layer';
import { transactionOn } from '@kladde/sync-protocol/transaction';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Backend, POISON } from '../../simulation/backend';
import { createBusiness } from '../../support/business';
import { signIn } from '../../support/client';
import { freshDatabase } from '../../support/database';
import { HeadlessDevice } from '../../support/engine';
import { apply, change, newOrder, note, op } from '../../support/operations';
import { startServer } from '../../support/server';
import { backUpTenant } from '../../support/tenant-backup';

const HOUR_MS = 3_600_000;
let database;
let backend;
let server;
let business;
let office;
let tech;

test.before(async () => {
  database = await freshDatabase({ postgres: true });
  backend = await new Backend().open({ ...database, remove() {} });
  server = await startServer({ database });
  business = await createBusiness(server);
  ({ office, tech } = business);
});
test.after(async () => {
  await server.stop();
  await backend.close();
  await database.remove();
});

const read = async (id, client = office) => (await client.get(`/work-orders/${id}`)).body;
const synced = async (client) => (await new HeadlessDevice(client).start()).sync();
const addNote = (device, workOrderId, text) => device.do('note.add', { id: randomUUID(), workOrderId, text });
const texts = (notes) => notes.map(({ text }) => text).sort();
const shownNotes = (device, id) => texts(device.engine.view.list('notes', 'workOrderId', id));
const edit = (device, id, changes, options) =>
  device.do('workOrder.update', change('workOrder', id, changes).payload, options);

async function orderOnTablet(fields = {}) {
  const { id } = await newOrder(office, { assigneeIds: [tech.id], ...fields });
  return { id, tablet: await synced(tech) };
}

function assertAtRest({ engine }) {
  const { waiting, refused } = engine.backlog();
  assert.equal([waiting, refused], [[], []]);
}

test('field failure 3: a field that is cleared offline stays cleared on every device', async () => {
  const { id, tablet } = await orderOnTablet({ description: 'Bring a ladder' });
  const desk = await synced(office);
  await edit(tablet, id, { description: ['Bring a ladder', null] });
  await apply(office, change('workOrder', id, { title: ['Heating', 'Boiler'] }));
  for (const device of [tablet, desk])
    assert.is((await device.sync()).engine.view.get('workOrders', id).description, null);
});

test('field failure 4: after fifty failed attempts the fifty-first is made', async () => {
  const { id, tablet } = await orderOnTablet();
  await addNote(tablet, id, 'Patient');
  let attempts = 0;
  tablet.line = async (send, { path }) => {
    if (path === '/sync') attempts += 1;
    return attempts > 50 ? send() : { status: 503, body: undefined, retryAfter: null };
  };
  for (let steps = 0; steps < 200 && attempts <= 50; steps++) assert.ok((await tablet.step()) <= 60_000);
  assert.is(attempts, 51);
  assert.equal(texts((await read(id)).notes), ['Patient']);
});

test('field failure 5: an operation that is refused, too large or makes the server throw is shown, and the rest are applied', async () => {
  const { id, tablet } = await orderOnTablet();
  for (const text of ['First', POISON, 'Too large', 'Invalid', 'Last']) await addNote(tablet, id, text);
  tablet.line = (send, { json }) => {
    const sent = json?.operations?.map(({ payload }) => payload) ?? [];
    if (sent.some(({ text }) => text === 'Too large'))
      return { status: 413, body: undefined, retryAfter: null };
    for (const operation of json?.operations ?? []) {
      if (operation.payload.text === 'Invalid') operation.occurredAt = 'yesterday';
    }
    return send();
  };
  await tablet.sync();
  assert.equal(texts((await read(id)).notes), ['First', 'Last']);

  tablet.clockError = HOUR_MS;
  const { refused, lingering } = tablet.engine.backlog();
  assert.equal(
    [...lingering, ...refused].map(({ envelope, answer }) => [envelope.payload.text, answer.error.code]),
    [
      [POISON, 'internal'],
      ['Too large', 'payload_too_large'],
      ['Invalid', 'invalid'],
    ],
  );
});

test('field failure 8: a lost answer, or bookkeeping that fails after it, gives one effect and no error', async () => {
  const { id, tablet } = await orderOnTablet();
  await addNote(tablet, id, 'Once');
  tablet.line = async (send, { path }) => ((await send()) && path === '/sync' ? null : send());
  await tablet.step();
  // The pull overtakes the push's answer.
  await tablet.step();
  assert.is(tablet.engine.view.replica.rowsBy('notes', 'workOrderId', id).length, 1);
  assert.equal(shownNotes(tablet, id), ['Once']);

  tablet.line = (send) => send();
  tablet.writing = () => assert.unreachable('The disk fails');
  await tablet.step();
  assert.is(tablet.faults.length, 1);
  tablet.writing = (write) => write();
  assertAtRest(await tablet.sync());
  assert.equal([shownNotes(tablet, id), texts((await read(id)).notes)], [['Once'], ['Once']]);
});

test('a long queue is applied once and in order, although the disk fails while a batch is on its way', async () => {
  const { id, tablet } = await orderOnTablet();
  const written = Array.from({ length: 60 }, (_, index) => `Note ${index}`);
  for (const text of written) await addNote(tablet, id, text);
  // Each attempt without a network halves the batch.
  tablet.line = async () => null;
  for (let steps = 0; steps < 14; steps++) await tablet.step();

  const sizes = [];
  tablet.line = (send, { json }) => {
    if (json?.operations) sizes.push(json.operations.length);
    return send();
  };
  tablet.writing = () => assert.unreachable('The disk fails');
  await tablet.step();
  assert.equal([sizes, tablet.engine.backlog().waiting.length], [[10, 40], 60]);
  tablet.writing = (write) => write();
  assertAtRest(await tablet.sync());
  const answers = [...tablet.disk.entries.values()].map(({ answer }) => answer);
  assert.is(answers.filter(({ replayed }) => replayed).length, 50);
  assert.ok(answers.every(({ seq }, index) => index === 0 || seq > answers[index - 1].seq));
  assert.is((await read(id)).notes.length, 60);
});

test('field failure 11: a transaction that starts later cannot commit first, so a pull between misses nothing', async () => {
  const { id, tablet } = await orderOnTablet();
  const caller = await loadCaller(server.services.database.system, business.tenantId, office.id);
  let second;
  backend.holdWriter = async () => {
    second = apply(office, note(id, 'Second'));
    while (!(await backend.isSomeoneWaitingForALock())) await sleep(5);
    await tablet.sync();
  };
  const envelope = { ...note(id, 'First'), baseVersion: null, occurredAt: new Date().toISOString() };
  await backend
    .servicesAt(Date.now)
    .runner.deliver(business.tenantId, [{ caller, envelope, deviceId: office.deviceId }]);
  await second;
  assert.equal(shownNotes(await tablet.sync(), id), ['First', 'Second']);
});

test('field failure 12: a device that dies at any write of a pull misses no record', async () => {
  await orderOnTablet();
  const whole = (await synced(tech)).rowCount;
  const tablet = Object.assign(new HeadlessDevice(tech), { pageSize: 10 });
  for (let life = 0; !tablet.engine?.hasSynced; life++) {
    tablet.writing = (write) => {
      if (life % 2 === 1) write();
      throw new Error('The battery is empty');
    };
    await tablet.start();
    while (tablet.faults.length <= life) await tablet.step();
    await tablet.start();
  }
  assert.ok(tablet.faults.length > 2);
  assert.is(tablet.rowCount, whole);
});

test('two tabs that both run the first sync store each row once', async () => {
  await orderOnTablet();
  const whole = (await synced(tech)).rowCount;
  const first = await Object.assign(new HeadlessDevice(tech), { pageSize: 10 }).start();
  await first.step();
  await first.step();
  const second = await Object.assign(new HeadlessDevice(tech, first.disk), { pageSize: 10 }).start();
  // Both now hold the second page, and neither has stored it.
  await second.step();
  await first.step();
  await second.engine.refresh();
  await second.step();
  assert.is((await second.sync()).rowCount, whole);
});

test('field failure 13: a change does not flicker away when a pull that began before it ends after it', async () => {
  const { id, tablet } = await orderOnTablet();
  await apply(office, ...['a', 'b', 'c'].map((text) => note(id, text)));
  await Object.assign(tablet, { pageSize: 1 }).start();
  const titles = new Set();
  tablet.line = async (send) => {
    const stale = await send();
    tablet.line = (next) => next();
    await edit(tablet, id, { title: ['Heating', 'Mine'] });
    tablet.engine.subscribe(() => titles.add(tablet.engine.view.get('workOrders', id).title));
    return stale;
  };
  assertAtRest(await tablet.sync());
  assert.equal([...titles], ['Mine']);
  assert.not(tablet.engine.view.isPending('workOrders', id));
});

test('field failure 14: of a cloned storage, new work from both copies is applied and old work is not doubled', async () => {
  const { id, tablet } = await orderOnTablet();
  await addNote(tablet, id, 'Old');
  const copy = await new HeadlessDevice(tech, tablet.disk.clone(), tablet.deviceId).start();
  await addNote(tablet, id, 'Original');
  await addNote(copy, id, 'Copy');
  for (const device of [tablet, copy, tablet]) assertAtRest(await device.sync());
  for (const device of [tablet, copy]) assert.equal(shownNotes(device, id), ['Copy', 'Old', 'Original']);
});

for (const [when, isAnnounced, returning] of [
  ['the technician returns first', true, ['tablet', 'desk']],
  ['the office returns first, and nobody told the server', false, ['desk', 'tablet']],
]) {
  test(`field failure 15: after a restore, confirmed work comes back when ${when}, and no number is given twice`, async () => {
    const own = await createBusiness(server);
    const { services } = server;
    const { customerId } = await newOrder(own.office);
    const putBack = await backUpTenant(services, own.tenantId);

    const devices = { desk: await synced(own.office), tablet: await synced(own.tech) };
    const id = randomUUID();
    const overRest = (await own.office.post('/work-orders', { customerId, title: 'Through no outbox' })).body;
    await devices.desk.do('workOrder.create', { id, customerId, title: 'A', assigneeIds: [own.tech.id] });
    for (const [name, from, to] of [
      ['desk', 'A', 'B'],
      ['tablet', 'B', 'A'],
      ['desk', 'A', 'C'],
    ]) {
      await devices[name].sync();
      await edit(devices[name], id, { title: [from, to] });
      await addNote(devices[name], id, `To ${to}`);
      await devices[name].sync();
    }
    const { number } = await read(id, own.office);
    await addNote(devices.tablet, id, 'Unsent');

    await putBack();
    if (isAnnounced) {
      await markRestored(services, [own.tenantId]);
      assert.is((await devices.desk.sync()).engine.link.pause, 'signIn');
      for (const device of Object.values(devices))
        device.client = await signIn(server.url, device.client.email, device.client.password);
    }
    // One round to learn of the restore, one to send, and one to hear what has stopped waiting.
    for (const name of [...returning, ...returning, ...returning]) await devices[name].sync();

    const { client } = devices.desk;
    const order = await read(id, client);
    assert.equal(
      [order.number, order.title, texts(order.notes)],
      [number, 'C', ['To A', 'To B', 'To C', 'Unsent']],
    );
    assertAtRest(devices.desk);
    assertAtRest(devices.tablet);
    const next = (await client.post('/work-orders', { customerId, title: 'New' })).body;
    assert.ok(next.number > number && next.number > overRest.number);

    const invoiceNumber = () =>
      services.database.forTenant(own.tenantId, (trx) => {
        const context = { authoritative: true, now: new Date().toISOString() };
        return takeNumber(transactionOn(tables, new Layer(rowsIn(trx))), context, 'invoice', randomUUID());
      });
    assert.is(await invoiceNumber().catch(({ details }) => details.reason), 'numbering_locked');
    const admin = await loadCaller(services.database.system, own.tenantId, own.admin.id);
    await services.runner.run(admin, confirmNextNumber, { id: rangeId('invoice'), next: 42 });
    assert.match(await invoiceNumber(), /-0042$/);
  });
}

test('field failure 16: edits of different fields both hold; of the same field both values are shown, and a person chooses', async () => {
  const { id, tablet } = await orderOnTablet();
  await edit(tablet, id, { title: ['Heating', 'Pump'] });
  await edit(tablet, id, { description: [null, 'In the cellar'] });
  await edit(tablet, id, { title: ['Pump', 'Pump and valve'] });
  await apply(office, change('workOrder', id, { title: ['Heating', 'Boiler'], reference: [null, '4711'] }));
  await tablet.sync();
  const { title, description, reference } = await read(id);
  assert.equal([title, description, reference], ['Boiler', 'In the cellar', '4711']);

  const { refused, waiting } = tablet.engine.backlog();
  assert.equal(refused[0].answer.error.details, [
    { field: 'title', base: 'Heating', mine: 'Pump', theirs: 'Boiler' },
  ]);
  assert.equal([refused.length, waiting.length], [1, 1]);
  await edit(tablet, id, { title: ['Boiler', 'Pump'] }, { resolves: refused[0].clientOpId });
  assertAtRest(await tablet.sync());
  assert.is((await read(id)).title, 'Pump and valve');
});

for (const [what, moveOn] of [
  ['reassigned', (id) => [change('workOrder', id, { assigneeIds: [[tech.id], []] })]],
  ['cancelled', (id) => [op('workOrder.transition', { id, from: 'planned', to: 'cancelled' })]],
  [
    'completed',
    (id) =>
      [
        ['planned', 'in_progress'],
        ['in_progress', 'completed'],
      ].map(([from, to]) => op('workOrder.transition', { id, from, to })),
  ],
]) {
  test(`field failure 17: work on an order that was ${what} meanwhile is kept and flagged, and the office is told`, async () => {
    const { id: workOrderId, tablet } = await orderOnTablet();
    const [sessionId, reportId] = [randomUUID(), randomUUID()];
    await tablet.do('session.start', { id: sessionId, workOrderId, kind: 'work' });
    await tablet.do('session.stop', { id: sessionId });
    await tablet.do('photo.attach', { id: randomUUID(), workOrderId, clientId: randomUUID() });
    await tablet.do('material.record', { id: randomUUID(), workOrderId, description: 'Valve', quantity: 1 });
    await tablet.do('report.create', { id: reportId, workOrderId, kind: 'daily' });
    await tablet.do('report.approve', {
      id: reportId,
      signerName: 'Ms Lindner',
      signatureClientId: randomUUID(),
    });
    await apply(office, ...moveOn(workOrderId));
    assertAtRest(await tablet.sync());

    const { timeEntries, materials, photos, reports } = await read(workOrderId);
    assert.equal(
      [...timeEntries, ...materials, ...photos, ...reports].map(({ late }) => late),
      [true, true, true, true],
    );
    assert.is(reports[0].signerName, 'Ms Lindner');
    const { items } = (await office.get('/notifications')).body;
    assert.ok(items.some(({ kind, recordId }) => kind === 'lateWork' && recordId === workOrderId));
  });
}

test('field failure 18: a timer started on two devices gives one active session, and every minute once', async () => {
  const { id: workOrderId, tablet } = await orderOnTablet();
  const phone = await synced(tech);
  const [first, second] = [randomUUID(), randomUUID()];
  async function at(hours, device, opType, payload) {
    device.clockError = (hours - 12) * HOUR_MS;
    await device.do(opType, payload);
    device.clockError = 0;
  }
  await at(8, tablet, 'session.start', { id: first, workOrderId, kind: 'work' });
  await at(9, phone, 'session.start', { id: second, workOrderId, kind: 'work' });
  for (const device of [phone, tablet]) await device.sync();
  const sessions = tablet.engine.view.list('sessions', 'workOrderId', workOrderId);
  assert.equal(
    sessions.filter(({ active }) => active).map(({ id }) => id),
    [second],
  );

  await at(10, tablet, 'session.stop', { id: first });
  await at(11, phone, 'session.stop', { id: second });
  for (const device of [phone, tablet]) await device.sync();
  const { timeEntries } = await read(workOrderId);
  assert.equal(
    timeEntries.map(({ overlaps }) => overlaps),
    [true, true],
  );
  assert.is(Math.round(durationsOf(timeEntries, '').work / HOUR_MS), 3);

  const desk = await synced(office);
  const [earlier, later] = timeEntries;
  await desk.do('timeEntry.correct', { id: earlier.id, endedAt: later.startedAt, reason: 'Two devices' });
  assertAtRest(await desk.sync());
  const corrected = (await tablet.sync()).engine.view.list('timeEntries', 'workOrderId', workOrderId);
  assert.equal(
    corrected.map(({ overlaps }) => overlaps),
    [false, false],
  );
  assert.equal(durationsOf(corrected, ''), durationsOf(timeEntries, ''));
});

test('field failure 20: with a clock that is a day wrong or jumps, or across daylight saving, durations are right or flagged', async () => {
  const { id: workOrderId, tablet } = await orderOnTablet();
  async function timed(errorAtStart, errorAtStop, errorAtSync, { isNoticed = false } = {}) {
    const id = randomUUID();
    tablet.clockError = errorAtStart * HOUR_MS;
    await tablet.do('session.start', { id, workOrderId, kind: 'work' });
    tablet.clockError = errorAtStop * HOUR_MS;
    if (isNoticed) await tablet.do('session.clockJump', { id });
    await tablet.do('session.stop', { id });
    tablet.clockError = errorAtSync * HOUR_MS;
    await tablet.sync();
    const entry = (await read(workOrderId)).timeEntries.find(({ sessionId }) => sessionId === id);
    return [Math.round(durationsOf([entry], '').work / HOUR_MS), entry.clockSuspect];
  }
  assert.equal(await timed(24, 26, 24), [2, true]);
  assert.equal(await timed(3, 0, 0), [0, true]);
  assert.equal(await timed(0, 5, 5), [5, true]);
  // The clock is right again by the next contact, so only the tablet can know of the jump.
  assert.equal(await timed(0, 5, 0, { isNoticed: true }), [5, true]);

  const id = randomUUID();
  await apply(
    tech,
    op('session.start', { id, workOrderId, kind: 'work' }, { occurredAt: '2026-03-29T01:30:00+01:00' }),
    op('session.stop', { id }, { occurredAt: '2026-03-29T03:30:00+02:00' }),
  );
  const night = (await read(workOrderId)).timeEntries.filter(({ sessionId }) => sessionId === id);
  assert.is(durationsOf(night, '').work, HOUR_MS);
});

test('a replica that has lost a pack is rebuilt', async () => {
  const { id, tablet } = await orderOnTablet();
  tablet.disk.parts.delete(tablet.disk.manifest.packs.find(({ table }) => table === 'workOrders').id);
  assert.is((await (await tablet.start()).sync()).engine.view.get('workOrders', id).title, 'Heating');
  assertAtRest(tablet);
});

test('a replica that has gone wrong is found by its digest, rebuilt, and reported', async () => {
  const { id, tablet } = await orderOnTablet();
  for (const columns of tablet.disk.parts.values()) {
    if (columns.title && columns.id.includes(id))
      columns.title = columns.title.replaceAll('Heating', 'Bit rot');
  }
  assert.is((await tablet.start()).engine.view.get('workOrders', id).title, 'Bit rot');
  tablet.clockError = 25 * HOUR_MS;
  assert.is((await tablet.sync()).engine.view.get('workOrders', id).title, 'Heating');
  const devices = server.services.database.system.selectFrom('devices').select('digest');
  assert.equal((await devices.where('id', '=', tablet.deviceId).executeTakeFirst()).digest.repaired, [
    'workOrders',
  ]);
});

test.run();
