import { entryOf } from '@kladde/sync-protocol/maps';
import { DAY_MS } from '../time-units';

const MAX_OFFSETS = 10_000;

/** An ISO 8601 text, or milliseconds since 1970. */
export type Moment = string | number;

const clocks = new Map<string, Intl.DateTimeFormat>();
const offsets = new Map<string, number>();

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      second: '2-digit',
    });
  clocks.set(timeZone, clock);
  return clock;
}

function readClock(moment: Moment, timeZone: string): string {
  const parts = clockIn(timeZone).formatToParts(new Date(moment));
  const { year, month, day, hour, minute, second } = Object.fromEntries(
    parts.map((part) => [part.type, part.value]),
  );
  return `${year}-${month}-${day}T${hour}:${minute}:${second}`;
}

/** How far the zone is ahead of UTC at the start of a UTC day, given by its number since 1970. */
function offsetOn(day: number, timeZone: string): number {
  if (offsets.size > MAX_OFFSETS) offsets.clear();
  const start = day * DAY_MS;
  return entryOf(offsets, `${timeZone} ${day}`, () => Date.parse(`${readClock(start, timeZone)}Z`) - start);
}

/**
 * What a clock in the zone shows, as `2026-12-24T08:30:00`. `Intl` is slow for a list's worth of moments, so it is
 * asked about each one only on a day on which the clocks change.
 */
function wallClock(moment: Moment, timeZone: string): string {
  const time = new Date(moment).getTime();
  const day = Math.floor(time / DAY_MS);
  const offset = offsetOn(day, timeZone);
  if (offset !== offsetOn(day + 1, timeZone)) return readClock(time, timeZone);
  return new Date(time + offset).toISOString().slice(0, 19);
}

/** The calendar day of a moment, as `2026-12-24`. */
export function dayOf(moment: Moment, timeZone: string): string {
  return wallClock(moment, timeZone).slice(0, 10);
}

/** The time of day of a moment, as `08:30`. */
export function timeOf(moment: Moment, timeZone: string): string {
  return wallClock(moment, timeZone).slice(11, 16);
}

/**
 * The instant at which the zone's clocks show this day and time. Where the clocks go back and a time
 * happens twice, it is the first; a time that is skipped moves forward with the clocks.
 */
export function instantAt(day: string, time: string, timeZone: string): string {
  const wanted = Date.parse(`${day}T${time}:00Z`);
  const shownAt = (moment: number): number => Date.parse(`${wallClock(moment, timeZone)}Z`);
  const withOffsetAt = (moment: number): number => wanted - (shownAt(moment) - moment);
  const before = withOffsetAt(wanted - DAY_MS);
  const after = withOffsetAt(wanted + DAY_MS);
  return new Date([before, after].find((moment) => shownAt(moment) === wanted) ?? before).toISOString();
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(`${day}T00:00:00Z`) + days * DAY_MS).toISOString().slice(0, 10);
}
