import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createSorter } from './sort-rows';

const sorted = (keys, descending = false) => createSorter('de')(keys, (key) => key, descending);

test('texts sort as people expect, with umlauts and numbers in them', () => {
  assert.equal(sorted(['Zander', 'A-10', 'Ötker', 'A-9', 'meier']), [
    'A-9',
    'A-10',
    'meier',
    'Ötker',
    'Zander',
  ]);
});

test('rows with no key come last in both directions, and zero is a key', () => {
  assert.equal(sorted([null, 2.5, 0, -3]), [-3, 0, 2.5, null]);
  assert.equal(sorted([null, 2.5, 0, -3], true), [2.5, 0, -3, null]);
});

test('a list that keeps changing is sorted as a new one would be, and equal keys keep their order', () => {
  const key = fc.option(fc.stringMatching(/^[aäAB01-]{0,5}$/));
  const lists = fc.array(fc.tuple(fc.array(key, { maxLength: 600, size: 'max' }), fc.boolean()));
  const { compare } = new Intl.Collator('de', { numeric: true });
  const property = fc.property(lists, (lists) => {
    const sort = createSorter('de');
    for (const [keys, descending] of lists) {
      const rows = keys.map((key, index) => ({ key, index }));
      const byKey = (a, b) => compare(a.key, b.key) || Number(a.key > b.key) - Number(a.key < b.key);
      const keyed = rows.filter(({ key }) => key).sort((a, b) => (descending ? byKey(b, a) : byKey(a, b)));
      assert.equal(
        sort(rows, ({ key }) => key, descending),
        [...keyed, ...rows.filter(({ key }) => !key)],
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a changed row that keeps its key is shown in place of the old one', () => {
  const sort = createSorter('de');
  const titles = (rows, descending) => sort(rows, ([key]) => key, descending).map(([, title]) => title);
  const heating = ['A-1', 'Heizung'];
  assert.equal(titles([['A-2', 'Bad'], heating], false), ['Heizung', 'Bad']);
  assert.equal(titles([['A-2', 'Dusche'], heating], false), ['Heizung', 'Dusche']);
  assert.equal(titles([['A-2', 'Dusche'], heating], true), ['Dusche', 'Heizung']);
});

test.run();
