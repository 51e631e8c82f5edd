import { randomUUID } from 'node:crypto';
import { readSheets } from '@kladde/shared/base/sheets/read-sheets';
import { presetRights, presetRoleId } from '@kladde/shared/company/people/role-presets';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { migrations } from '../../migrations/src/all';
import { createBusiness } from '../support/business';
import { apply, change, newOrder, op, PlainReplica, push } from '../support/operations';
import { startServer } from '../support/server';

const HOUR_MS = 3_600_000;
let server;
let business;
let admin;
let office;
let tech;
let tech2;

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  ({ admin, office, tech, tech2 } = business);
});
test.after(() => server.stop());

/** Each test has days of its own, in a winter month. */
const instant = (day, time) => new Date(`2025-${day}T${time}:00+01:00`).toISOString();
const at = (day, time) => ({ occurredAt: instant(day, time) });
const ownOrder = async (fields = {}) => (await newOrder(office, { assigneeIds: [tech.id], ...fields })).id;
const entriesOn = async (id) => (await office.get(`/time-entries?workOrderId=${id}`)).body.items;
const sheetOf = async (client, day, userId = client.id) =>
  (await client.get(`/timesheets?from=2025-${day}&to=2025-${day}&userId=${userId}`)).body.items[0];
const failure = ({ status, body }) => [status, body.error?.code];
const correct = (client, { id, version }, fields) =>
  client.post(`/time-entries/${id}/correct`, { baseVersion: version, reason: 'Typo', ...fields });

function post(client, day, from, to, fields = { activity: 'workshop' }) {
  const span = { startedAt: instant(day, from), endedAt: instant(day, to) };
  return client.post('/time-entries', { kind: 'work', ...span, ...fields });
}

async function add(...given) {
  const { status, body } = await post(...given);
  assert.is(status, 201, JSON.stringify(body));
  return body;
}

async function withRights(rights, run) {
  const path = `/roles/${presetRoleId('technician')}`;
  const set = async (all) => {
    const { version } = (await admin.get(path)).body;
    assert.is((await admin.patch(path, { baseVersion: version, rights: all })).status, 200);
  };
  await set([...presetRights('technician'), ...rights]);
  await run().finally(() => set(presetRights('technician')));
}

test('one tablet runs the timer for a crew, whose members join and leave singly', async () => {
  const workOrderId = await ownOrder();
  const [apprentice, own, theirs, guest] = Array.from({ length: 4 }, () => randomUUID());
  await apply(office, op('person.add', { id: apprentice, name: 'Ali' }));
  await apply(
    tech,
    op('session.start', { id: own, workOrderId, kind: 'work' }, at('01-06', '07:00')),
    op('session.start', { id: theirs, workOrderId, kind: 'work', userId: apprentice }, at('01-06', '08:00')),
    op('session.start', { id: guest, workOrderId, kind: 'work', userId: tech2.id }, at('01-06', '08:30')),
    op('session.stop', { id: theirs }, at('01-06', '10:00')),
    op('session.stop', { id: own }, at('01-06', '12:00')),
  );
  const replica = new PlainReplica(tech2);
  const timersOfGuest = () => replica.pull().then(() => replica.rows('heldTimers').length);
  assert.is(await timersOfGuest(), 1);
  await apply(tech2, op('session.stop', { id: guest }, at('01-06', '09:00')));
  assert.is(await timersOfGuest(), 0);
  assert.equal(
    (await entriesOn(workOrderId)).map((entry) => [entry.userId, entry.recordedBy, entry.overlaps]),
    [tech.id, apprentice, tech2.id].map((userId) => [userId, tech.id, false]),
  );
  assert.is((await sheetOf(office, '01-06', apprentice)).workMs, 2 * HOUR_MS);
  assert.is((await sheetOf(tech2, '01-06')).workMs, HOUR_MS / 2);

  const start = (fields) => tech.post('/sessions', { kind: 'work', ...fields }).then(failure);
  assert.equal(await start({ workOrderId, userId: randomUUID() }), [422, 'invalid']);
  assert.equal(await start({ activity: 'workshop', userId: apprentice }), [403, 'forbidden']);
  assert.equal(await start({ activity: 'workshop', workOrderId }), [422, 'invalid']);
  assert.equal(await start({}), [422, 'invalid']);
});

