import * as fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  addressLines,
  formatCents,
  formatDateTime,
  formatDay,
  formatDuration,
  formatPrice,
  formatQuantity,
} from './format';
import { readDay, readDecimal, readTime } from './read-input';
import { addDays, dayOf, instantAt, timeOf } from './zoned';

const BERLIN = 'Europe/Berlin';

function reads(read, cases) {
  for (const [input, expected] of cases) assert.is(read(input), expected, `reading "${input}"`);
}

test('a number with one possible meaning reads the same in both languages', () => {
  for (const locale of ['de', 'en']) {
    reads(
      (input) => readDecimal(input, locale),
      [
        ['2,5', '2.5'],
        ['2.5', '2.5'],
        [',5', '0.5'],
        ['2,', '2'],
        ['0.125', '0.125'],
        ['0,125', '0.125'],
        ['1234.567', '1234.567'],
        ['1.234,50', '1234.5'],
        ['1,234.50', '1234.5'],
        ['1.234.567', '1234567'],
        ["1'234.50", '1234.5'],
        [' 1\u00a0234,50\u00a0€\n', '1234.5'],
        ['-€12.00', '-12'],
        ['12,- EUR', '12'],
        ['19 %', '19'],
        ['-0,0', '0'],
        ...['', '-', ',', 'abc', '1,2,3', '1.23,4', '2x3', '1e5', '--1'].map((input) => [input, undefined]),
      ],
    );
  }
});

test('the language settles whether 1.234 has a thousands mark', () => {
  assert.equal([readDecimal('1.234', 'de'), readDecimal('1,234', 'de')], ['1234', '1.234']);
  assert.equal([readDecimal('1.234', 'en'), readDecimal('1,234', 'en')], ['1.234', '1234']);
});

test('every formatted number reads back as itself', () => {
  const decimal = fc
    .tuple(fc.integer({ min: -999_999_999, max: 999_999_999 }), fc.integer({ min: 0, max: 6 }))
    .map(([digits, places]) => String(digits / 10 ** places));
  const readsBack = fc.property(decimal, fc.constantFrom('de', 'en'), (value, locale) => {
    assert.is(readDecimal(formatQuantity(value, locale), locale), value);
    assert.is(readDecimal(formatPrice(value, locale), locale), value);
  });
  fc.assert(readsBack, { seed: 1, numRuns: 500 });
});

test('days are read day first, and impossible ones are refused', () => {
  reads(
    (input) => readDay(input, '2026-06-01'),
    [
      ...['24.12.26', '24.12.', '24.12', ' 24. 12. 2026', '24/12/2026', '2026-12-24', '241226'].map(
        (input) => [input, '2026-12-24'],
      ),
      ['1.2.98', '1998-02-01'],
      ...['29.2.26', '12/24/2026', '24.12.202', 'morgen', ''].map((input) => [input, undefined]),
    ],
  );
});

test('a day with no year completes to the side on which its field expects it', () => {
  for (const [input, today, expected, day] of [
    ['29.12.', '2027-01-02', 'past', '2026-12-29'],
    ['15.3.', '2027-01-02', 'past', '2026-03-15'],
    ['3.1.', '2027-01-02', 'past', '2027-01-03'],
    ['2.1.', '2026-12-30', 'past', '2027-01-02'],
    ['29.12.', '2027-01-02', 'planned', '2026-12-29'],
    ['15.8.', '2027-01-02', 'planned', '2027-08-15'],
    ['5.1.', '2026-12-20', 'planned', '2027-01-05'],
    ['15.12.', '2027-01-02', 'future', '2027-12-15'],
    ['29.2.', '2027-11-02', 'future', '2028-02-29'],
    ['5.1.', '2027-01-02', { from: '2026-12-29' }, '2027-01-05'],
    ['31.12.', '2027-06-02', { from: '2027-01-01' }, '2027-12-31'],
    ['9.6.', '2027-06-02', { from: '2027-06-10' }, '2027-06-09'],
    ['5.1.', '2026-12-20', { from: '' }, '2027-01-05'],
    ['29.12.27', '2027-01-02', 'past', '2027-12-29'],
  ])
    assert.is(readDay(input, today, expected), day, `${input} on ${today}`);
});

test('times are read with or without a mark', () => {
  reads(readTime, [
    ...['830', '0830', '8:30', '8.30', '8,30 Uhr'].map((input) => [input, '08:30']),
    ['8', '08:00'],
    ['130', '01:30'],
    ['2:30 pm', '14:30'],
    ['12am', '00:00'],
    ...['24', '8:60', '8,5', '13pm', ''].map((input) => [input, undefined]),
  ]);
});

test('a day belongs to the time zone', () => {
  assert.is(dayOf('2026-12-24T23:30:00Z', BERLIN), '2026-12-25');
  assert.is(timeOf('2026-12-24T23:30:00Z', BERLIN), '00:30');
  assert.is(addDays('2028-02-28', 2), '2028-03-01');
});

test('a time is found on the days when the clocks change', () => {
  assert.is(instantAt('2026-03-29', '01:30', BERLIN), '2026-03-29T00:30:00.000Z');
  assert.is(instantAt('2026-03-29', '02:30', BERLIN), '2026-03-29T01:30:00.000Z');
  assert.is(instantAt('2026-03-29', '08:00', BERLIN), '2026-03-29T06:00:00.000Z');
  assert.is(instantAt('2026-10-25', '02:30', BERLIN), '2026-10-25T00:30:00.000Z');
  assert.is(instantAt('2026-10-25', '08:00', BERLIN), '2026-10-25T07:00:00.000Z');
  assert.is(instantAt('2026-03-08', '03:00', 'America/New_York'), '2026-03-08T07:00:00.000Z');
});

test('output follows the language', () => {
  assert.is(formatDay('2026-12-24', 'de', 'long'), 'Donnerstag, 24. Dezember 2026');
  assert.is(formatDateTime('2026-12-24T07:05:00Z', 'de', BERLIN), '24.12.2026, 08:05');
  assert.is(formatDateTime('2026-12-24T07:05:00Z', 'en', BERLIN), '24/12/2026, 08:05');
  assert.is(formatCents(123_450, 'de'), '1.234,50\u00a0€');
  assert.is(formatCents(-5, 'en'), '-€0.05');
  assert.is(formatQuantity('2.5', 'de', 'm'), '2,5 m');
});

test('a duration is rounded to the minute and carries into the hour', () => {
  assert.equal([65 * 60_000, 3_590_000, -60_000].map(formatDuration), ['1:05 h', '1:00 h', '-0:01 h']);
});

test('an address leaves out its empty lines', () => {
  assert.equal(addressLines({ street: '', postalCode: '', city: 'Kiel' }), ['Kiel']);
  assert.equal(addressLines(null), []);
});

test('every moment around a change of the clocks reads as the zone shows it', () => {
  for (const timeZone of ['Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu']) {
    const clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
    for (let moment = Date.parse('2026-03-27'); moment < Date.parse('2026-04-08'); moment += 25 * 60_000) {
      assert.is(`${dayOf(moment, timeZone)} ${timeOf(moment, timeZone)}`, clock.format(moment));
    }
  }
});

test.run();
