import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { overlapping } from './durations';

const LAST_MINUTE = 40;
const at = (minute: number) => new Date(Date.UTC(2026, 2, 2, 8, minute)).toISOString();

test('a stretch overlaps exactly if another has one of its minutes', () => {
  const stretch = fc.tuple(fc.nat(30), fc.option(fc.nat(8))).map(([start, length]) => ({
    userId: 'timo',
    kind: 'work' as const,
    startedAt: at(start),
    endedAt: length === null ? null : at(start + length),
    minutes: Array.from({ length: length ?? LAST_MINUTE - start }, (_, offset) => start + offset),
  }));
  const holds = fc.property(fc.array(stretch, { maxLength: 7 }), (stretches) => {
    const found = overlapping(stretches);
    for (const one of stretches) {
      const taken = stretches.filter((other) => other !== one).flatMap(({ minutes }) => minutes);
      assert.is(
        found.has(one),
        one.minutes.some((minute) => taken.includes(minute)),
      );
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test.run();