test('a timer that runs at the update reaches the devices of those who hold it', async () => {
  const [workOrderId, id] = [await ownOrder(), randomUUID()];
  await apply(
    tech,
    op('session.start', { id, workOrderId, kind: 'travel', userId: tech2.id }, at('01-04', '07:00')),
    op('session.switch', { id, kind: 'work' }, at('01-04', '08:00')),
  );
  const timersOn = (replica) =>
    replica.pull().then(() => replica.rows('heldTimers').map(({ version, ...timer }) => timer));
  const expected = [await timersOn(new PlainReplica(tech)), await timersOn(new PlainReplica(tech2))];
  assert.equal(
    expected.flat().map(({ kind, since }) => [kind, since]),
    Array(2).fill(['work', instant('01-04', '08:00')]),
  );

  const db = server.services.database.system.withoutPlugins();
  await sql`drop table held_timers`.execute(db);
  await sql`delete from feed where collection = 'heldTimers'`.execute(db);
  await db.transaction().execute(migrations['0036-held-timers'].up);
  const replicas = [new PlainReplica(tech), new PlainReplica(tech2)];
  assert.equal(await Promise.all(replicas.map(timersOn)), expected);
  await apply(tech2, op('session.stop', { id }, at('01-04', '09:00')));
  assert.equal(await Promise.all(replicas.map(timersOn)), [[], []]);
});

test('of the timers with no order only one is active, which the database holds to as well', async () => {
  const [first, second] = [randomUUID(), randomUUID()];
  await apply(
    tech,
    op('session.start', { id: first, activity: 'workshop', kind: 'work' }, at('01-07', '07:00')),
    op('session.start', { id: second, activity: 'wholesaler', kind: 'work' }, at('01-07', '08:00')),
  );
  const running = (await tech.get('/sessions?running=true')).body.items;
  assert.equal(
    running.map(({ id, active }) => [id, active]),
    [
      [first, false],
      [second, true],
    ],
  );
  const forced = server.services.database.forTenant(business.tenantId, (trx) =>
    trx.updateTable('sessions').set({ active: true }).where('id', '=', first).execute(),
  );
  assert.match(await forced.then(() => 'accepted', String), /one_active_session_without_order/);

  await apply(tech, ...[first, second].map((id) => op('session.stop', { id }, at('01-07', '09:00'))));
  assert.is((await sheetOf(tech, '01-07')).workMs, 2 * HOUR_MS);
  const stored = await tech.get(
    `/time-entries?from=${instant('01-07', '00:00')}&to=${instant('01-08', '00:00')}`,
  );
  assert.equal(
    stored.body.items.map(({ overlaps }) => overlaps),
    [true, true],
  );
});

test('a forgotten timer ends at the time that is entered, and the office gives a reason for ending one', async () => {
  const workOrderId = await ownOrder();
  const [first, second] = [randomUUID(), randomUUID()];
  await apply(
    tech,
    op('session.start', { id: first, workOrderId, kind: 'work' }, at('01-08', '07:00')),
    op('session.start', { id: second, workOrderId, kind: 'work' }, at('01-09', '07:00')),
  );
  const stop = (client, id, body) => client.post(`/sessions/${id}/stop`, body).then(failure);
  for (const endedAt of [instant('01-08', '06:00'), '2999-01-01T00:00:00Z'])
    assert.equal(await stop(tech, first, { endedAt }), [422, 'invalid']);
  assert.equal(await stop(tech, first, { endedAt: instant('01-08', '12:00') }), [200, undefined]);
  assert.equal(await stop(tech, first, { endedAt: instant('01-08', '11:00') }), [422, 'blocked']);

  const endedAt = instant('01-09', '10:00');
  assert.equal(await stop(tech2, second, { endedAt, reason: 'Mine now' }), [404, 'not_found']);
  assert.equal(await stop(office, second, { endedAt }), [422, 'invalid']);
  assert.equal(await stop(office, second, { endedAt, reason: 'Phoned' }), [200, undefined]);
  assert.equal(
    (await entriesOn(workOrderId)).map((entry) => [
      entry.endedAt,
      entry.correctionReason,
      entry.clockSuspect,
    ]),
    [
      [instant('01-08', '12:00'), null, false],
      [endedAt, 'Phoned', false],
    ],
  );
});

