import { randomUUID } from 'node:crypto';
import { assess } from '@kladde/shared/company/sync/settling/assess';
import { replacementFor } from '@kladde/shared/company/sync/settling/choice';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../../../support/business';
import { bodyOf, outcome } from '../../../support/client';
import { HeadlessDevice } from '../../../support/engine';
import { apply, change, newOrder, op, push } from '../../../support/operations';
import { startServer, type TestServer } from '../../../support/server';

let server: TestServer;
let business: Business;
let tablet: HeadlessDevice;

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  tablet = await new HeadlessDevice(business.tech).start();
});

test.after(() => server.stop());

const read = (id) => bodyOf(business.admin.get(`/work-orders/${id}`));
const move = (id, from, to) => op('workOrder.transition', { id, from, to });
const reassign = (id) => change('workOrder', id, { assigneeIds: [[business.tech.id], [business.tech2.id]] });

async function runningOrder(fields = {}) {
  const { id } = await newOrder(business.office, { assigneeIds: [business.tech.id], ...fields });
  await apply(business.office, move(id, 'planned', 'in_progress'));
  await tablet.sync();
  return id;
}

async function bell(client, recordId) {
  const { engine } = await (await new HeadlessDevice(client).start()).sync();
  return engine.view.list('notifications', 'recordId', recordId).map(({ kind }) => kind);
}

/** The device's one refused change, with a function that settles it. */
async function card(device = tablet) {
  const { refused } = (await device.sync()).engine.backlog();
  assert.is(refused.length, 1);
  const [{ envelope, record, answer, clientOpId }] = refused;
  const shown = await assess(envelope, {
    rows: device.engine.view.overlay.layer,
    actor: await bodyOf(device.client.get('/me')),
    deviceId: device.deviceId,
    locale: 'en',
    now: new Date().toISOString(),
    newId: randomUUID(),
    former: record,
    refusalDetails: answer.error.details,
  });
  async function settle(choice) {
    const { opType, payload } = replacementFor(envelope, choice, shown, randomUUID());
    await device.do(opType, payload, { resolves: clientOpId, unchecked: choice.how === 'note' });
    const { refused, waiting } = (await device.sync()).engine.backlog();
    assert.equal([...refused, ...waiting], []);
  }
  return { ...shown, settle };
}

test('a job that is finished after its reassignment or its end is noted, and both sides are told', async () => {
  const cases = [
    [(id) => [reassign(id)], 'in_progress', /“Completed” on site.*reassigned/, 'arrivedAfterLeaving'],
    [(id) => [move(id, 'in_progress', 'cancelled')], 'cancelled', /was “Cancelled”/, 'arrivedAfterEnding'],
    [
      (id) => [move(id, 'in_progress', 'completed'), move(id, 'completed', 'closed')],
      'closed',
      /was “Closed”/,
      'arrivedAfterEnding',
    ],
  ];
  for (const [meanwhile, status, text, told] of cases) {
    const id = await runningOrder();
    await tablet.do('workOrder.transition', { id, from: 'in_progress', to: 'completed' });
    await apply(business.office, ...meanwhile(id));
    assert.equal((await tablet.sync()).engine.backlog().refused, []);
    const order = await read(id);
    assert.is(order.status, status);
    assert.ok(order.lateWorkAt);
    assert.match(order.notes[0].text, text);
    assert.ok((await bell(business.office, id)).includes('signedOffLate'));
    assert.ok((await bell(business.tech, id)).includes(told));
  }
});

test('who was never on an order learns nothing by finishing it, and a REST call is refused as ever', async () => {
  const id = await runningOrder();
  const [stranger] = await push(business.tech2, move(id, 'in_progress', 'completed'));
  assert.is(stranger.error.code, 'not_found');
  await apply(business.office, reassign(id));
  const answer = await business.tech.post(`/work-orders/${id}/transition`, {
    baseVersion: (await read(id)).version,
    to: 'completed',
  });
  assert.is(outcome(answer), 'not_found');
  assert.equal((await read(id)).notes, []);
});

test('a job that the office has put on hold can still be finished by keeping mine', async () => {
  const id = await runningOrder();
  await tablet.do('workOrder.transition', { id, from: 'in_progress', to: 'completed' });
  await apply(business.office, move(id, 'in_progress', 'on_hold'));
  await (await card()).settle({ how: 'keep' });
  assert.is((await read(id)).status, 'completed');
});

test('an edit of an order that has left the tablet reaches it as a note', async () => {
  const id = await runningOrder();
  const edit = await tablet.do('workOrder.update', {
    id,
    changes: { reference: { from: null, to: 'Flat 4' } },
  });
  await apply(business.office, reassign(id));
  const { ways, settle } = await card();
  assert.equal(ways, ['note', 'discard']);
  await settle({ how: 'note', text: 'Reference: Flat 4' });
  const [{ text, internal, late }] = (await read(id)).notes;
  assert.equal({ text, internal, late }, { text: 'Reference: Flat 4', internal: true, late: true });
  assert.is((await bodyOf(business.admin.get(`/admin/sync/operations/${edit}`))).settlement.how, 'replaced');
});

