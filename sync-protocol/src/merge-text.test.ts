import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mergeText } from './merge-text';

/** Paragraphs are written with a space between them here. */
const merged = (...texts) =>
  mergeText(...texts.map((text) => text.replaceAll(' ', '\n')))?.replaceAll('\n', ' ');

test('edits of different paragraphs merge, also of neighbouring ones', () => {
  assert.is(merged('a b c', 'A b c', 'a B c'), 'A B c');
  assert.is(merged('a b', 'a B', 'a b new'), 'a B new');
  assert.is(merged('a b', 'a new b', 'a B'), 'a new B');
  assert.is(merged('a  b  c', 'b  c', 'a  b  C'), 'b  C');
  assert.is(mergeText('a\r\nb', 'A\nb', 'a\r\nB'), 'A\nB');
});

test('a person chooses between two edits of one paragraph, and two additions at one place', () => {
  assert.is(merged('a', 'mine', 'theirs'), undefined);
  assert.is(merged('a b c', 'a c', 'a B c'), undefined);
  assert.is(merged('a b', 'a b mine', 'a b theirs'), undefined);
  assert.is(merged('a b', 'a', 'b'), undefined);
});

test('a paragraph that both have added is never doubled', () => {
  assert.is(merged('a b c', 'a new b c', 'a new b C'), 'a new b C');
  assert.is(merged('a b', 'a b new', 'a B new'), undefined);
});

test('texts beyond the limits are left to a person', () => {
  const long = 'x'.repeat(10_001);
  assert.is(merged('a b', `${long} b`, `a y${long}`), undefined);
  const many = Array.from({ length: 501 }, (_, index) => index).join(' ');
  assert.is(merged(many, `first ${many}`, `${many} last`), undefined);
});

test('a merge holds each added paragraph once, none that was removed, and is the same from either side', () => {
  const edits = fc.array(fc.constantFrom('keep', 'keep', 'keep', 'change', 'remove', 'add'), {
    minLength: 6,
    maxLength: 6,
  });
  const apply = (steps, who) =>
    steps.flatMap(
      (step, at) => ({ keep: [`p${at}`], change: [who + at], remove: [], add: [`p${at}`, who + at] })[step],
    );
  const base = ['p0', 'p1', 'p2', 'p3', 'p4', 'p5'];
  fc.assert(
    fc.property(edits, edits, (mySteps, theirSteps) => {
      const [mine, theirs] = [apply(mySteps, 'm'), apply(theirSteps, 't')];
      fc.pre(mine.length > 0 && theirs.length > 0);
      const [a, b, c] = [base, mine, theirs].map((text) => text.join(' '));
      const result = merged(a, b, c);
      assert.is(merged(a, c, b), result);
      if (result === undefined) return;
      const kept = base.filter((text) => mine.includes(text) && theirs.includes(text));
      const added = [...mine, ...theirs].filter((text) => !base.includes(text));
      assert.equal(result.split(' ').sort(), [...kept, ...added].sort());
    }),
    { seed: 18, numRuns: 500 },
  );
});

test.run();
