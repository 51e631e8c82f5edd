import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { firstFailure, hasSummary, tally } from './tally';

const summary = (total, passed, skipped = 0) =>
  `\n  Total:     ${total}\u001b[32m\n  Passed:    ${passed}\u001b[39m\n  Skipped:   ${skipped}\n  Duration:  1.20ms\n\n`;
const counts = (output, finished) => {
  const { passed, failed, skipped } = tally(output, finished);
  return { passed, failed, ...(skipped > 0 && { skipped }) };
};

test('a file whose tests are all skipped has not failed', () => {
  assert.equal(counts(summary(0, 0, 2), true), { passed: 0, failed: 0, skipped: 2 });
});

test('a file counts the tests that passed and those that did not', () => {
  assert.equal(counts(summary(3, 3), true), { passed: 3, failed: 0 });
  assert.equal(counts(summary(5, 3), true), { passed: 3, failed: 2 });
});

test('a file that crashes, is stopped or has no test counts as one failure', () => {
  assert.equal(counts('SyntaxError', false), { passed: 0, failed: 1 });
  assert.equal(counts(summary(2, 2), false), { passed: 2, failed: 1 });
  assert.equal(counts(summary(0, 0), true), { passed: 0, failed: 1 });
});

test('a summary counts only once all of it has arrived', () => {
  assert.ok(hasSummary(summary(12, 12)));
  assert.not(hasSummary(summary(12, 12).slice(0, -1)));
});

test('the first failure is given with its message', () => {
  const output = '✘ ✘\n\n   FAIL  "one"\n    Too late\n    at here\n\n   FAIL  "two"\n    Too soon\n';
  assert.is(firstFailure(output), '   FAIL  "one"\n    Too late');
});

test.run();