test('an end that was entered meanwhile collides with an entered or a tapped one, which can then replace it', async () => {
  for (const [day, isTapped] of [
    ['03-17', false],
    ['03-18', true],
  ]) {
    const [workOrderId, id] = [await ownOrder(), randomUUID()];
    const [theirs, mine] = [instant(day, '17:00'), instant(day, '18:15')];
    const stop = (fields) => op('session.stop', { id, ...fields }, at(day, '18:15'));
    await apply(tech, op('session.start', { id, workOrderId, kind: 'work' }, at(day, '13:00')));
    await office.post(`/sessions/${id}/stop`, { endedAt: theirs, reason: 'Guessed' });

    const [{ status, error }] = await push(tech, stop(isTapped ? {} : { endedAt: mine }));
    assert.equal([status, error.details], ['conflict', [{ field: 'endedAt', base: null, mine, theirs }]]);
    const [outdated] = await push(tech, stop({ endedAt: mine, seenEnd: instant(day, '16:00') }));
    assert.is(outdated.status, 'conflict');
    await apply(tech, stop({ endedAt: theirs }), stop({ endedAt: mine, seenEnd: theirs }));
    assert.equal(
      (await entriesOn(workOrderId)).map(({ endedAt, clockSuspect }) => [endedAt, clockSuspect]),
      [[mine, true]],
    );
    assert.is((await tech.get(`/sessions/${id}`)).body.endedAt, mine);
  }
});

test('every operation refuses a typed time beyond the bounds, and a tap beyond them is kept and marked', async () => {
  const [workOrderId, id] = [await ownOrder(), randomUUID()];
  await apply(tech, op('session.start', { id, workOrderId, kind: 'work' }, at('03-19', '07:00')));
  const [running] = await entriesOn(workOrderId);
  const entry = await add(tech, '03-19', '05:00', '06:00');
  const inAYear = new Date(Date.now() + 365 * 24 * HOUR_MS).toISOString();
  for (const endedAt of [inAYear, instant('03-20', '07:01'), instant('03-19', '04:00')]) {
    const changes = { endedAt, reason: 'Typo' };
    const answers = await push(
      office,
      op('timeEntry.add', { ...entry, id: randomUUID(), endedAt }),
      op('timeEntry.correct', { id: entry.id, ...changes }, { baseVersion: 1 }),
      op('timeEntry.correct', { id: running.id, ...changes }, { baseVersion: 1 }),
      op('timeEntry.move', { id: entry.id, workOrderId, ...changes }, { baseVersion: 1 }),
      op('session.stop', { id, ...changes }),
    );
    assert.equal(
      answers.map(({ error }) => error?.code),
      Array(5).fill('invalid'),
    );
  }
  for (const startedAt of [inAYear, instant('01-19', '07:00')])
    assert.equal(failure(await correct(office, running, { startedAt })), [422, 'invalid']);

  await apply(tech, op('session.stop', { id }, at('03-21', '07:00')));
  const [tapped] = await entriesOn(workOrderId);
  assert.equal([tapped.endedAt, tapped.clockSuspect], [instant('03-21', '07:00'), true]);
  assert.equal(failure(await correct(office, tapped, { kind: 'travel' })), [422, 'invalid']);
  assert.not((await correct(office, tapped, { endedAt: instant('03-19', '16:00') })).body.clockSuspect);
});

