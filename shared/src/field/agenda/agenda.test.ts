import type { Row } from '@kladde/sync-protocol/table';
import { fieldOf } from '@kladde/sync-protocol/table';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { tables } from '../../app/domain';
import { agendaOf } from './agenda';

const at = (day: number, time = '08:00') => `2026-03-${day}T${time}:00.000Z`;
const order = (id: string, more = {}) => ({
  id,
  version: 1,
  status: 'planned',
  assigneeIds: ['me'],
  formerAssigneeIds: [],
  teamId: null,
  createdAt: at(10),
  statusChangedAt: at(10),
  ...more,
});
const visit = (workOrderId: string, startsAt: string, more = {}) => ({
  id: workOrderId + startsAt,
  version: 1,
  workOrderId,
  startsAt,
  endsAt: null,
  userIds: [],
  ...more,
});
const session = (workOrderId: string, endedAt: string | null) => ({
  id: workOrderId,
  version: 1,
  workOrderId,
  userId: 'me',
  startedAt: at(16),
  endedAt,
});

/** The orders of each part of the agenda for 16 March, without the empty parts. */
async function agendaWith(rows: Record<string, Row[]>) {
  const all = async (table: string) => rows[table] ?? [];
  const reader = readerOf(tables, {
    all,
    get: async (table, id) => (await all(table)).find((row) => row.id === id),
    list: async (table, field, value) => (await all(table)).filter((row) => fieldOf(row, field) === value),
  });
  const agenda = await agendaOf(reader, { userId: 'me', day: '2026-03-16', timeZone: 'Europe/Berlin' });
  const parts = Object.entries(agenda).map(([name, visits]) => [
    name,
    [visits ?? []]
      .flat()
      .map(({ order }) => order.id)
      .join(),
  ]);
  return Object.fromEntries(parts.filter(([, ids]) => ids));
}

test('own orders are sorted into the days of the business', async () => {
  const agenda = await agendaWith({
    workOrders: [
      ...['night', 'noon', 'long', 'missed', 'moved', 'open'].map((id) => order(id)),
      order('foreign', { assigneeIds: ['other'] }),
      order('finished', { status: 'completed', statusChangedAt: at(16) }),
      order('old', { status: 'completed' }),
    ],
    appointments: [
      visit('night', at(15, '23:30')),
      visit('noon', at(16, '11:00')),
      visit('long', at(13), { endsAt: at(18) }),
      visit('missed', at(12)),
      visit('missed', at(13)),
      visit('moved', at(12)),
      visit('moved', at(16), { userIds: ['other'] }),
      visit('moved', at(16, '23:30')),
      visit('foreign', at(16)),
    ],
  });
  assert.equal(agenda, {
    next: 'long',
    today: 'night,noon',
    overdue: 'missed',
    coming: 'moved',
    undated: 'open',
    done: 'finished',
  });
});

const day = {
  workOrders: [order('a'), order('b', { status: 'on_hold' }), order('c'), order('d')],
  appointments: [visit('a', at(16, '07:00')), visit('b', at(16, '09:00')), visit('c', at(16, '11:00'))],
};

const sessions = [session('a', at(16, '08:30'))];

test('a visit that has been made, or is on hold, is not the next', async () => {
  const agenda = await agendaWith({ ...day, sessions, timeEntries: sessions });
  assert.equal(agenda, { next: 'c', today: 'a,b', undated: 'd' });
});

test('a visit whose time has been rebooked is still to be made', async () => {
  assert.equal(await agendaWith({ ...day, sessions }), { next: 'a', today: 'b,c', undated: 'd' });
});

test('the order on which the timer runs comes first, whatever its date', async () => {
  assert.equal(await agendaWith({ ...day, sessions: [session('d', null)] }), { next: 'd', today: 'a,b,c' });
});

test.run();
