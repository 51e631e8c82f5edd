import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { keptUntil, mustBeKept } from './retention';

test('a period runs from the end of the German calendar year', () => {
  assert.is(keptUntil(8, '2025-01-01'), '2033-12-31');
  assert.is(keptUntil(6, '2025-12-31T22:59:00.000Z'), '2031-12-31');
  assert.is(keptUntil(6, '2025-12-31T23:00:00.000Z'), '2032-12-31');
  assert.ok(mustBeKept(6, '2025-06-01', '2031-12-31T12:00:00.000Z'));
  assert.not(mustBeKept(6, '2025-06-01', '2032-01-01T12:00:00.000Z'));
});

test.run();
