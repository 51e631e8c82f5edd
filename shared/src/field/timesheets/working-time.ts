import { dayOf } from '../../base/language/zoned';
import { HOUR_MS, MINUTE_MS } from '../../base/time-units';
import { lengthOf, type Stretch } from '../time/durations';

/** § 4 ArbZG: a shorter break is no pause. */
export const SHORTEST_PAUSE_MS = 15 * MINUTE_MS;
const LONGEST_DAY = 10 * HOUR_MS;
export const LONGEST_STRETCH = 6 * HOUR_MS;
const SHORTEST_REST = 11 * HOUR_MS;
/** Past midnight, a break this long is the night's rest and no longer a pause. The law gives no figure. */
const NIGHT_BREAK = 2 * HOUR_MS;

export const hintKinds = ['longDay', 'longStretch', 'shortPause', 'shortRest'] as const;

export interface Hint {
  readonly kind: (typeof hintKinds)[number];
  /** The day on which the shift began. */
  readonly day: string;
  readonly actualMs: number;
  readonly limitMs: number;
}

/** In milliseconds since 1970. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

/** One working day, which may run past midnight. */
export interface Shift extends Interval {
  readonly day: string;
  /** The time worked or travelled, in order, with every minute once. */
  readonly blocks: readonly Interval[];
}

export function intervalOf(stretch: Stretch, now: string): Interval {
  const start = Date.parse(stretch.startedAt);
  return { start, end: start + lengthOf(stretch, now) };
}

/** Joins the intervals that overlap or touch, and those that are less than `bridgeMs` apart. */
export function mergeIntervals(intervals: readonly Interval[], bridgeMs = 1): Interval[] {
  const result: Interval[] = [];
  for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
    if (end <= start) continue;
    const last = result.at(-1);
    if (!last || start - last.end >= bridgeMs) result.push({ start, end });
    else result[result.length - 1] = { start: last.start, end: Math.max(last.end, end) };
  }
  return result;
}

function sumOf(intervals: readonly Interval[]): number {
  return intervals.reduce((sum, { start, end }) => sum + end - start, 0);
}

/** One person's shifts. Travel counts as working time. */
export function shiftsOf(stretches: readonly Stretch[], now: string, timeZone: string): Shift[] {
  const working = stretches.filter(({ kind }) => kind !== 'pause').map((stretch) => intervalOf(stretch, now));
  const shifts: Shift[] = [];
  for (const block of mergeIntervals(working)) {
    const day = dayOf(block.start, timeZone);
    const last = shifts.at(-1);
    if (last && block.start - last.end < (day === last.day ? SHORTEST_REST : NIGHT_BREAK)) {
      shifts[shifts.length - 1] = { ...last, end: block.end, blocks: [...last.blocks, block] };
    } else {
      shifts.push({ ...block, day, blocks: [block] });
    }
  }
  return shifts;
}

/** Timesheets show minutes, so seconds must not tip a limit. */
function toMinute(milliseconds: number): number {
  return Math.round(milliseconds / MINUTE_MS) * MINUTE_MS;
}

/** The least that is shown as 15 minutes. */
const COUNTS_AS_PAUSE = SHORTEST_PAUSE_MS - MINUTE_MS / 2;

function pauseDue(workedMs: number): number {
  if (workedMs > 9 * HOUR_MS) return 45 * MINUTE_MS;
  return workedMs > 6 * HOUR_MS ? 30 * MINUTE_MS : 0;
}

function hintsOfShift({ day, start, end, blocks }: Shift, previous: Shift | undefined): Hint[] {
  const runs = mergeIntervals(blocks, COUNTS_AS_PAUSE);
  const workedIn = (run: Interval): number =>
    sumOf(blocks.filter((block) => block.start >= run.start && block.end <= run.end));
  const worked = toMinute(sumOf(blocks));
  const stretch = toMinute(Math.max(...runs.map(workedIn)));
  const paused = toMinute(end - start - sumOf(runs));
  const rested = previous ? toMinute(start - previous.end) : SHORTEST_REST;

  const hints: Hint[] = [];
  const add = (kind: Hint['kind'], actualMs: number, limitMs: number): number =>
    hints.push({ kind, day, actualMs, limitMs });
  if (worked > LONGEST_DAY) add('longDay', worked, LONGEST_DAY);
  if (stretch > LONGEST_STRETCH) add('longStretch', stretch, LONGEST_STRETCH);
  if (paused < pauseDue(worked)) add('shortPause', paused, pauseDue(worked));
  if (rested < SHORTEST_REST) add('shortRest', rested, SHORTEST_REST);
  return hints;
}

/** Where one person's shifts pass what §§ 3–5 of the Working Time Act (ArbZG) allow for adults. */
export function hintsOf(shifts: readonly Shift[]): Hint[] {
  return shifts.flatMap((shift, index) => hintsOfShift(shift, shifts[index - 1]));
}
