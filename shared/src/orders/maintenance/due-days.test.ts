import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dueDays } from './due-days';

const plan = {
  everyMonths: 1,
  nextDueOn: '2028-01-31',
  dayOfMonth: 31,
  leadDays: 0,
  endsOn: null,
  paused: false,
};

test('the end of a month does not drift, and a long lead time skips no day', () => {
  assert.equal(dueDays({ ...plan, leadDays: 65 }, '2028-01-31'), {
    days: ['2028-01-31', '2028-02-29', '2028-03-31'],
    nextDueOn: '2028-04-30',
  });
});

test('missed days give one order, and a plan that is early, paused or over gives none', () => {
  assert.equal(dueDays(plan, '2029-01-05'), { days: ['2028-12-31'], nextDueOn: '2029-01-31' });
  assert.equal(dueDays(plan, '2028-01-30').days, []);
  assert.equal(dueDays({ ...plan, paused: true }, '2028-02-01').days, []);
  assert.equal(dueDays({ ...plan, endsOn: '2028-01-30' }, '2028-02-01').days, []);
});

test.run();
