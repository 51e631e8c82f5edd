import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { spanOfWindow, windowOf } from './time-window';

const zone = 'Europe/Berlin';
const none = { day: '', from: '', lastDay: '', to: '' };
const day = '2026-07-01';

test('a window is read on the clock of the business', () => {
  assert.equal(spanOfWindow({ ...none, day, from: '08:00', to: '10:30' }, zone), {
    plannedStart: '2026-07-01T06:00:00.000Z',
    plannedEnd: '2026-07-01T08:30:00.000Z',
  });
});

test('a window comes back as it was entered, whichever parts are left out', () => {
  for (const parts of [
    {},
    { day },
    { day, from: '08:00' },
    { day, to: '12:00' },
    { day, lastDay: '2026-07-03' },
  ]) {
    assert.equal(windowOf(spanOfWindow({ ...none, ...parts }, zone), zone), { ...none, ...parts });
  }
});

test('a time with no day is refused', () => {
  assert.throws(() => spanOfWindow({ ...none, from: '08:00' }, zone), /give the day/);
});

test.run();
