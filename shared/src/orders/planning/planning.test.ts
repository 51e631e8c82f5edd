import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { instantAt } from '../../base/language/zoned';
import { clashesOf } from './clashes';
import { handedOver, peopleIn, reassignedCrew } from './crew';
import { axisOf, firstGap, stretchOf, tracksOf } from './day-layout';
import type { Absence } from './records';
import { resized, shifted, slotOf, weekNumber, weekOf } from './slots';

const ZONE = 'Europe/Berlin';
const at = (text: string) => instantAt(`2026-${text.slice(0, 5)}`, text.slice(6), ZONE);
const times = (start: string, end?: string) => ({ startsAt: at(start), endsAt: end ? at(end) : null });
const slot = (start: string, end?: string) => slotOf(times(start, end), ZONE);
const booking = (id: string, start: string, end?: string, people = ['ann']) => ({
  id,
  slot: slot(start, end),
  people,
});
const clashing = (...bookings: ReturnType<typeof booking>[]) => [...clashesOf(bookings, []).keys()].join('');
const crew = (userIds: string[], teamId: string | null = null) => ({ userIds, teamId });
const members = new Map([['heating', ['ann', 'ben']]]);

test('appointments clash when they overlap, and not when one follows the other', () => {
  const morning = booking('a', '06-01 08:00', '06-01 12:00');
  assert.is(clashing(morning, booking('b', '06-01 12:00', '06-01 13:00')), '');
  assert.is(clashing(morning, booking('b', '06-01 09:00', '06-01 10:00', ['ben'])), '');
  assert.is(
    clashing(morning, booking('b', '06-01 08:30', '06-01 09:00'), booking('c', '06-01 11:45', '06-01 13:00')),
    'abc',
  );
  assert.is(
    clashing(booking('a', '06-01 22:00', '06-03 02:00'), booking('b', '06-02 10:00', '06-02 11:00')),
    'ab',
  );
});

test('a person is double-booked through their team, and only they are named', () => {
  const team = booking('a', '06-01 08:00', '06-01 12:00', peopleIn(crew(['ben'], 'heating'), members));
  const clashes = clashesOf([team, booking('b', '06-01 09:00', '06-01 10:00')], []);
  assert.equal(clashes.get('a'), [{ userId: 'ann', kind: 'doubleBooked' }]);
});

test('an appointment with no end takes an hour, and one with no time fits in anywhere', () => {
  assert.is(clashing(booking('a', '06-01 08:00'), booking('b', '06-01 08:45')), 'ab');
  assert.is(clashing(booking('a', '06-01 08:00'), booking('b', '06-01 09:00')), '');
  assert.is(clashing(booking('a', '06-01 00:00'), booking('b', '06-01 09:00')), '');
});

test('an absence meets every appointment that reaches into one of its local days', () => {
  const sick: Absence = {
    id: 's',
    version: 1,
    userId: 'ann',
    kind: 'sick',
    firstDay: '2026-06-02',
    lastDay: '2026-06-02',
    note: null,
  };
  const meets = (start: string, end?: string) =>
    clashesOf([booking('a', start, end)], [sick]).get('a')?.[0]?.kind;
  assert.is(meets('06-01 22:00', '06-02 00:00'), undefined);
  assert.is(meets('06-01 23:30'), undefined);
  assert.is(meets('06-03 00:30', '06-03 01:00'), undefined);
  assert.is(meets('06-01 22:00', '06-02 00:15'), 'sick');
  assert.is(meets('06-01 08:00', '06-05 16:00'), 'sick');
});

test('a move keeps the times on the wall when the clocks change', () => {
  assert.equal(shifted(times('03-28 08:00', '03-28 16:00'), 1440, ZONE), times('03-29 08:00', '03-29 16:00'));
  assert.equal(
    shifted(times('10-26 08:00', '10-27 16:00'), -2880, ZONE),
    times('10-24 08:00', '10-25 16:00'),
  );
  assert.equal(shifted(times('06-01 00:15'), -30, ZONE), times('05-31 23:45'));
  assert.equal(shifted(times('03-28 02:30', '03-28 03:00'), 1440, ZONE), times('03-29 03:30', '03-29 04:00'));
});

test('the two halves of a repeated hour do not clash, and both can be seen', () => {
  const timed = (id: string, start: string, end: string) => ({
    id,
    people: ['ann'],
    slot: slotOf({ startsAt: `2026-10-25T${start}:00.000Z`, endsAt: `2026-10-25T${end}:00.000Z` }, ZONE),
  });
  const first = timed('a', '00:30', '01:00');
  assert.is(clashing(first, timed('b', '01:30', '02:00')), '');
  assert.equal(stretchOf(first.slot, '2026-10-25', { from: 0, to: 1440 }), { from: 150, to: 165 });
});

test('resizing leaves at least a quarter of an hour', () => {
  const visit = times('06-01 08:00', '06-01 10:00');
  assert.equal(
    resized(visit, 'end', { day: '2026-06-01', minute: 300 }, ZONE),
    times('06-01 08:00', '06-01 08:15'),
  );
  assert.equal(
    resized(visit, 'start', { day: '2026-06-01', minute: 700 }, ZONE),
    times('06-01 09:45', '06-01 10:00'),
  );
});

test('a day is laid out around what happens on it', () => {
  const long = slot('05-31 08:00', '06-02 16:00');
  assert.equal(axisOf([long], '2026-06-01'), { from: 420, to: 1080 });
  assert.equal(axisOf([slot('06-01 05:30', '06-02 00:00')], '2026-06-01'), { from: 300, to: 1440 });
  assert.equal(stretchOf(long, '2026-06-02', { from: 420, to: 1080 }), { from: 420, to: 960 });
  assert.equal(
    tracksOf([
      { from: 0, to: 60 },
      { from: 30, to: 90 },
      { from: 60, to: 70 },
    ]),
    [0, 1, 0],
  );
  assert.is(
    firstGap([slot('06-01 08:00', '06-01 09:00'), slot('06-01 10:00', '06-01 11:10')], '2026-06-01', 120),
    675,
  );
});

test('weeks run from Monday and are numbered by ISO 8601', () => {
  assert.is(weekOf('2027-01-03')[0], '2026-12-28');
  assert.equal(['2027-01-03', '2027-01-04', '2025-12-29'].map(weekNumber), [53, 1, 1]);
});

test('handing over replaces one person and leaves their colleagues', () => {
  assert.equal(handedOver(crew(['ann', 'dan']), 'ann', crew(['cem']), members), crew(['cem', 'dan']));
  assert.equal(handedOver(crew([], 'heating'), 'ann', crew(['cem']), members), crew(['ben', 'cem']));
});

test("an appointment follows its order's crew without taking on people who have their own", () => {
  assert.equal(reassignedCrew(crew(['ann']), crew(['ann']), crew(['ann', 'ben'])), crew(['ann', 'ben']));
  assert.equal(reassignedCrew(crew(['ann']), crew(['ann', 'ben']), crew(['ann', 'cem'])), crew(['ann']));
  assert.equal(reassignedCrew(crew(['ben']), crew(['ann', 'ben']), crew(['ann', 'cem'])), crew(['cem']));
});

test.run();
