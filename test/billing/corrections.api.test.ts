import { randomUUID } from 'node:crypto';
import { movedId } from '@kladde/shared/field/move-rules';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../support/billing';
import { bodyOf } from '../support/client';
import { apply, change, note, op, PlainReplica, push } from '../support/operations';
import { startServer } from '../support/server';

const MORNING = '2025-03-03T08:00:00.000Z';
const NOON = '2025-03-03T11:00:00.000Z';
let server;
let business;
let office;
let tech;
let tech2;
let picture;

test.before(async () => {
  server = await startServer();
  business = await createBillingBusiness(server);
  ({ office, tech, tech2 } = business);
  picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: '#47a' } })
    .png()
    .toBuffer();
});
test.after(() => server.stop());

const read = (path) => bodyOf(office.get(path));
const move = (table, id, order) => op(`${table}.move`, { id, workOrderId: order.id });
const reasonsOf = (results) => results.map(({ error }) => error?.details?.reason ?? error?.code);

async function rowsOf(table, order) {
  const replica = new PlainReplica(office);
  await replica.pull();
  return replica.rows(table).filter(({ workOrderId }) => workOrderId === order.id);
}

async function usedOn(order, fields = {}) {
  const entry = { id: randomUUID(), workOrderId: order.id, description: 'Valve', quantity: 2, ...fields };
  await apply(tech, op('material.record', entry));
  return entry.id;
}

test('a moved note keeps its author and time, leaves a trace, and neither doubles nor swallows an edit', async () => {
  const [wrong, right] = [await business.newOrder(), await business.newOrder()];
  const hidden = await business.newOrder({ assigneeIds: [] });
  const written = note(wrong.id, 'Pump stuck', { occurredAt: MORNING });
  const { id } = written.payload;
  await apply(tech, written);
  assert.equal(reasonsOf(await push(tech2, move('note', id, right))), ['forbidden']);
  assert.equal(reasonsOf(await push(tech, move('note', id, hidden))), ['not_found']);
  assert.equal(reasonsOf(await push(tech, move('note', id, wrong))), ['invalid']);

  await apply(office, move('note', id, right));
  assert.equal(reasonsOf(await push(tech, move('note', id, right))), ['removed']);
  const edit = change('note', id, { text: ['Pump stuck', 'Pump seized'] });
  assert.equal(reasonsOf(await push(tech, edit)), ['moved']);
  const told = async (order) =>
    (await rowsOf('notes', order)).map((row) => [row.text, row.authorId, row.recordedAt, row.removed]);
  assert.equal(await told(wrong), [['Pump stuck', tech.id, MORNING, true]]);
  assert.equal(await told(right), [['Pump stuck', tech.id, MORNING, false]]);
});

test('the file of a moved photo or voice note reaches the people on the right order, even if it arrives later', async () => {
  const wrong = await business.newOrder({ assigneeIds: [tech.id] });
  const right = await business.newOrder();
  const sound = Buffer.concat([Buffer.from('OggS'), Buffer.alloc(60)]);
  for (const [table, kind, bytes] of [
    ['photo', 'photo', picture],
    ['voiceNote', 'voice', sound],
  ]) {
    const [id, clientId] = [randomUUID(), randomUUID()];
    await apply(tech, op(`${table}.attach`, { id, workOrderId: wrong.id, clientId }), move(table, id, right));
    await bodyOf(tech.upload({ bytes, clientId, kind }));
    assert.is((await tech2.get(`/field/documents/${clientId}`)).status, 200);
    const [moved] = await rowsOf(`${table}s`, right);
    assert.equal([moved.id, moved.clientId], [movedId(id), clientId]);
  }
});

