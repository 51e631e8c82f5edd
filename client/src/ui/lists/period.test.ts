import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { liesIn, periodNamed } from './period';

test('a period reaches back over the turn of the year, and knows a leap day', () => {
  assert.equal(periodNamed('lastMonth', '2027-01-31'), { from: '2026-12-01', to: '2026-12-31' });
  assert.equal(periodNamed('lastQuarter', '2027-03-31'), { from: '2026-10-01', to: '2026-12-31' });
  assert.equal(periodNamed('month', '2028-02-01'), { from: '2028-02-01', to: '2028-02-29' });
  assert.equal(periodNamed('lastYear', '2027-06-15'), { from: '2026-01-01', to: '2026-12-31' });
});

test('both ends belong to a period, and an empty end is open', () => {
  const days = ['2026-01-31', '2026-02-01', '2026-02-28', '2026-03-01'];
  const within = (from, to) => days.filter((day) => liesIn({ from, to }, day));
  assert.equal(within('2026-02-01', '2026-02-28'), days.slice(1, 3));
  assert.equal(within('', ''), days);
});

test.run();
