import { randomUUID } from 'node:crypto';
import { inboxRoot, timesheetRoot } from '@kladde/shared/company/people/roots';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { apply, change, newOrder, note, op, PlainReplica, push } from '../../support/operations';
import { startServer } from '../../support/server';

let server;
let admin;
let office;
let tech;
let tech2;

test.before(async () => {
  server = await startServer();
  ({ admin, office, tech, tech2 } = await createBusiness(server));
});
test.after(() => server.stop());

const ownOrder = (fields = {}) => newOrder(office, { assigneeIds: [tech.id], ...fields });
const read = async (id) => (await office.get(`/work-orders/${id}`)).body;
const at = (time) => ({ occurredAt: `2026-03-02T${time}:00.000Z` });

test('a repeated operation gets its first answer and has no second effect', async () => {
  const order = await ownOrder();
  const added = note(order.id);
  const [first, twin] = await push(tech, added, added);
  const repeats = (await Promise.all([push(tech, added), push(tech, added)])).flat();
  assert.is(first.replayed, false);
  for (const repeat of [twin, ...repeats]) assert.equal(repeat, { ...first, replayed: true });
  assert.is((await read(order.id)).notes.length, 1);
});

test('an id that comes again with another payload or from another user is rejected', async () => {
  const order = await ownOrder({ assigneeIds: [tech.id, tech2.id] });
  const added = note(order.id);
  await apply(tech, added);
  const [reworded] = await push(tech, { ...added, payload: { ...added.payload, text: 'Other' } });
  const [borrowed] = await push(tech2, added);
  for (const { status, error } of [reworded, borrowed])
    assert.equal([status, error.code], ['rejected', 'conflict']);
  assert.equal(
    (await read(order.id)).notes.map(({ text }) => text),
    ['Valve replaced'],
  );
});

test('a removal collides with an edit that its author has not seen, even behind a merged edit of their own', async () => {
  const [{ customerId }, id, articleId] = [await ownOrder(), randomUUID(), randomUUID()];
  await apply(
    admin,
    op('contact.create', { id, customerId, name: 'Kurt' }),
    change('contact', id, { phone: [null, '0170 1234'] }),
    op('article.create', { id: articleId, description: 'Valve' }),
    change('article', articleId, { description: ['Valve', 'Ball valve'] }),
  );
  const own = change('contact', id, { name: ['Kurt', 'Curt'] });
  const removal = (baseVersion) => op('contact.remove', { id }, { baseVersion, baseOp: own.clientOpId });
  const results = await push(
    office,
    own,
    removal(1),
    removal(2),
    op('article.remove', { id: articleId }, { baseVersion: 1 }),
  );
  assert.equal(
    results.map(({ status }) => status),
    ['merged', 'conflict', 'applied', 'conflict'],
  );
});

test('a fact never overwrites the record that already has its id', async () => {
  const order = await ownOrder();
  const added = note(order.id);
  const [, second] = await push(tech, added, op('note.add', { ...added.payload, text: 'Other' }));
  assert.is(second.status, 'rejected');
  assert.equal(
    (await read(order.id)).notes.map(({ text }) => text),
    ['Valve replaced'],
  );
});

test("a new customer, site or order cannot take the id of somebody else's record, and so opens none", async () => {
  const foreign = await ownOrder();
  const { customerId } = await newOrder(office, { assigneeIds: [tech2.id] });
  const fresh = randomUUID();
  await apply(tech, note(foreign.id));
  const [, ...results] = await push(
    tech2,
    op('customer.create', { id: fresh, name: 'First' }),
    op('site.create', { id: fresh, customerId, name: 'In the same batch' }),
    op('customer.create', { id: foreign.id, name: 'An order' }),
    op('site.create', { id: foreign.customerId, customerId, name: 'A customer' }),
    op('workOrder.create', { id: foreign.siteId, customerId, title: 'A site' }),
    op('customer.create', { id: inboxRoot(office.id), name: 'An inbox' }),
    op('customer.create', { id: timesheetRoot(tech.id), name: 'An empty timesheet' }),
  );
  for (const { status, error } of results)
    assert.equal([status, error.details], ['rejected', { reason: 'id_taken' }]);
  assert.is((await tech2.post('/customers', { id: foreign.id, name: 'Over REST' })).status, 409);
  assert.is((await tech2.get(`/work-orders/${foreign.id}`)).status, 404);
});

