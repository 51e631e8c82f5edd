import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Line, lineCents, totalsOf } from './totals';

const line = (quantity: string, unitPrice: string | null, vatPercent = '19'): Line => ({
  kind: 'material',
  quantity,
  unitPrice,
  vatPercent,
});

test('a line is rounded to the cent, half away from zero', () => {
  assert.is(lineCents(line('1', '1.005')), 101);
  assert.is(lineCents(line('-1', '1.005')), -101);
  assert.is(lineCents(line('2.5', '0.125')), 31);
  assert.ok(Object.is(lineCents(line('-1', '0.001')), 0));
});

test('VAT is computed per rate on the sum of the rounded lines', () => {
  const small = line('1', '0.024');
  const totals = totalsOf([line('1', '10', '7'), small, small, small, line('1', '100', '7.0')]);
  assert.equal(totals.vat, [
    { percent: '19', netCents: 6, vatCents: 1 },
    { percent: '7', netCents: 11_000, vatCents: 770 },
  ]);
  assert.equal([totals.netCents, totals.grossCents], [11_006, 11_777]);
});

test('texts and titles count for nothing, and a line with no price is pointed out', () => {
  const totals = totalsOf([
    { ...line('1', '5'), kind: 'text' },
    { ...line('0', null), kind: 'title' },
    line('2', null),
  ]);
  assert.equal(totals, { netCents: 0, vat: [], grossCents: 0, unpriced: 1 });
});

test.run();
