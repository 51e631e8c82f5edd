import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { searchAmong } from './option';

const search = searchAmong([
  { value: 'bakery', label: 'Bäckerei Müller', detail: 'Hauptstraße 1, Kiel' },
  { value: 'person', label: 'Mueller, Anna', detail: 'Am Markt 2, Plön' },
]);
const found = (query) => search(query).map((option) => option.value);

test('every spelling of an umlaut finds the same options, those that begin with it first', () => {
  for (const query of ['müller', 'MUELLER', 'muller']) assert.equal(found(query), ['person', 'bakery']);
});

test('every word must occur, in the label or the detail', () => {
  assert.equal(found(' hauptstrasse  müll '), ['bakery']);
  assert.equal(found('anna kiel'), []);
  assert.equal(found(''), ['bakery', 'person']);
});

test.run();