test('whatever is wrong with one operation, it is kept with its reason and the others are applied', async () => {
  const order = await ownOrder();
  const bad = [
    note(order.id, ''),
    note(order.id, 'a\u0000b'),
    note(order.id, '\ud800'),
    note(order.id, 'fine', { occurredAt: '2026-02-30T08:00:00Z' }),
    op('file.receive', { id: randomUUID() }),
    op(42, null),
    op('workOrder.update', { id: order.id, changes: { status: { from: 'planned', to: 'closed' } } }),
  ];
  const results = await push(tech, note(order.id), ...bad, note(order.id));
  assert.equal(
    results.map(({ status }) => status),
    ['applied', ...bad.map(() => 'rejected'), 'applied'],
  );
  assert.equal(results[1].error.details, [{ path: 'text', message: 'Please fill this in.' }]);
  for (const { replayed, error } of await push(tech, ...bad))
    assert.equal([replayed, error.code], [true, 'invalid']);
});

test('edits of different fields both hold, and edits of one field collide with nothing applied', async () => {
  const { id } = await ownOrder();
  await apply(office, change('workOrder', id, { title: ['Heating', 'Boiler'] }));
  const [merged, same, collided] = await push(
    tech,
    change('workOrder', id, { description: [null, 'In the cellar'] }),
    change('workOrder', id, { title: ['Heating', 'Boiler'] }),
    change('workOrder', id, { title: ['Heating', 'Pump'], reference: [null, '4711'] }),
  );
  assert.equal([merged.status, merged.version, same.status, same.version], ['merged', 3, 'merged', 3]);
  assert.is(collided.status, 'conflict');
  assert.equal(collided.error.details, [{ field: 'title', base: 'Heating', mine: 'Pump', theirs: 'Boiler' }]);
  const { title, description, reference } = await read(id);
  assert.equal([title, description, reference], ['Boiler', 'In the cellar', null]);
});

test('values are compared in canonical form, and lists of ids as sets', async () => {
  const { id } = await ownOrder({ assigneeIds: [tech.id, tech2.id], plannedStart: '2026-03-02T08:00:00Z' });
  const ids = [tech.id, tech2.id].sort().reverse();
  const edit = { assigneeIds: [ids, [tech.id]], plannedStart: ['2026-03-02T09:00:00+01:00', null] };
  await apply(office, change('workOrder', id, edit));
  const order = await read(id);
  assert.equal([order.assigneeIds, order.plannedStart, order.appointments], [[tech.id], null, []]);
});

test('a strict edit holds on the version that its own earlier edit produced, and on no older one', async () => {
  const [first, second] = [randomUUID(), randomUUID()];
  await ownOrder({ positions: [first, second].map((id) => ({ id, description: 'Pipe', quantity: '2.50' })) });
  const edits = [first, second].map((id) => change('position', id, { quantity: [2.5, '3'] }));
  const results = await push(
    office,
    ...edits,
    op('position.remove', { id: first }, { baseVersion: 1, baseOp: edits[0].clientOpId }),
    op('position.remove', { id: second }, { baseVersion: 1 }),
  );
  assert.equal(
    results.map(({ status }) => status),
    ['applied', 'applied', 'applied', 'conflict'],
  );
});

test('recorded work starts the order without raising its version', async () => {
  const { id } = await ownOrder();
  await apply(office, note(id, 'Key is with the neighbour'));
  assert.is((await read(id)).status, 'planned');
  await apply(tech, note(id));
  const { status, version } = await read(id);
  assert.equal([status, version], ['in_progress', 1]);
});

test('timer taps become time entries, and a clock that is set back makes no duration negative', async () => {
  const order = await ownOrder();
  const id = randomUUID();
  await apply(
    tech,
    op('session.start', { id, workOrderId: order.id, kind: 'travel' }, at('07:30')),
    op('session.switch', { id, kind: 'work' }, at('08:00')),
    op('session.switch', { id, kind: 'pause' }, at('10:00')),
    op('session.stop', { id }, at('09:00')),
  );
  const entries = (await read(order.id)).timeEntries;
  assert.equal(
    entries.map(({ kind, startedAt, endedAt, clockSuspect }) => [
      kind,
      startedAt.slice(11, 16),
      endedAt.slice(11, 16),
      clockSuspect,
    ]),
    [
      ['travel', '07:30', '08:00', false],
      ['work', '08:00', '10:00', false],
      ['pause', '10:00', '10:00', true],
    ],
  );
  const [foreign] = await push(tech2, op('session.stop', { id }));
  assert.is(foreign.error.code, 'not_found');
});

