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

test.run();