test('no note is offered to somebody who saw the order only by a right that they have lost', async () => {
  const { admin, office, tech } = await createBusiness(server);
  const { id } = await newOrder(office);
  const desk = await (await new HeadlessDevice(office).start()).sync();
  await desk.do('workOrder.update', { id, changes: { reference: { from: null, to: 'Flat 4' } } });
  const [{ version }, { roleId }] = await Promise.all(
    [office, tech].map(({ id }) => bodyOf(admin.get(`/users/${id}`))),
  );
  await bodyOf(admin.patch(`/users/${office.id}`, { baseVersion: version, roleId }));
  const { ways, fields } = await card(desk);
  assert.equal([ways, fields[0].mine], [['discard'], 'Flat 4']);
});

test('both ends of a timer are shown although its order has left the tablet, and mine can be kept', async () => {
  const [workOrderId, id] = [await runningOrder(), randomUUID()];
  const ago = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
  const [start, theirs, mine] = [ago(9), ago(5), ago(4)];
  await apply(business.tech, op('session.start', { id, workOrderId, kind: 'work' }, { occurredAt: start }));
  await (await tablet.sync()).do('session.stop', { id, endedAt: mine });
  const ending = op('session.stop', { id, endedAt: theirs, reason: 'Forgotten' });
  await apply(business.office, ending, reassign(workOrderId));
  const { fields, ways, settle } = await card();
  assert.equal(fields, [{ field: 'endedAt', base: null, mine, theirs, state: 'collides' }]);
  assert.equal(ways, ['keep', 'edit', 'discard']);
  await settle({ how: 'keep' });
  assert.is((await read(workOrderId)).timeEntries[0].endedAt, mine);
});

test('what waits behind a collision is not taken for the saved value, and follows once that is settled', async () => {
  const item = { id: randomUUID(), title: 'Pressure', kind: 'value' };
  const id = await runningOrder({ checklist: [item] });
  await tablet.do('checklistItem.set', { id: item.id, from: false, to: true, value: '1,8' });
  await tablet.do('checklistItem.set', { id: item.id, from: true, to: false });
  await apply(business.admin, op('checklistItem.set', { id: item.id, from: false, to: true, value: '2,4' }));
  const { fields, settle } = await card();
  assert.equal(
    fields.map(({ theirs }) => theirs),
    [true, '2,4'],
  );
  await settle({ how: 'keep' });
  const [{ done, value }] = (await read(id)).checklist;
  assert.equal({ done, value }, { done: false, value: '1,8' });
});

test("a measurement does not replace a colleague's unseen, even if that was unticked again", async () => {
  const item = { id: randomUUID(), title: 'Pressure', kind: 'value' };
  await runningOrder({ checklist: [item] });
  const set = (fields) => op('checklistItem.set', { id: item.id, ...fields });
  await apply(business.admin, set({ from: false, to: true, value: '2,4' }), set({ from: true, to: false }));
  const [{ error }] = await push(business.tech, set({ from: false, to: true, value: '1,8', seen: {} }));
  assert.equal(error.details, [{ field: 'value', base: null, theirs: '2,4', mine: '1,8' }]);
});

test('an order for a team that was dissolved meanwhile is saved without it, with the work on it', async () => {
  const [teamId, id] = [randomUUID(), randomUUID()];
  const { customerId } = await newOrder(business.office);
  await apply(business.office, op('team.create', { id: teamId, name: 'North' }));
  const desk = await (await new HeadlessDevice(business.office).start()).sync();
  await desk.do('workOrder.create', {
    id,
    customerId,
    teamId,
    title: 'Gutter',
    positions: [{ description: 'Pipe', quantity: 2 }],
  });
  await desk.do('note.add', { id: randomUUID(), workOrderId: id, text: 'Bring the ladder' });
  await apply(business.admin, op('team.dissolve', { id: teamId }));
  const { ways, without, settle } = await card(desk);
  assert.equal({ ways, without }, { ways: ['partly', 'discard'], without: ['teamId'] });
  const vanished = [];
  desk.engine.view.subscribe((changes) =>
    vanished.push(...changes.filter(({ table, id, before }) => before && !desk.engine.view.get(table, id))),
  );
  await settle({ how: 'edit', without });
  assert.equal(vanished, []);
  const { positions, notes } = await read(id);
  assert.equal([positions[0].description, notes[0].text], ['Pipe', 'Bring the ladder']);
});

test("a customer's signed yes against the office's no is for the office to settle, and is kept whole", async () => {
  const [workOrderId, id] = [await runningOrder(), randomUUID()];
  await apply(business.office, op('changeOrder.create', { id, workOrderId, title: 'Second tap' }));
  await tablet.sync();
  const signed = { id, status: 'accepted', signerName: 'Frau Sommer', signatureClientId: randomUUID() };
  const clientOpId = await tablet.do('changeOrder.decide', signed);
  await apply(business.office, op('changeOrder.decide', { id, status: 'declined' }));
  assert.equal((await card()).ways, ['note', 'discard']);

  const path = `/admin/sync/operations/${clientOpId}`;
  const { ways, current } = await bodyOf(business.admin.get(path));
  assert.equal(ways, ['keep', 'discard']);
  const settled = await bodyOf(
    business.admin.post(`${path}/settle`, { how: 'keep', seenVersion: current.version }),
  );
  assert.equal([settled.current.status, settled.current.signerName], ['accepted', 'Frau Sommer']);
});

test.run();