test('whoever was once on an order hands in late work and gets nothing back; whoever never was is rejected', async () => {
  const { id } = await ownOrder();
  await apply(office, change('workOrder', id, { title: ['Heating', 'Boiler'] }));
  const collision = change('workOrder', id, { title: ['Heating', 'Pump'] });
  await push(tech, collision);
  await apply(office, change('workOrder', id, { assigneeIds: [[tech.id], []] }));

  const [late, replayed, edit] = await push(
    tech,
    note(id),
    collision,
    change('workOrder', id, { title: ['x', 'y'] }),
  );
  assert.equal([late.status, late.late], ['applied', true]);
  assert.equal(replayed.error.details, [{ field: 'title', mine: 'Pump' }]);
  assert.is(edit.error.code, 'not_found');
  assert.is((await push(tech2, note(id)))[0].error.code, 'not_found');

  const bell = (await office.get('/notifications')).body.items;
  assert.is(bell.filter(({ kind, recordId }) => kind === 'lateWork' && recordId === id).length, 1);
});

test('late work waits until it is checked, and a check covers only what had arrived', async () => {
  const { id } = await ownOrder();
  await apply(office, change('workOrder', id, { assigneeIds: [[tech.id], []] }));
  await apply(tech, note(id));
  await apply(office, op('notification.readAll', {}));
  const { lateWorkAt, version } = await read(id);
  const check = (until) => office.post(`/work-orders/${id}/check-late-work`, { until });
  assert.type(lateWorkAt, 'string');
  assert.is((await check(new Date(Date.parse(lateWorkAt) - 1).toISOString())).body.lateWorkAt, lateWorkAt);
  const { body } = await check(lateWorkAt);
  assert.equal([body.lateWorkAt, body.version], [null, version]);
});

test('an edit does not empty a unit or an end that its author has not seen', async () => {
  const [start, end] = [at('08:00').occurredAt, at('12:00').occurredAt];
  const { customerId } = await ownOrder();
  const [siteId, unitId] = [randomUUID(), randomUUID()];
  await apply(
    office,
    op('site.create', { id: siteId, customerId, name: 'Mill' }),
    op('unit.create', { id: unitId, siteId, name: 'Loft' }),
  );
  for (const [named, seen, implied, theirs] of [
    ['plannedStart', start, 'plannedEnd', end],
    ['siteId', siteId, 'unitId', unitId],
  ]) {
    const { id, version } = await ownOrder({ customerId, [named]: seen });
    await apply(admin, change('workOrder', id, { [implied]: [null, theirs] }));
    const emptying = (baseVersion) => ({
      ...change('workOrder', id, { [named]: [seen, null] }),
      baseVersion,
    });
    const [stale] = await push(office, emptying(version));
    assert.equal(stale.error?.details, [{ field: implied, base: null, mine: null, theirs }]);
    await apply(office, emptying((await read(id)).version));
    assert.is((await read(id))[implied], null);
  }
});

test('emptying the start does not take an appointment with it that the span does not show', async () => {
  const [start, within, end] = ['08:00', '10:00', '12:00'].map((time) => at(time).occurredAt);
  const { id } = await ownOrder({ plannedStart: start, plannedEnd: end });
  await apply(admin, op('appointment.add', { id: randomUUID(), workOrderId: id, startsAt: within }));
  const emptying = change('workOrder', id, { plannedStart: [start, null], plannedEnd: [end, null] });
  assert.match((await push(office, emptying))[0].error.message, 'several appointments');
});

test('a former team member may hand in work for the orders that the team had in their time, and no others', async () => {
  const teamId = randomUUID();
  await apply(office, op('team.create', { id: teamId, name: 'Bath', memberIds: [tech2.id] }));
  const before = await newOrder(office, { teamId });
  await apply(office, op('team.setMember', { id: teamId, userId: tech2.id, member: false }));
  const after = await newOrder(office, { teamId });
  const [once, never] = await push(tech2, note(before.id), note(after.id));
  assert.equal([once.late, never.status], [true, 'rejected']);
});

