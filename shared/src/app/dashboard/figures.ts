import { addDays, instantAt } from '../../base/language/zoned';
import { MINUTE_MS } from '../../base/time-units';
import { durationsOf, type Stretch } from '../../field/time/durations';
import type { Booking } from '../../orders/planning/clashes';
import { ASSUMED_MINUTES, isWeekend, type Slot, touchesDay } from '../../orders/planning/slots';
import { type OrderStatus, orderStatuses, type WorkOrder } from '../../orders/records';
import { isFinal } from '../../orders/status/status';

const WORKING_DAY_MS = 8 * 60 * MINUTE_MS;

/** Milliseconds, summed over people. */
export interface DayHours {
  readonly day: string;
  readonly planned: number;
  readonly recorded: number;
}

interface Day {
  readonly day: string;
  readonly start: string;
  readonly end: string;
}

/** Nobody works through the nights of an appointment of several days, nor through a weekend within it. */
function plannedOn(slot: Slot, { day, start, end }: Day): number {
  if (!touchesDay(slot, day)) return 0;
  if (slot.kind === 'anytime') return ASSUMED_MINUTES * MINUTE_MS;
  const length = Math.min(slot.endMs, Date.parse(end)) - Math.max(slot.startMs, Date.parse(start));
  if (slot.start.day === slot.end.day) return length;
  const isWithin = slot.start.day < day && day < slot.end.day;
  return isWithin && isWeekend(day) ? 0 : Math.min(length, WORKING_DAY_MS);
}

function recordedOn(stretches: readonly Stretch[], { start, end }: Day, now: string): number {
  const clipped = stretches.flatMap(({ userId, kind, startedAt, endedAt }) => {
    const until = endedAt ?? now;
    if (startedAt >= end || until <= start) return [];
    return {
      userId,
      kind,
      startedAt: startedAt < start ? start : startedAt,
      endedAt: until > end ? end : until,
    };
  });
  const { work, travel } = durationsOf(clipped, now);
  return work + travel;
}

export function hoursPerDay(
  days: readonly string[],
  bookings: readonly Booking[],
  stretches: readonly Stretch[],
  { now, timeZone }: { readonly now: string; readonly timeZone: string },
): DayHours[] {
  return days.map((day) => {
    const start = instantAt(day, '00:00', timeZone);
    const span = { day, start, end: instantAt(addDays(day, 1), '00:00', timeZone) };
    return {
      day,
      planned: bookings.reduce((sum, { slot, people }) => sum + plannedOn(slot, span) * people.length, 0),
      recorded: recordedOn(stretches, span, now),
    };
  });
}

/** Every status that an order can still leave, in the order of the work. */
export function countByStatus(orders: readonly WorkOrder[]): { status: OrderStatus; count: number }[] {
  return orderStatuses
    .filter((status) => !isFinal(status))
    .map((status) => ({ status, count: orders.filter((order) => order.status === status).length }));
}
