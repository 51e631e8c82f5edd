import { addDays, dayOf, instantAt, timeOf } from '../../base/language/zoned';
import { MINUTE_MS } from '../../base/time-units';
import type { Appointment } from '../records';

export const STEP_MINUTES = 15;
export const DAY_MINUTES = 24 * 60;
/** How long an appointment with no end is taken to last. */
export const ASSUMED_MINUTES = 60;

export type Times = Pick<Appointment, 'startsAt' | 'endsAt'>;

/** What the clock on the wall shows: a day, and the minutes since its midnight. */
export interface WallTime {
  readonly day: string;
  readonly minute: number;
}

/** The time that an appointment takes up. One that ends at midnight ends at minute 1440 of the day before. */
export interface Slot {
  readonly start: WallTime;
  readonly end: WallTime;
  readonly startMs: number;
  readonly endMs: number;
  /** `anytime` has a day and no time, `open` a start and no end. */
  readonly kind: 'fixed' | 'open' | 'anytime';
}

export function wallTimeOf(moment: string | number, timeZone: string): WallTime {
  const time = timeOf(moment, timeZone);
  return { day: dayOf(moment, timeZone), minute: Number(time.slice(0, 2)) * 60 + Number(time.slice(3)) };
}

/** `08:30` for minute 510. */
export function clockText(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** The minute may lie outside the day, and then counts on into the days around it. */
export function instantOf({ day, minute }: WallTime, timeZone: string): string {
  const days = Math.floor(minute / DAY_MINUTES);
  return instantAt(addDays(day, days), clockText(minute - days * DAY_MINUTES), timeZone);
}

export function minutesBetween(from: WallTime, to: WallTime): number {
  return (Date.parse(to.day) - Date.parse(from.day)) / MINUTE_MS + to.minute - from.minute;
}

export function slotOf({ startsAt, endsAt }: Times, timeZone: string): Slot {
  const start = wallTimeOf(startsAt, timeZone);
  const startMs = Date.parse(startsAt);
  if (endsAt === null && start.minute === 0) {
    const end = { day: start.day, minute: DAY_MINUTES };
    return { start, end, startMs, endMs: Date.parse(instantOf(end, timeZone)), kind: 'anytime' };
  }
  const endMs = endsAt === null ? startMs + ASSUMED_MINUTES * MINUTE_MS : Date.parse(endsAt);
  const shown = wallTimeOf(endMs, timeZone);
  const runsPastMidnight = shown.day > start.day && (endsAt === null || shown.minute === 0);
  const end = runsPastMidnight ? { day: addDays(shown.day, -1), minute: DAY_MINUTES } : shown;
  return { start, end, startMs, endMs, kind: endsAt === null ? 'open' : 'fixed' };
}

export function touchesDay({ start, end }: Slot, day: string): boolean {
  return start.day <= day && day <= end.day;
}

/** Moves both ends by the clock on the wall, so that 8 to 16 stays 8 to 16 when the clocks change. */
export function shifted({ startsAt, endsAt }: Times, minutes: number, timeZone: string): Times {
  if (minutes === 0) return { startsAt, endsAt };
  function shift(instant: string): string {
    const { day, minute } = wallTimeOf(instant, timeZone);
    return instantOf({ day, minute: minute + minutes }, timeZone);
  }
  const start = shift(startsAt);
  if (endsAt === null) return { startsAt: start, endsAt };
  const end = shift(endsAt);
  // An hour that the clocks skip or repeat can swallow the appointment, which then keeps its length.
  const sameLength = new Date(Date.parse(start) + Date.parse(endsAt) - Date.parse(startsAt)).toISOString();
  return { startsAt: start, endsAt: end > start ? end : sameLength };
}

/** Puts one end at this time, and leaves at least one step between the two. */
export function resized(times: Times, edge: 'start' | 'end', to: WallTime, timeZone: string): Times {
  const { startMs, endMs } = slotOf(times, timeZone);
  const wanted = Date.parse(instantOf(to, timeZone));
  const step = STEP_MINUTES * MINUTE_MS;
  return edge === 'start'
    ? { startsAt: new Date(Math.min(wanted, endMs - step)).toISOString(), endsAt: times.endsAt }
    : { startsAt: times.startsAt, endsAt: new Date(Math.max(wanted, startMs + step)).toISOString() };
}

export function snapped(minute: number): number {
  return Math.round(minute / STEP_MINUTES) * STEP_MINUTES;
}

function daysSinceMonday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function isWeekend(day: string): boolean {
  return daysSinceMonday(day) >= 5;
}

/** Monday to Sunday. */
export function weekOf(day: string): string[] {
  return Array.from({ length: 7 }, (_, index) => addDays(day, index - daysSinceMonday(day)));
}

/** By ISO 8601: a week belongs to the year of its Thursday. */
export function weekNumber(day: string): number {
  const thursday = addDays(day, 3 - daysSinceMonday(day));
  const sinceNewYear = Date.parse(thursday) - Date.parse(`${thursday.slice(0, 4)}-01-01`);
  return Math.floor(sinceNewYear / (7 * DAY_MINUTES * MINUTE_MS)) + 1;
}