test('an operation waits for those it depends on, leaves no receipt meanwhile, and lets others pass', async () => {
  const { customerId } = await ownOrder();
  const create = op('workOrder.create', { id: randomUUID(), customerId, title: 'Leak' });
  const dependant = note(create.payload.id, 'Wet', { dependsOn: [create.clientOpId] });
  const [waiting, other] = await push(tech, dependant, op('user.setLocale', { locale: 'en' }));
  assert.equal([waiting.status, waiting.seq, other.status], ['waiting', null, 'applied']);
  const [, applied] = await apply(tech, create, dependant);
  assert.is(applied.replayed, false);
});

test('a refused operation is settled once, by its author or an administrator, which frees its dependants', async () => {
  const { id } = await ownOrder();
  const refused = change('workOrder', id, { title: ['Never so', 'Pump'] });
  const dependant = note(id, 'After', { dependsOn: [refused.clientOpId] });
  assert.equal(
    (await push(tech, refused, dependant)).map(({ status }) => status),
    ['conflict', 'waiting'],
  );

  const discard = () => op('operation.discard', {}, { resolves: refused.clientOpId });
  assert.is((await push(tech2, discard()))[0].error.code, 'not_found');
  await apply(admin, discard());
  const keepMine = {
    ...change('workOrder', id, { title: ['Heating', 'Pump'] }),
    resolves: refused.clientOpId,
  };
  const [second, freed] = await push(tech, keepMine, dependant);
  assert.equal([second.error.details.reason, freed.status], ['already_settled', 'applied']);
  assert.is((await read(id)).title, 'Heating');

  const replica = new PlainReplica(tech);
  await replica.pull();
  assert.is(replica.get('settlements', refused.clientOpId).settledBy, admin.id);
});

test('a waiting operation that is discarded never takes effect afterwards', async () => {
  const { id } = await ownOrder();
  const first = note(id, 'First');
  const waiting = note(id, 'Second', { dependsOn: [first.clientOpId] });
  await push(tech, waiting);
  await apply(tech, op('operation.discard', {}, { resolves: waiting.clientOpId }), first);
  assert.is((await push(tech, waiting))[0].status, 'rejected');
  assert.is((await read(id)).notes.length, 1);
});

test('a waiting operation that names itself in `resolves` is rejected', async () => {
  const waiting = note((await ownOrder()).id, 'Circular', { dependsOn: [randomUUID()] });
  const [first, second] = await push(tech, waiting, {
    ...waiting,
    dependsOn: [],
    resolves: waiting.clientOpId,
  });
  assert.equal([first.status, second.status, second.error.code], ['waiting', 'rejected', 'invalid']);
});

test('a batch is refused as a whole only if its envelope is unsound', async () => {
  const { id } = await ownOrder();
  const many = (count) => Array.from({ length: count }, () => note(id));
  assert.is((await tech.sync(many(501))).status, 422);
  assert.is((await tech.sync(many(1), { protocol: 2 })).status, 422);
  assert.is((await read(id)).notes.length, 0);
  await apply(tech, ...many(500));
  assert.is((await read(id)).notes.length, 500);
});

test('numbers come from the range, with none given twice when orders arrive at once', async () => {
  const orders = await Promise.all(Array.from({ length: 8 }, () => ownOrder()));
  const numbers = await Promise.all(orders.map(async ({ id }) => (await read(id)).number));
  assert.is(new Set(numbers).size, 8);
  for (const number of numbers) assert.match(number, /^A-\d{4}-\d{4}$/);
});

test('effect, receipt and audit entries are stored together', async () => {
  const { id } = await ownOrder();
  const edit = change('workOrder', id, { title: ['Heating', 'Boiler'] });
  await apply(tech, edit);
  const entries = await server.services.database.system
    .selectFrom('auditEntries')
    .select(['entity', 'userId', 'deviceId', 'before', 'after'])
    .where('clientOpId', '=', edit.clientOpId)
    .orderBy('ordinal')
    .execute();
  const who = { userId: tech.id, deviceId: tech.deviceId };
  assert.equal(entries, [
    { entity: 'sync_operation', ...who, before: null, after: { status: 'applied', late: false } },
    { entity: 'work_order', ...who, before: { title: 'Heating' }, after: { title: 'Boiler' } },
  ]);
});

test.run();