test("moved material counts in the right order's plan, and leaves the history of the wrong site", async () => {
  const { id: customerId } = await business.newCustomer();
  const site = await bodyOf(office.post('/sites', { customerId, name: 'Mill' }));
  const wrong = await business.newOrder({ customerId, siteId: site.id });
  const right = await business.newOrder({
    positions: [{ kind: 'material', description: 'Valve', quantity: 2 }],
  });
  const id = await usedOn(wrong);
  await business.complete(wrong);
  const history = async () => JSON.stringify(await read(`/sites/${site.id}/history`));
  assert.match(await history(), 'Valve');

  await apply(tech, move('material', id, right));
  assert.not.match(await history(), 'Valve');
  const [line] = (await read(`/work-orders/${right.id}`)).materialPlan;
  assert.equal([line.used, line.deviation], ['2', null]);
});

test('what is on an invoice is moved only once that is cancelled', async () => {
  const [wrong, right] = [await business.newOrder(), await business.newOrder()];
  const id = await usedOn(wrong);
  const span = { kind: 'work', startedAt: MORNING, endedAt: NOON };
  const time = await bodyOf(tech.post('/time-entries', { workOrderId: wrong.id, ...span }));
  const record = await business.bill(await business.complete(wrong));
  const moves = () => [
    move('material', id, right),
    op('timeEntry.move', { id: time.id, workOrderId: right.id, reason: 'Wrong order' }, { baseVersion: 1 }),
  ];
  assert.equal(reasonsOf(await push(office, ...moves())), ['entry_billed', 'entry_billed']);
  await bodyOf(office.post(`/billing/${record.id}/cancel`, { reason: 'Wrong order' }));
  await apply(office, ...moves());
});

test('rebooked time stays with its person, ends its timer, and does not return under later taps', async () => {
  const [wrong, right] = [await business.newOrder(), await business.newOrder()];
  const session = { id: randomUUID(), workOrderId: wrong.id, kind: 'work' };
  await apply(tech2, op('session.start', session, { occurredAt: MORNING }));
  const [{ id, version }] = await rowsOf('timeEntries', wrong);
  const rebook = (fields = {}) =>
    op(
      'timeEntry.move',
      { id, workOrderId: right.id, reason: 'Wrong order', ...fields },
      { baseVersion: version },
    );
  assert.equal(reasonsOf(await push(tech2, rebook({ endedAt: NOON }))), ['forbidden']);
  assert.equal(reasonsOf(await push(office, rebook())), ['invalid']);

  await apply(office, rebook({ endedAt: NOON }));
  assert.equal((await read(`/sessions?workOrderId=${wrong.id}&running=true`)).items, []);
  await push(tech2, op('session.stop', { id: session.id }, { occurredAt: NOON }));
  assert.equal(await rowsOf('timeEntries', wrong), []);
  assert.equal(
    (await rowsOf('timeEntries', right)).map((row) => [
      row.userId,
      row.startedAt,
      row.endedAt,
      row.correctionReason,
    ]),
    [[tech2.id, MORNING, NOON, 'Wrong order']],
  );
});

test('a decision on a change order is taken back with a note, and a signed one keeps its signature', async () => {
  const order = await business.newOrder();
  const id = randomUUID();
  const stored = () => read(`/change-orders/${id}`);
  const takeBack = async (reason) =>
    op('changeOrder.takeBack', { id, reason }, { baseVersion: (await stored()).version });
  await apply(
    tech,
    op('changeOrder.create', { id, workOrderId: order.id, title: 'Valve' }),
    op('changeOrder.decide', { id, status: 'declined' }),
  );
  await apply(office, await takeBack('Wrong button'));
  assert.is((await stored()).status, 'proposed');

  const { clientId } = await bodyOf(tech.upload({ bytes: picture, kind: 'signature' }));
  const signature = { signerName: 'Kim Sommer', signatureClientId: clientId };
  await apply(tech, op('changeOrder.decide', { id, status: 'accepted', ...signature }));
  await apply(office, await takeBack('Called off'));
  const { status, signerName, signatureClientId } = await stored();
  assert.equal({ status, signerName, signatureClientId }, { status: 'declined', ...signature });
  assert.equal(reasonsOf(await push(office, await takeBack('Again'))), ['no_decision']);
  const notes = (await rowsOf('notes', order)).map(({ text, internal }) => [text.split(': ')[1], internal]);
  assert.equal(notes.sort(), [
    ['Called off', true],
    ['Wrong button', true],
  ]);
});

