import * as v from 'valibot';
import { addDays, instantAt } from '../../base/language/zoned';
import { Day, Id, Instant } from '../../base/values';
import { type Absence, absenceKinds } from '../../orders/planning/records';
import { TimeEntry } from '../records';
import { durationsOf, overlapping } from '../time/durations';
import {
  hintKinds,
  hintsOf,
  type Interval,
  intervalOf,
  mergeIntervals,
  SHORTEST_PAUSE_MS,
  type Shift,
  shiftsOf,
} from './working-time';

/** Enough to see the shifts that reach into a period, and the rest before its first. */
const MARGIN_DAYS = 2;

const sums = { workMs: v.number(), travelMs: v.number(), pauseMs: v.number() };
export type Sums = Record<keyof typeof sums, number>;

export const SheetDay = v.object({
  day: Day,
  startedAt: v.nullable(Instant),
  endedAt: v.nullable(Instant),
  ...sums,
  absences: v.array(v.picklist(absenceKinds)),
  hints: v.array(
    v.object({ kind: v.picklist(hintKinds), day: Day, actualMs: v.number(), limitMs: v.number() }),
  ),
  /** The entries that have minutes on this day. */
  entryIds: v.array(Id),
});
export type SheetDay = v.InferOutput<typeof SheetDay>;

export const Timesheet = v.object({
  userId: Id,
  ...sums,
  days: v.array(SheetDay),
  /** Here `overlaps` also tells of minutes shared with another order. */
  entries: v.array(TimeEntry),
});
export type Timesheet = v.InferOutput<typeof Timesheet>;

export interface Period {
  readonly days: readonly (Interval & { readonly day: string })[];
  readonly timeZone: string;
  /** A timesheet needs the entries that reach between these instants. */
  readonly since: string;
  readonly until: string;
}

export function periodOf(firstDay: string, lastDay: string, timeZone: string): Period {
  const midnight = (day: string, later = 0): string => instantAt(addDays(day, later), '00:00', timeZone);
  const days = [];
  for (let day = firstDay; day <= lastDay; day = addDays(day, 1)) {
    days.push({ day, start: Date.parse(midnight(day)), end: Date.parse(midnight(day, 1)) });
  }
  return {
    days,
    timeZone,
    since: midnight(firstDay, -MARGIN_DAYS),
    until: midnight(lastDay, 1 + MARGIN_DAYS),
  };
}

export function workedMs({ workMs, travelMs }: Sums): number {
  return workMs + travelMs;
}

function instant(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

function within(part: Interval, whole: Interval): Interval {
  return { start: Math.max(part.start, whole.start), end: Math.min(part.end, whole.end) };
}

/** The gaps inside shifts that nobody recorded as a pause, but that are long enough to be one. */
function gapsIn(shifts: readonly Shift[], recorded: readonly Interval[]): Interval[] {
  const covered = mergeIntervals(recorded, SHORTEST_PAUSE_MS);
  return covered
    .flatMap(({ end }, index) => ({ start: end, end: covered[index + 1]?.start ?? end }))
    .filter((gap) => shifts.some(({ start, end }) => start <= gap.start && gap.end <= end));
}

/** One person's time by calendar day. A minute that they have twice, on whichever orders, counts once. */
export function timesheetOf(
  userId: string,
  records: { readonly entries: readonly TimeEntry[]; readonly absences: readonly Absence[] },
  { days, timeZone, since, until }: Period,
  now: string,
): Timesheet {
  const own = records.entries
    .filter((entry) => entry.userId === userId && entry.startedAt < until && (entry.endedAt ?? until) > since)
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const timed = own.map((entry) => ({ ...intervalOf(entry, now), entry }));
  const shifts = shiftsOf(own, now, timeZone);
  const [hints, gaps] = [hintsOf(shifts), gapsIn(shifts, timed)];
  const absences = records.absences.filter((absence) => absence.userId === userId);

  const sheetDays = days.map((bounds): SheetDay => {
    const { day } = bounds;
    const touching = timed.filter(
      ({ start, end }) => start < bounds.end && (end > bounds.start || start >= bounds.start),
    );
    const parts = [
      ...touching.map((part) => ({ ...within(part, bounds), kind: part.entry.kind })),
      ...gaps.map((gap) => ({ ...within(gap, bounds), kind: 'pause' as const })),
    ]
      .filter(({ start, end }) => end > start)
      .map(({ start, end, kind }) => ({ userId, kind, startedAt: instant(start), endedAt: instant(end) }));
    const { work, travel, pause } = durationsOf(parts, now);
    const working = parts.filter(({ kind }) => kind !== 'pause');
    return {
      day,
      startedAt: working.map(({ startedAt }) => startedAt).sort()[0] ?? null,
      endedAt:
        working
          .map(({ endedAt }) => endedAt)
          .sort()
          .at(-1) ?? null,
      workMs: work,
      travelMs: travel,
      pauseMs: pause,
      absences: absences
        .filter(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay)
        .map(({ kind }) => kind),
      hints: hints.filter((hint) => hint.day === day),
      entryIds: touching.map(({ entry }) => entry.id),
    };
  });

  const total = (field: keyof Sums): number => sheetDays.reduce((sum, day) => sum + day[field], 0);
  const shown = new Set(sheetDays.flatMap(({ entryIds }) => entryIds));
  const shared = overlapping(own);
  return {
    userId,
    workMs: total('workMs'),
    travelMs: total('travelMs'),
    pauseMs: total('pauseMs'),
    days: sheetDays,
    entries: own
      .filter(({ id }) => shown.has(id))
      .map((entry) => ({ ...entry, overlaps: shared.has(entry) })),
  };
}
