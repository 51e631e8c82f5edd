import { readerOf } from '@kladde/sync-protocol/transaction';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { tables } from '../../app/domain';
import { COMPANY_ID } from '../../company/settings/records';
import { buildSnapshot, withHashes } from './snapshot';

const HOUR = 3_600_000;

function snapshotOf(head, records, now = '2026-04-01T00:00:00.000Z') {
  const rows = {
    companies: [{ id: COMPANY_ID, name: 'Brandt', locale: 'de', timeZone: 'Europe/Berlin' }],
    customers: [{ id: 'customer', name: 'Sommer' }],
    users: [{ id: 'timo', name: 'Timo' }],
    workOrders: [{ id: 'order', customerId: 'customer', title: 'Wartung', assigneeIds: ['timo'] }],
    ...records,
  };
  const all = async (table) => rows[table] ?? [];
  const source = { all, list: all, get: async (table, id) => rows[table]?.find((row) => row.id === id) };
  return buildSnapshot(readerOf(tables, source), { workOrderId: 'order', summary: null, ...head }, now);
}

const work = (startedAt, endedAt, kind = 'work') => ({
  id: startedAt,
  userId: 'timo',
  kind,
  startedAt,
  endedAt,
});
const completion = { kind: 'completion', date: '2026-03-29' };

test("a daily report covers one day in the company's zone, the day on which the clocks change too", async () => {
  const timeEntries = [
    work('2026-03-28T20:00:00.000Z', '2026-03-30T02:00:00.000Z'),
    work('2026-03-27T08:00:00.000Z', '2026-03-28T23:00:00.000Z'),
  ];
  const notes = ['2026-03-28T22:59:59.000Z', '2026-03-28T23:00:00.000Z', '2026-03-29T22:00:00.000Z'].map(
    (recordedAt) => ({ id: recordedAt, authorId: 'timo', recordedAt, text: 'Notiz' }),
  );
  const snapshot = await snapshotOf({ kind: 'daily', date: '2026-03-29' }, { timeEntries, notes });
  assert.is(snapshot.timeEntries.length, 1);
  assert.is(snapshot.totals.work, 23 * HOUR);
  assert.equal(
    snapshot.notes.map((note) => note.recordedAt),
    ['2026-03-28T23:00:00.000Z'],
  );
});

test('a running timer counts as far as it has run, in whole minutes, and an overlap counts once', async () => {
  const timeEntries = [
    work('2026-03-04T07:00:40.000Z', '2026-03-04T09:00:00.000Z', 'travel'),
    work('2026-03-04T08:00:00.000Z', null),
  ];
  const snapshot = await snapshotOf(completion, { timeEntries }, '2026-03-04T10:00:59.000Z');
  assert.is(snapshot.timeEntries[1].endedAt, '2026-03-04T10:00:00.000Z');
  assert.equal(snapshot.totals, { travel: HOUR, work: 2 * HOUR, pause: 0 });
});

test("a photo's hash comes from the server, or else from the device that still holds the file", async () => {
  const photos = ['a', 'b', 'c'].map((id) => ({ id, clientId: id, recordedAt: '2026-03-04T08:00:00.000Z' }));
  const built = await snapshotOf(completion, {
    photos,
    attachments: [{ id: 'a', clientId: 'a', sha256: 'sent' }],
  });
  const snapshot = withHashes(built, [{ clientId: 'b', sha256: 'waiting' }]);
  assert.equal(
    snapshot.photos.map((photo) => photo.sha256),
    ['sent', 'waiting', null],
  );
});

test('a report has the deviations from the planned material, and a daily one those of its day', async () => {
  const position = (id, quantity) => ({
    id,
    description: id,
    quantity,
    kind: 'material',
    changeOrderId: null,
  });
  const on = (day, positionId, fields) => ({
    id: `${positionId}${day}`,
    positionId,
    recordedAt: `2026-03-0${day}T10:00:00.000Z`,
    reason: null,
    ...fields,
  });
  const records = {
    positions: [position('Pipe', '10'), position('Seal', '2'), position('Tap', '1'), position('Valve', '1')],
    materials: [
      on(2, 'Pipe', { quantity: '4' }),
      on(2, 'Seal', { quantity: '3', reason: 'One tore' }),
      on(2, 'Tap', { quantity: '1' }),
      on(3, 'Pipe', { quantity: '2' }),
      on(4, 'Seal', { quantity: '1' }),
    ],
    materialReasons: [on(3, 'Pipe', { direction: 'less', reason: 'Shorter way' })],
  };
  const listed = async (head) =>
    (await snapshotOf(head, records)).deviations?.map(
      ({ description, used, planned, reason }) => `${description} ${used}/${planned} ${reason}`,
    );
  assert.equal(await listed(completion), ['Pipe 6/10 Shorter way', 'Seal 4/2 One tore', 'Valve 0/1 null']);
  assert.equal(await listed({ kind: 'daily', date: '2026-03-02' }), ['Seal 3/2 One tore']);
  assert.equal(await listed({ kind: 'daily', date: '2026-03-03' }), ['Pipe 6/10 Shorter way']);
  assert.is(await listed({ kind: 'daily', date: '2026-03-05' }), undefined);
});

test.run();
