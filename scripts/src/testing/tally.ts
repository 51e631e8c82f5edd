import { stripVTControlCharacters } from 'node:util';
import { eventsIn, type TestEvent, withoutEvents } from './events';

export interface Tally {
  readonly passed: number;
  readonly failed: number;
  /** A test that ended without an assertion is among them. */
  readonly skipped: number;
  /** A line for each skipped test whose name is known. */
  readonly skips: readonly string[];
}

const SUMMARY = /Total:\s+(\d+)\s+Passed:\s+(\d+)\s+Skipped:\s+(\d+)\s+Duration:.*\n\n/;
/** A failure's name, and the line after it. */
const FAILURE = /^ +FAIL .*\n.*/gm;

export function hasSummary(output: string): boolean {
  return SUMMARY.test(stripVTControlCharacters(output));
}

/**
 * Reads uvu's summary, or the events of a file that did not come to it. A file that crashed, hung or has no
 * test counts as one more failure, whatever it printed.
 */
export function tally(output: string, finished: boolean): Tally {
  const events = eventsIn(output);
  const named = (wanted: TestEvent['kind']): string[] =>
    events.filter(({ kind }) => kind === wanted).map(({ name }) => `"${name}"`);
  const idle = named('assertedNothing').map((name) => `${name} asserted nothing`);
  const skips = [...named('skipped'), ...idle];

  const summary = SUMMARY.exec(stripVTControlCharacters(output));
  if (!summary)
    return {
      passed: named('passed').length,
      failed: named('failed').length + 1,
      skipped: skips.length,
      skips,
    };
  const [, total = 0, ended = 0, left = 0] = summary.map(Number);
  const failed = Math.max(total - ended, finished && total + left > 0 ? 0 : 1);
  return { passed: ended - idle.length, failed, skipped: left + idle.length, skips };
}

/** The output for a person, with the failures that uvu has not printed, and the test that was cut short. */
export function readable(output: string, finished: boolean): string {
  const events = eventsIn(output);
  const failures = events.flatMap((event) =>
    event.kind === 'hookFailed' || (event.kind === 'failed' && !finished)
      ? `   FAIL  "${event.name}"\n    ${event.message}\n`
      : [],
  );
  const last = events.at(-1);
  if (last?.kind === 'started' && !finished)
    failures.push(`   FAIL  "${last.name}"\n    It did not finish.\n`);
  return [withoutEvents(output), ...failures].join('\n');
}

/** The first failure of a file is often the cause of the others. */
export function firstFailure(output: string): string | undefined {
  return stripVTControlCharacters(output).match(FAILURE)?.[0];
}
