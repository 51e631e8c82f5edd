import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { changesBetween, changesOf, mergeChanges } from './merge';
import { Collision } from './refusal';

const seeded = { seed: 1, numRuns: 300 };
const current = { stale: false };
const stale = { stale: true };
const value = fc.constantFrom(null, 'x', 'y');
const row = fc.record({ a: value, b: value, c: value });

/** The patch, or the fields that collide. */
function outcome(...call: Parameters<typeof mergeChanges>) {
  try {
    return mergeChanges(...call);
  } catch (error) {
    if (error instanceof Collision) return error.fields;
    throw error;
  }
}

test('an edit of a row that nobody else has touched leads to what was entered', () => {
  const holds = fc.property(row, row, (seen, entered) => {
    assert.equal({ ...seen, ...mergeChanges(seen, changesBetween(seen, entered), current) }, { ...entered });
  });
  fc.assert(holds, seeded);
});

test('two edits both hold, unless they give one field different values', () => {
  const holds = fc.property(row, row, row, (base, mine, theirs) => {
    const fields = Object.keys(base);
    const atOdds = fields.filter((field) => new Set([base[field], mine[field], theirs[field]]).size === 3);
    const result = outcome(theirs, changesBetween(base, mine), stale);
    if (atOdds.length > 0) {
      const told = (field) => ({ field, base: base[field], mine: mine[field], theirs: theirs[field] });
      return assert.equal(result, atOdds.map(told));
    }
    const both = fields.map((field) => [field, mine[field] === base[field] ? theirs[field] : mine[field]]);
    assert.equal({ ...theirs, ...result }, Object.fromEntries(both));
  });
  fc.assert(holds, seeded);
});

test('an edit that does not say what it saw holds on the current version alone', () => {
  assert.equal(outcome({ a: 'x' }, { a: { to: 'y' } }, current), { a: 'y' });
  assert.equal(outcome({ a: 'y' }, { a: { to: 'y' } }, stale), [
    { field: 'a', base: null, mine: 'y', theirs: 'y' },
  ]);
});

test('a field that already holds the new value is done', () => {
  const edit = { a: { from: 'x', to: 'y' } };
  assert.equal(outcome({ a: 'y' }, edit, stale), {});
});

test('lists of ids are sets, and an empty field is the same however it is spelt', () => {
  const edit = {
    ids: { from: ['b', 'a', 'a'], to: [] },
    text: { from: '', to: 'x' },
    none: { from: null, to: ['a'] },
  };
  assert.equal(outcome({ ids: ['a', 'b'], text: null, none: [] }, edit, stale), {
    ids: [],
    text: 'x',
    none: ['a'],
  });
});

test('a cleared field is a change, and one that was not entered is none', () => {
  assert.equal(changesBetween({ a: 'x', b: 'x' }, { a: null, b: undefined }), { a: { from: 'x', to: null } });
});

test('both sides of a change are parsed, and a field that cannot be edited is refused', () => {
  const schema = changesOf({ name: v.pipe(v.string(), v.trim()) });
  assert.equal(v.parse(schema, { name: { from: ' a', to: 'b ' } }), { name: { from: 'a', to: 'b' } });
  assert.ok(v.is(schema, { name: { from: null, to: 'b' } }));
  assert.not.ok(v.is(schema, { name: { from: 'a', to: null } }));
  assert.not.ok(v.is(schema, { number: { from: 'a', to: 'b' } }));
});

test.run();
