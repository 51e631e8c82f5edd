import { setImmediate } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FairQueue } from './fair-queue';

test('a key takes at most half of the places that others have left', async () => {
  const queue = new FairQueue(9);
  const held = { a: 0, b: 0, c: 0, d: 0 };
  for (const key of Object.keys(held)) {
    for (let count = 0; count < 10; count++) void queue.take(key).then(() => held[key]++);
  }
  await setImmediate();
  assert.equal(held, { a: 5, b: 2, c: 1, d: 1 });
  assert.is(queue.waiting, 31);
});

test('keys that wait are served in rotation, each in its own order', async () => {
  const queue = new FairQueue(1);
  const served = [];
  await Promise.all(
    ['a1', 'a2', 'a3', 'b1', 'b2', 'c1'].map((name) => queue.run(name[0], async () => served.push(name))),
  );
  assert.equal(served, ['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('a wait that is given up takes no place', async () => {
  const queue = new FairQueue(1);
  const free = await queue.take('a');
  const leaving = new AbortController();
  const waiting = queue.take('b', leaving.signal).catch((reason) => reason);
  leaving.abort('gone');
  assert.is(await waiting, 'gone');
  free();
  assert.is(await queue.run('c', async () => queue.waiting), 0);
});

test.run();
