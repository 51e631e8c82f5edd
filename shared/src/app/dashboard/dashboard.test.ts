import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { needs, ordersInNeed } from '../../orders/needs';
import { slotOf } from '../../orders/planning/slots';
import { hoursPerDay } from './figures';

const timeZone = 'Europe/Berlin';
const at = (day: number, time: string) => new Date(`2026-06-${day}T${time}:00+02:00`).toISOString();

function needsOf(fields, visits: (string | null)[][] = []) {
  const order = {
    id: 'o',
    assigneeIds: ['u'],
    formerAssigneeIds: [],
    teamId: null,
    plannedStart: visits[0]?.[0] ?? null,
    statusChangedAt: at(16, '12:00'),
    ...fields,
  };
  const appointments = visits.map(([startsAt, endsAt = null]) => ({ workOrderId: 'o', startsAt, endsAt }));
  const lists = ordersInNeed({
    orders: [order],
    appointments,
    availableIds: new Set(['u', 't']),
    dayStart: at(17, '00:00'),
  } as never);
  return needs.filter((need) => lists[need].length > 0);
}

test('an order is unplanned until it has both a date and somebody to go', () => {
  assert.equal(needsOf({ status: 'planned' }), ['unplanned']);
  assert.equal(needsOf({ status: 'draft', assigneeIds: [] }, [[at(18, '08:00')]]), ['unplanned']);
  assert.equal(needsOf({ status: 'planned', assigneeIds: [], teamId: 't' }, [[at(18, '08:00')]]), []);
  assert.equal(needsOf({ status: 'in_progress' }), []);
});

test('an order is unplanned again when none of its people is left', () => {
  const visits = [[at(18, '08:00')]];
  assert.equal(needsOf({ status: 'planned', assigneeIds: ['gone'] }, visits), ['unplanned']);
  assert.equal(needsOf({ status: 'planned', assigneeIds: ['gone', 'u'] }, visits), []);
  assert.equal(needsOf({ status: 'planned', assigneeIds: [], teamId: 'empty' }, visits), ['unplanned']);
  assert.equal(needsOf({ status: 'in_progress', assigneeIds: [], formerAssigneeIds: ['gone'] }), [
    'unplanned',
  ]);
  assert.equal(needsOf({ status: 'in_progress', assigneeIds: [] }), []);
});

test('an open order is overdue from the day after its last appointment', () => {
  const yesterday = [at(16, '20:00'), at(17, '00:00')];
  assert.equal(needsOf({ status: 'in_progress' }, [yesterday]), ['overdue']);
  assert.equal(needsOf({ status: 'planned' }, [yesterday, [at(17, '00:00')]]), []);
  assert.equal(needsOf({ status: 'planned' }, [[at(15, '08:00'), at(17, '09:00')]]), []);
  assert.equal(needsOf({ status: 'completed' }, [yesterday]), ['toClose']);
  assert.equal(needsOf({ status: 'cancelled' }, [yesterday]), []);
});

test('an order on hold needs another visit until one is planned', () => {
  const made = [at(16, '08:00'), at(17, '16:00')];
  assert.equal(needsOf({ status: 'on_hold' }, [made]), ['anotherVisit']);
  assert.equal(needsOf({ status: 'on_hold' }, [made, [at(19, '08:00')]]), []);
});

test('late work waits until it is checked, whatever else the order needs', () => {
  assert.equal(needsOf({ status: 'completed', lateWorkAt: at(17, '08:00') }), ['lateWork', 'toClose']);
  assert.equal(needsOf({ status: 'closed', lateWorkAt: null }), []);
});

test('hours count per person and day, without pauses, nights and minutes that were recorded twice', () => {
  const booking = (startsAt: string, endsAt: string, people: string[]) => ({
    id: startsAt,
    slot: slotOf({ startsAt, endsAt }, timeZone),
    people,
  });
  const days = hoursPerDay(
    ['2026-06-18', '2026-06-19', '2026-06-20'],
    [booking(at(18, '08:00'), at(18, '11:00'), ['a', 'b']), booking(at(19, '08:00'), at(22, '16:00'), ['a'])],
    [
      { userId: 'a', kind: 'work', startedAt: at(18, '22:00'), endedAt: at(19, '01:00') },
      { userId: 'a', kind: 'travel', startedAt: at(18, '21:00'), endedAt: at(18, '23:00') },
      { userId: 'b', kind: 'pause', startedAt: at(19, '08:00'), endedAt: at(19, '09:00') },
      { userId: 'b', kind: 'work', startedAt: at(19, '09:00'), endedAt: null },
    ],
    { now: at(19, '10:30'), timeZone },
  );
  assert.equal(
    days.map(({ planned }) => planned / 3_600_000),
    [6, 8, 0],
  );
  assert.equal(
    days.map(({ recorded }) => recorded / 3_600_000),
    [3, 2.5, 0],
  );
});

test.run();