test('a correction needs the right, a reason and the present version, and the audit log keeps what was', async () => {
  const entry = await add(tech, '01-10', '07:00', '12:00');
  const endedAt = instant('01-10', '11:00');
  assert.equal(failure(await correct(tech, entry, { endedAt })), [403, 'forbidden']);
  for (const bad of [{ reason: undefined }, { reason: ' ' }, { endedAt: instant('01-10', '06:59') }])
    assert.equal(failure(await correct(office, entry, bad)), [422, 'invalid']);

  const { body } = await correct(office, entry, { endedAt });
  assert.equal([body.endedAt, body.correctionReason, body.version], [endedAt, 'Typo', 2]);
  const again = (baseVersion) =>
    op('timeEntry.correct', { id: entry.id, kind: 'travel', reason: 'Typo' }, { baseVersion });
  assert.equal(
    (await push(office, again(1), again(2))).map(({ status }) => status),
    ['conflict', 'applied'],
  );

  const log = async (entity) => (await admin.get(`/audit?entity=${entity}`)).body.items;
  const changes = (await log('time_entry')).filter(({ entityId, before }) => entityId === entry.id && before);
  assert.equal(
    changes.map(({ before }) => before.kind ?? before.endedAt),
    ['work', entry.endedAt],
  );
  const reasons = (await log('time_correction')).filter(({ after }) => after.timeEntryId === entry.id);
  assert.equal(
    reasons.map(({ after }) => after.reason),
    ['Typo', 'Typo'],
  );

  for (const [from, to] of [
    ['09:00', '08:00'],
    ['09:00', '09:00'],
  ])
    assert.equal(failure(await post(tech, '01-10', from, to)), [422, 'invalid']);
});

test('corrected and removed entries stay so under later taps, and a timer follows its running entry', async () => {
  const [workOrderId, id] = [await ownOrder(), randomUUID()];
  const tap = (kind, time) => op('session.switch', { id, kind }, at('01-13', time));
  await apply(
    tech,
    op('session.start', { id, workOrderId, kind: 'travel' }, at('01-13', '07:00')),
    tap('work', '08:00'),
  );
  const [travel, work] = await entriesOn(workOrderId);
  const remove = (client, body) =>
    client.delete(`/time-entries/${travel.id}`, { baseVersion: travel.version, ...body });
  assert.equal(failure(await remove(tech, { reason: 'Private' })), [403, 'forbidden']);
  assert.equal(failure(await remove(office, {})), [422, 'invalid']);
  assert.is((await remove(office, { reason: 'Private' })).status, 200);
  await correct(office, work, { startedAt: instant('01-13', '07:45') });
  await apply(tech, tap('pause', '10:00'));

  await correct(office, (await entriesOn(workOrderId))[1], { endedAt: instant('01-13', '10:30') });
  assert.equal(
    (await entriesOn(workOrderId)).map(({ kind, startedAt, endedAt }) => [kind, startedAt, endedAt]),
    [
      ['work', instant('01-13', '07:45'), instant('01-13', '10:00')],
      ['pause', instant('01-13', '10:00'), instant('01-13', '10:30')],
    ],
  );
  const { active, endedAt } = (await tech.get(`/sessions/${id}`)).body;
  assert.equal([active, endedAt], [false, instant('01-13', '10:30')]);
});

test('own time is corrected until its week is locked, and time for a locked week is kept and flagged', async () => {
  const [entry, nextWeek] = [
    await add(tech, '01-21', '07:00', '12:00'),
    await add(tech, '01-27', '07:00', '08:00'),
  ];
  const day = '2025-01-26';
  assert.equal(failure(await tech.post('/timesheets/lock', { day })), [403, 'forbidden']);
  assert.equal((await office.post('/timesheets/lock', { day })).body, {
    firstDay: '2025-01-20',
    locked: true,
  });

  const id = randomUUID();
  await apply(
    tech,
    op('session.start', { id, activity: 'training', kind: 'work' }, at('01-21', '15:00')),
    op('session.stop', { id }, at('01-21', '16:00')),
  );
  await add(tech, '01-21', '13:00', '14:00');
  assert.equal(
    (await sheetOf(tech, '01-21')).entries.map(({ afterLock }) => afterLock),
    [false, true, true],
  );

  await withRights(['time.correctOwn'], async () => {
    assert.is((await correct(tech, entry, { kind: 'travel' })).body.error.details.reason, 'week_locked');
    const intoLocked = { startedAt: instant('01-26', '23:00') };
    assert.equal(failure(await correct(tech, nextWeek, intoLocked)), [403, 'forbidden']);
    assert.equal(failure(await correct(tech2, nextWeek, {})), [404, 'not_found']);
    assert.not((await office.post('/timesheets/unlock', { day })).body.locked);
    assert.is((await correct(tech, entry, { kind: 'travel' })).body.kind, 'travel');
  });
});

