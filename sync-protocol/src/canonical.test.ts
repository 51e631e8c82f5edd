import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { canonical, changedFields, isSame } from './canonical';

const seeded = { seed: 1, numRuns: 200 };

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (value === null || typeof value !== 'object') return value;
  const fields = Object.entries(value).map(([name, field]) => [name, reversed(field)]);
  return Object.fromEntries(fields.reverse());
}

test('keys are sorted and empty fields left out at every depth, while a list keeps its gaps', () => {
  const value = { b: [{ y: null, x: 1 }, null, undefined], a: 'ü"', c: undefined };
  assert.is(canonical(value), '{"a":"ü\\"","b":[{"x":1},null,null]}');
});

test('the order of keys makes no difference, and the text reads back as the same value', () => {
  const holds = fc.property(fc.jsonValue(), (value) => {
    assert.is(canonical(reversed(value)), canonical(value));
    assert.ok(isSame(JSON.parse(canonical(value)), value));
  });
  fc.assert(holds, seeded);
});

test('null is the same as missing, and as nothing else', () => {
  assert.ok(isSame(null, undefined));
  assert.ok(isSame({ city: null }, {}));
  for (const other of [0, '', false, [], {}]) assert.not.ok(isSame(null, other), JSON.stringify(other));
  assert.not.ok(isSame(1, '1'));
  assert.not.ok(isSame([1, 2], [2, 1]));
});

test('the changed fields include those that came and went, and never the version', () => {
  const before = { version: 1, same: { a: 1 }, edited: 'a', gone: 1, empty: null };
  const after = { version: 2, same: { a: 1 }, edited: 'b', added: 1 };
  assert.equal(changedFields(before, after), ['edited', 'gone', 'added']);
  assert.equal(changedFields(undefined, after), ['same', 'edited', 'added']);
});

test('two values are the same exactly if their canonical JSON is', () => {
  const key = fc.constantFrom('a', 'b', 'constructor');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, undefined, 0, '', false),
      fc.array(tie('value'), { maxLength: 1 }),
      fc.dictionary(key, tie('value'), { maxKeys: 2 }),
    ),
  }));
  const agrees = fc.property(value, value, (a, b) => assert.is(isSame(a, b), canonical(a) === canonical(b)));
  fc.assert(agrees, { seed: 1, numRuns: 3000 });
});

test.run();
