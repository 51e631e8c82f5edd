import { cancellationOf, correctionOf, creditOf } from '@kladde/shared/billing/content/follow-ups';
import { accountOf } from '@kladde/shared/billing/datev/accounts';
import { datevFile } from '@kladde/shared/billing/datev/file';
import { documentPostings } from '@kladde/shared/billing/datev/postings';
import { documentRows } from '@kladde/shared/billing/datev/rows';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { buyer, cases, final, invoice } from './cases';

const settings = {
  chart: 'SKR03',
  consultantNumber: 29_098,
  clientNumber: 55_003,
  firstMonth: 1,
  accountLength: 4,
  serviceDates: true,
};
const NOW = '2026-04-01T08:30:00.000Z';

/** Those of the last document. */
function rowsOf(history, changes = {}) {
  const postings = documentPostings(history, () => false).map((posting) => ({ ...posting, debtor: '10042' }));
  return documentRows(postings, history.at(-1), { ...settings, ...changes });
}
const linesOf = (rows) =>
  Buffer.from(datevFile(rows, settings, NOW).bytes)
    .toString('latin1')
    .split('\r\n');
const fieldsOf = (rows) => linesOf(rows)[2].split(';');
const hundred = (fields = {}, line = {}) =>
  invoice({ number: 'R-1', lines: [{ description: 'Ware', unitPrice: '100', ...line }], ...fields });

test('each VAT case has its accounts in both charts', () => {
  const accounts = (category, percent = '0', region = 'third') =>
    ['revenue', 'instalment']
      .flatMap((side) =>
        ['SKR03', 'SKR04'].map((chart) => accountOf({ category, percent, side }, region, chart)),
      )
      .join(' ');
  assert.is(accounts('standard', '19'), '8400 4400 1718 3272');
  assert.is(accounts('standard', '7'), '8300 4300 1711 3260');
  assert.is(accounts('zero'), '8290 4290 1714 3264');
  assert.is(accounts('reverse_charge'), '8337 4337 1710 3250');
  assert.is(accounts('small_business'), '8192 4184 1710 3250');
  assert.is(accounts('pass_through'), '1590 1370 1710 3250');
  assert.is(accounts('export'), '8120 4120 1710 3250');
  assert.is(accounts('intra_community'), '8125 4125 1710 3250');
  assert.is(accounts('reverse_charge_abroad'), '8336 4336 1710 3250');
  assert.is(accounts('not_taxable'), '8338 4338 1710 3250');
  assert.is(accounts('not_taxable', '0', 'eu'), '8339 4339 1710 3250');
  assert.is(rowsOf([hundred()], { accountLength: 6 })[0].account, '840000');
});

test('revenue from another EU state names the VAT ID of the customer', () => {
  const austrian = { buyer: { ...buyer, vatId: 'ATU 1358 5627' } };
  const column = (taxCategory) => fieldsOf(rowsOf([hundred(austrian, { taxCategory })]))[39];
  assert.equal(['intra_community', 'reverse_charge_abroad', 'standard'].map(column), [
    '"ATU13585627"',
    '"ATU13585627"',
    '',
  ]);
});

test('the service date decides the VAT period, apart from that of a credit note', () => {
  const billed = hundred({ issuedOn: '2026-03-02', servicePeriod: { from: '2026-02-20', to: '2026-02-27' } });
  const followUp = { number: 'R-2', issuedOn: '2026-03-30' };
  const dates = (history, changes) => fieldsOf(rowsOf(history, changes)).slice(114, 116);
  assert.equal(dates([billed]), ['27022026', '27022026']);
  assert.equal(dates([billed, cancellationOf(billed, followUp)]), ['27022026', '27022026']);
  assert.equal(dates([billed, creditOf(billed, followUp, billed.lines)]), ['27022026', '30032026']);
  assert.equal(dates([billed], { serviceDates: false }), ['', '']);
});

test('a credit note and its cancellation belong to the open item, and move with it to a new number', () => {
  const on = (number) => ({ number, issuedOn: '2026-03-30' });
  const billed = hundred();
  const credit = creditOf(billed, on('R-2'), hundred({}, { unitPrice: '10' }).lines);
  const corrected = correctionOf(billed, on('X-1'));
  const history = [
    billed,
    credit,
    corrected,
    cancellationOf(credit, on('R-3')),
    cancellationOf(corrected, on('R-4')),
  ];
  const booked = history.map((_, index) =>
    rowsOf(history.slice(0, index + 1)).map(
      ({ openItem, account, cents }) => `${openItem} ${account} ${cents}`,
    ),
  );
  assert.equal(booked, [
    ['R-1 8400 11900'],
    ['R-1 8400 -1190'],
    ['R-1 8400 -10710', 'X-1 8400 10710'],
    ['X-1 8400 1190'],
    ['X-1 8400 -11900'],
  ]);
});

test('the file has the head, the columns and the encoding of EXTF 700', () => {
  const odd = invoice({ number: 'RE 7.1', buyer: { ...buyer, name: 'Łoś "Müller"\nЖ' } });
  const rows = [...rowsOf([odd]), ...rowsOf([final, cases.cancellation])];
  const [head, columns, row, reversal] = linesOf(rows);
  assert.is(datevFile(rows, settings, NOW).name, 'EXTF_Buchungsstapel_20260320_20260323.csv');
  assert.match(
    head,
    /^"EXTF";700;21;"Buchungsstapel";13;20260401083000000;.*;29098;55003;20260101;4;20260320;20260323;/,
  );
  assert.equal(
    [head, columns, row].map((line) => line.split(';').length),
    [31, 125, 125],
  );
  assert.match(row, '1162,86;"S";"EUR";;;;10042;8400;;2003;"RE-7-1";;;"Rechnung RE 7.1 Los ""Müller"" ?";');
  assert.equal([row.split(';')[113], row.split(';')[116]], ['0', '19042026']);
  assert.match(reversal, '1127,97;"H";"EUR";;;;10042;8400;;2303;"RE-2026-0031";');
});

test('what DATEV would reject is refused with its cause', () => {
  assert.throws(() => linesOf([]), /nothing to book/);
  const years = [...rowsOf([hundred()]), ...rowsOf([hundred({ issuedOn: '2027-01-02' })])];
  assert.throws(() => linesOf(years), /one financial year/);
  assert.throws(() => rowsOf([hundred({}, { vatPercent: '16' })]), /16%/);
});

test.run();