test("a team lead reads and corrects the team's time, and nobody else's", async () => {
  const entry = await add(tech, '02-03', '07:00', '12:00');
  await withRights(['time.readTeam', 'time.correct'], async () => {
    assert.equal(failure(await correct(tech2, entry, {})), [404, 'not_found']);
    assert.is(await sheetOf(tech2, '02-03', tech.id), undefined);
    await apply(
      office,
      op('team.create', { id: randomUUID(), name: 'North', memberIds: [tech.id, tech2.id] }),
    );
    assert.is((await correct(tech2, entry, { kind: 'travel' })).status, 200);
    assert.is((await sheetOf(tech2, '02-03', tech.id)).travelMs, 5 * HOUR_MS);
  });
  assert.is((await tech2.get(`/time-entries/${entry.id}`)).status, 404);
  assert.equal(
    (await tech2.get('/timesheets')).body.items.map(({ userId }) => userId),
    [tech2.id],
  );
});

test('time on two orders at once counts once, and stays in the timesheet when an order is taken away', async () => {
  const [kept, taken] = [await ownOrder(), await ownOrder({ title: 'Confidential' })];
  await add(tech, '02-04', '07:00', '10:00', { workOrderId: kept });
  const entry = await add(tech, '02-04', '09:00', '11:00', { workOrderId: taken });
  await apply(office, change('workOrder', taken, { assigneeIds: [[tech.id], []] }));

  const sheet = await sheetOf(tech, '02-04');
  assert.equal([sheet.workMs, sheet.entries.map(({ overlaps }) => overlaps)], [4 * HOUR_MS, [true, true]]);
  assert.is((await tech.get(`/time-entries/${entry.id}`)).body.version, 1);
  assert.not.match(JSON.stringify([sheet, await new PlainReplica(tech).pull()]), 'Confidential');
});

test('the payroll export has a row for each person and day, as CSV and as XLSX', async () => {
  const userId = randomUUID();
  await apply(
    office,
    op('person.add', { id: userId, name: '=Eve' }),
    op('absence.add', {
      id: randomUUID(),
      userId,
      kind: 'sick',
      firstDay: '2025-02-11',
      lastDay: '2025-02-11',
    }),
  );
  await add(office, '02-10', '07:00', '07:20', { userId, activity: 'wholesaler', kind: 'travel' });
  await add(office, '02-10', '07:20', '12:00', { userId, activity: 'workshop' });
  await add(office, '02-10', '12:15', '15:00', { userId, activity: 'workshop' });

  const path = '/timesheets/export?from=2025-02-10&to=2025-02-28';
  const lines = async (client) => (await client.get(path)).body.trim().split('\r\n').slice(1);
  assert.equal(await lines(office), [
    `'=Eve,2025-02-10,07:00,15:00,7.42,0.33,0.25,7.75,,"0:15 h of pause, 0:30 h is due"`,
    "'=Eve,2025-02-11,,,0.00,0.00,0.00,0.00,Sick,",
  ]);
  assert.equal(await lines(tech), []);
  const [{ rows }] = await readSheets((await office.get(`${path}&format=xlsx`)).body);
  assert.equal(rows[1].cells.slice(1, 8), ['2025-02-10', '07:00', '15:00', 7.42, 0.33, 0.25, 7.75]);
  for (const to of ['2025-02-09', '2025-05-14'])
    assert.equal(failure(await office.get(`/timesheets?from=2025-02-10&to=${to}`)), [422, 'invalid']);
});

test.run();
