import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@kladde/shared/base/time-units';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createWriteIds } from './write-ids';

const target = { method: 'POST', url: '/reports/1/send' };
const letter = { to: 'kim@example.test' };
let minutes;
let ids;

test.before.each(() => {
  minutes = 0;
  ids = createWriteIds(randomUUID, () => minutes * MINUTE_MS);
});

test('a repeat keeps its id until it has succeeded, whatever version it has seen since', () => {
  const first = ids.idFor(target, { ...letter, baseVersion: 1 });
  for (minutes of [4, 8]) assert.is(ids.idFor(target, { ...letter, baseVersion: 2 }), first);
  ids.confirm(first);
  assert.is.not(ids.idFor(target, letter), first);
});

test('another body or target is another write', () => {
  const all = [
    ids.idFor(target, letter),
    ids.idFor(target, { to: 'jo@example.test' }),
    ids.idFor({ ...target, url: '/reports/2/send' }, { to: 'jo@example.test' }),
  ];
  assert.is(new Set(all).size, 3);
});

test('the same request is meant anew after five minutes, unless its dialog has stayed open', () => {
  const bare = ids.idFor(target, letter);
  minutes = 5;
  const opening = Symbol();
  const first = ids.idFor(target, letter, opening);
  assert.is.not(first, bare);
  minutes = 60;
  assert.is(ids.idFor(target, letter, opening), first);
  minutes = 120;
  assert.is.not(ids.idFor(target, letter, Symbol()), first);
});

test.run();