const versionOf = async ({ id }) => (await read(`/work-orders/${id}`)).version;
const act = async (order, action, body, client = office) =>
  client.post(`/work-orders/${order.id}/${action}`, { baseVersion: await versionOf(order), ...body });
const end = (order, to) => bodyOf(act(order, 'transition', { to }));
const takeBackEnding = (order, client = office) => act(order, 'take-back', { reason: 'Wrong order' }, client);

test('a cancellation is taken back by a planner with a reason, and by no change of status', async () => {
  const order = await business.newOrder({ plannedStart: MORNING, plannedEnd: NOON });
  const appointments = await rowsOf('appointments', order);
  assert.is((await takeBackEnding(order)).body.error.details.reason, 'not_final');
  await end(order, 'cancelled');
  assert.is((await act(order, 'transition', { to: 'planned' })).body.error.details.reason, 'transition');
  assert.is((await takeBackEnding(order, tech)).status, 403);
  assert.is((await act(order, 'take-back', { reason: ' ' })).status, 422);
  assert.is((await act(order, 'take-back', { reason: 'Stale', baseVersion: order.version })).status, 409);

  const bell = async () =>
    (await bodyOf(tech.get('/notifications'))).items.filter(({ recordId }) => recordId === order.id);
  await apply(tech, op('notification.read', { notificationId: (await bell())[0].id }));
  const { status, notes } = await bodyOf(takeBackEnding(order));
  assert.is(status, 'planned');
  assert.equal(
    notes.map(({ text, internal }) => [text.split(': ')[1], internal]),
    [['Wrong order', true]],
  );
  assert.equal(await rowsOf('appointments', order), appointments);
  assert.is((await bell()).filter(({ readAt }) => !readAt).length, 1);
});

test('a cancelled order comes back as its work and its crew now stand', async () => {
  const worked = await business.newOrder();
  await end(worked, 'cancelled');
  await usedOn(worked);
  assert.is((await bodyOf(takeBackEnding(worked))).status, 'in_progress');

  const team = await bodyOf(office.post('/teams', { name: 'Roofers' }));
  const orphan = await business.newOrder({ assigneeIds: [], teamId: team.id, plannedStart: MORNING });
  await end(orphan, 'cancelled');
  await apply(office, op('team.dissolve', { id: team.id }));
  const { status, teamId } = await bodyOf(takeBackEnding(orphan));
  const [appointment] = await rowsOf('appointments', orphan);
  assert.equal([status, teamId, appointment.teamId], ['draft', null, null]);
});

test('a closed order is completed again, and nothing of it is billed twice', async () => {
  const order = await business.newOrder();
  await business.bill(await business.complete(order));
  const records = await business.recordsOf(order);
  await end(order, 'closed');
  assert.is((await bodyOf(takeBackEnding(order))).status, 'completed');
  assert.equal(await business.recordsOf(order), records);
  await end(order, 'in_progress');
  await business.complete(order);
  assert.equal(await business.recordsOf(order), records);
});

test('an order that has left the devices stays as it ended', async () => {
  const order = await business.newOrder();
  await end(order, 'cancelled');
  await server.services.database.forTenant(business.tenantId, (trx) =>
    trx.updateTable('workOrders').set({ statusChangedAt: MORNING }).where('id', '=', order.id).execute(),
  );
  assert.is((await takeBackEnding(order)).body.error.details.reason, 'too_old');
});

const listed = async (path) => (await read(path)).items.map(({ id }) => id);

