import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readCells, readPastedPositions } from './paste';

const read = (...lines) => readPastedPositions(`${lines.join('\r\n').replaceAll('|', '\t')}\r\n`);
const brief = (...lines) =>
  read(...lines).map(({ position: p }) => [p.description, p.quantity, p.unit, p.unitPrice].join('|'));

test('quoted cells keep their line breaks and quotes, and an inch mark is text', () => {
  assert.equal(readCells('"a\n""b"""\tHahn 1/2"\r\n"Eco" Ventil\t\r\n'), [
    ['a\n"b"', 'Hahn 1/2"'],
    ['"Eco" Ventil', ''],
  ]);
});

test('a header names the columns in any order, and titles and sums are told from positions', () => {
  const rows = read(
    'Pos.|Menge|ME|Bezeichnung|EP (€)|MwSt.|Gesamt',
    '1|||Bad|||',
    '1.1|2,5|m|Rohr|1.234,50 €|7 %|3.086,25',
    '|||Summe|||3.086,25',
  );
  assert.equal(
    rows.map(({ position: p }) => [p.kind, p.description, p.quantity, p.unitPrice, p.vatPercent]),
    [
      ['title', 'Bad', '0', null, '19'],
      ['service', 'Rohr', '2.5', '1234.5', '7'],
    ],
  );
});

test('“psch” in place of a quantity is one lump sum', () => {
  const [{ position, unread }] = read('Text|Menge|Einheit|EP', 'Anfahrt|psch.||45,00');
  assert.equal([position.quantity, position.unit, position.unitPrice, unread], ['1', 'psch.', '45', {}]);
});

test('without a header the usual layouts are recognised', () => {
  for (const line of [
    'Rohr|2,5|m|12,90',
    '2.5|m|Rohr|12.90',
    '1|Rohr|2,5|m|12,90|32,25',
    '1|2,5|m|Rohr|12,9',
    '4711023|Rohr|2.5|m|€12.90',
  ]) {
    assert.equal(brief(line), ['Rohr|2.5|m|12.9'], line);
  }
  assert.equal(brief('Rohr|2|12,90'), ['Rohr|2||12.9']);
  assert.equal(brief('Rohr', 'Bogen'), ['Rohr|1||', 'Bogen|1||']);
});

test('a number with two readings follows the other cells, and is marked if they do not tell', () => {
  assert.equal(brief('Kabel|1.200|m|0,85'), ['Kabel|1200|m|0.85']);
  assert.equal(brief('Cable|1,200|m|0.85'), ['Cable|1200|m|0.85']);
  assert.equal(read('Kabel|1.200|m|2')[0].unread, { quantity: '1.200' });
});

test('cells that cannot be read are marked as they came', () => {
  assert.equal(
    read('Item|Qty|Unit|Price|VAT', 'Pipe|about 3|m|on request|190', 'Bend||pc|2|').map(
      ({ unread }) => unread,
    ),
    [{ quantity: 'about 3', unitPrice: 'on request', vatPercent: '190' }, { quantity: '' }],
  );
});

test.run();
