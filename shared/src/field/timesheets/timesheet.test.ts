import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { instantAt } from '../../base/language/zoned';
import { hasJumped } from './clock-jump';
import { isForgotten } from './flags';
import { payrollRows } from './payroll';
import { periodOf, timesheetOf } from './timesheet';

const ZONE = 'Europe/Berlin';
const MINUTE = 60_000;

/** `03-02 07:00`, in 2026. The second of March is a Monday. */
const at = (text) => instantAt(`2026-${text.slice(0, 5)}`, text.slice(6), ZONE);

function sheetOf(spans, [from, to] = ['03-02', '03-08']) {
  const entries = spans.map(([start, end, kind = 'work'], index) => ({
    id: String(index),
    userId: 'timo',
    kind,
    startedAt: at(start),
    endedAt: end && at(end.length === 5 ? `${start.slice(0, 5)} ${end}` : end),
  }));
  const period = periodOf(`2026-${from}`, `2026-${to}`, ZONE);
  return timesheetOf('timo', { entries, absences: [] }, period, at('03-04 12:00'));
}

const hints = (...given) =>
  sheetOf(...given).days.flatMap((day) =>
    day.hints.map(({ kind, day, actualMs }) => `${day.slice(5)} ${kind} ${actualMs / MINUTE}`),
  );
const monday = (...spans) => spans.map(([start, ...rest]) => [`03-02 ${start}`, ...rest]);

test('a day that reaches each limit and passes none has no hint', () => {
  assert.equal(hints(monday(['07:00', '13:00'])), []);
  assert.equal(hints(monday(['07:00', '13:00'], ['13:30', '16:30'])), []);
  assert.equal(hints([...monday(['07:00', '13:00'], ['13:45', '17:45']), ['03-03 04:45', '08:00']]), []);
});

test('a minute past a limit is pointed out, and travel counts as working time', () => {
  assert.equal(hints(monday(['06:59', '07:30', 'travel'], ['07:30', '13:00'])), [
    '03-02 longStretch 361',
    '03-02 shortPause 0',
  ]);
  assert.equal(hints(monday(['07:00', '13:00'], ['13:30', '16:31'])), ['03-02 shortPause 30']);
  assert.equal(hints(monday(['07:00', '13:00'], ['13:45', '17:46'])), ['03-02 longDay 601']);
  assert.equal(hints([...monday(['14:00', '20:00']), ['03-03 06:59', '08:00']]), ['03-03 shortRest 659']);
});

test('a pause or a gap counts from 15 minutes, and not at the edge of the day', () => {
  assert.equal(
    hints(monday(['07:00', '10:00'], ['10:15', '13:00'], ['13:00', '13:15', 'pause'], ['13:15', '15:00'])),
    [],
  );
  assert.equal(
    hints(
      monday(
        ['07:00', '10:00'],
        ['10:00', '10:14', 'pause'],
        ['10:14', '14:00'],
        ['14:00', '15:00', 'pause'],
      ),
    ),
    ['03-02 longStretch 406', '03-02 shortPause 0'],
  );
  assert.is(sheetOf(monday(['07:00', '10:00'], ['10:10', '11:00'], ['11:20', '12:00'])).pauseMs, 20 * MINUTE);
});

test('night work is one shift for the hints, and its hours are parted at midnight', () => {
  const night = [
    ['03-02 19:00', '03-03 00:30'],
    ['03-03 01:15', '06:30'],
  ];
  assert.equal(hints(night), ['03-02 longDay 645']);
  const rows = payrollRows([{ ...sheetOf(night), name: 'Timo' }], 'en', ZONE).slice(1);
  assert.equal(
    rows.map((row) => [row[2], row[3], row[4].decimal, row[6].decimal]),
    [
      ['19:00', '24:00', '5.00', '0.00'],
      ['00:00', '06:30', '5.75', '0.75'],
    ],
  );
});

test("rest is measured across the week's edge, whose hours stay in their own week", () => {
  const spans = [
    ['03-01 20:00', '23:00'],
    ['03-02 07:00', '12:00'],
  ];
  assert.equal(hints(spans), ['03-02 shortRest 480']);
  assert.equal([sheetOf(spans).workMs / MINUTE, sheetOf(spans).entries.length], [300, 1]);
});

test('the hour that daylight saving takes or gives is counted as it was lived', () => {
  const [spring, autumn] = [
    ['03-23', '03-29'],
    ['10-19', '10-25'],
  ];
  assert.equal(
    hints(
      [
        ['03-28 15:00', '20:00'],
        ['03-29 07:00', '08:00'],
      ],
      spring,
    ),
    ['03-29 shortRest 600'],
  );
  assert.is(sheetOf([['03-29 00:00', '07:00']], spring).workMs / MINUTE, 360);
  assert.equal(hints([['10-25 00:00', '06:00']], autumn), ['10-25 longStretch 420', '10-25 shortPause 0']);
});

test('minutes that overlap count once and are flagged, and a running entry lasts until now', () => {
  const sheet = sheetOf([...monday(['07:00', '10:00'], ['09:00', '11:00', 'travel']), ['03-04 11:00', null]]);
  assert.equal([sheet.workMs / MINUTE, sheet.travelMs / MINUTE], [240, 60]);
  assert.equal(
    sheet.entries.map(({ overlaps }) => overlaps),
    [true, true, false],
  );
});

test("a timer is forgotten after 12 hours, or after midnight in the business's zone", () => {
  const forgotten = (start, now, endedAt = null) =>
    isForgotten({ startedAt: at(start), endedAt }, at(now), ZONE);
  assert.not(forgotten('03-02 00:30', '03-02 12:30'));
  assert.ok(forgotten('03-02 00:30', '03-02 12:31'));
  assert.ok(forgotten('03-02 23:00', '03-03 00:10'));
  assert.not(forgotten('03-02 07:00', '03-04 07:00', at('03-02 16:00')));
});

test('a night shift is not forgotten for two hours after a tap past midnight', () => {
  const forgotten = (now) =>
    isForgotten({ startedAt: at('03-02 23:00'), endedAt: null }, at(now), ZONE, at('03-03 00:30'));
  assert.not(forgotten('03-03 02:30'));
  assert.ok(forgotten('03-03 02:31'));
});

test('a long day is not forgotten for two hours after a tap', () => {
  const forgotten = (now) =>
    isForgotten({ startedAt: at('03-02 06:00'), endedAt: null }, at(now), ZONE, at('03-02 18:30'));
  assert.not(forgotten('03-02 20:30'));
  assert.ok(forgotten('03-02 20:31'));
});

test('a clock that is set is a jump, and sleep or a small adjustment is none', () => {
  const jumped = (wallMs, monotonicMs, awake) =>
    hasJumped({ wallMs: 0, monotonicMs: 0 }, { wallMs, monotonicMs }, awake);
  assert.ok(jumped(60 * MINUTE, 2000, true));
  assert.ok(jumped(-60 * MINUTE, 2000, false));
  assert.not(jumped(60 * MINUTE, 2000, false));
  assert.not(jumped(60 * MINUTE, 60 * MINUTE, true));
  assert.not(jumped(-5000, 2000, true));
});

test.run();