test('an archived customer leaves the lists and the duplicate warning with their sites, until restored', async () => {
  const name = 'Quirin Zoll';
  const { id } = await business.newCustomer({ name, provisional: true });
  const newSite = () => bodyOf(office.post('/sites', { customerId: id, name }));
  const [site, wrongSite] = [await newSite(), await newSite()];
  const shown = async (filter = '') => [
    await listed(`/customers?q=Quirin${filter}`),
    (await listed(`/sites?customerId=${id}${filter}`)).sort(),
  ];
  const duplicates = async () => (await bodyOf(office.post('/customers/duplicates', { name }))).items.length;
  assert.is(await duplicates(), 1);
  assert.is((await tech.post(`/customers/${id}/archive`, {})).status, 403);

  await bodyOf(office.post(`/sites/${wrongSite.id}/archive`, {}));
  const { archived, provisional } = await bodyOf(office.post(`/customers/${id}/archive`, {}));
  assert.equal([archived, provisional, await duplicates()], [true, false, 0]);
  assert.equal(await shown(), [[], []]);
  assert.equal(await shown('&archived=true'), [[id], [site.id, wrongSite.id].sort()]);

  await bodyOf(office.post(`/customers/${id}/unarchive`, {}));
  assert.equal([await shown(), await duplicates()], [[[id], [site.id]], 1]);
  assert.is((await bodyOf(office.post(`/sites/${wrongSite.id}/unarchive`, {}))).archived, false);
});

test('work that arrives for an archived customer and site is kept', async () => {
  const [customerId, siteId, id] = [randomUUID(), randomUUID(), randomUUID()];
  await apply(
    tech,
    op('customer.create', { id: customerId, name: 'Ida Rehm' }),
    op('site.create', { id: siteId, customerId, name: 'Cellar' }),
  );
  await apply(office, op('customer.archive', { id: customerId }), op('site.archive', { id: siteId }));
  await apply(tech, op('workOrder.create', { id, customerId, siteId, title: 'Leak' }), note(id));
  assert.equal(await listed(`/work-orders?siteId=${siteId}`), [id]);
  const replica = new PlainReplica(tech);
  await replica.pull();
  assert.ok(replica.get('customers', customerId) && replica.get('sites', siteId));
});

test('a merge archives nobody who was in use', async () => {
  const [duplicate, survivor] = [await business.newCustomer(), await business.newCustomer()];
  await apply(office, op('customer.archive', { id: survivor.id }));
  await bodyOf(office.post(`/customers/${duplicate.id}/merge`, { intoId: survivor.id, confirm: true }));
  await apply(office, op('customer.archive', { id: duplicate.id }));
  assert.is((await read(`/customers/${survivor.id}`)).archived, false);
});

test('a draft report is discarded, but a signature that was given on it offline still counts', async () => {
  const order = await business.newOrder();
  const drafted = () => bodyOf(tech.post(`/work-orders/${order.id}/daily-report`, { summary: 'Drained.' }));
  const discard = ({ id, version }) => op('report.discard', { id }, { baseVersion: version });
  const { id: closedId } = await drafted();
  await apply(tech, op('report.closeUnsigned', { id: closedId, kind: 'absent', reason: 'At work' }));
  const closed = await read(`/reports/${closedId}`);
  assert.equal(reasonsOf(await push(office, discard(closed))), ['approved']);

  const draft = await drafted();
  assert.equal(reasonsOf(await push(tech2, discard(draft))), ['forbidden']);
  await apply(office, discard(draft));
  assert.is((await office.get(`/reports/${draft.id}`)).status, 404);

  const { clientId } = await bodyOf(tech.upload({ bytes: picture, kind: 'signature' }));
  const signed = { id: draft.id, snapshot: closed.snapshot, signerName: 'Kim', signatureClientId: clientId };
  await apply(tech, op('report.approve', signed, { baseVersion: draft.version }));
  const { status, signerName, summary } = await read(`/reports/${draft.id}`);
  assert.equal([status, signerName, summary], ['approved', 'Kim', 'Drained.']);
});

test.run();
