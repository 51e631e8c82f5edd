import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mergeEarly } from './merge-early';

const edit = { a: { from: 'x', to: 'y' } };

test('an early replay changes a field that holds what its editor saw', () => {
  assert.equal(mergeEarly({ a: 'x' }, edit, { stale: true }), { a: 'y' });
});

test('an early replay collides with a field that already holds the new value', () => {
  assert.throws(
    () => mergeEarly({ a: 'y' }, edit, { stale: true }),
    ({ fields }) => assert.equal(fields, [{ field: 'a', base: 'x', mine: 'y', theirs: 'y' }]) ?? true,
  );
});

test.run();
