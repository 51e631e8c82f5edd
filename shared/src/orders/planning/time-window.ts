import { invalid } from '@kladde/sync-protocol/refusal';
import { dayOf, instantAt, timeOf } from '../../base/language/zoned';
import type { WorkOrder } from '../records';

type Span = Pick<WorkOrder, 'plannedStart' | 'plannedEnd'>;

/** A span as people say it. Each part is '' when it is not given; `lastDay` only if it is another day. */
export interface TimeWindow {
  day: string;
  from: string;
  lastDay: string;
  to: string;
}

/** A day with no time runs from the first of these to the second. */
const DAY_BEGINS = '00:00';
const DAY_ENDS = '23:59';

const noDay = { de: 'Bitte auch den Tag angeben.', en: 'Please give the day too.' };

export function windowOf({ plannedStart, plannedEnd }: Span, timeZone: string): TimeWindow {
  const day = plannedStart ? dayOf(plannedStart, timeZone) : '';
  const from = plannedStart ? timeOf(plannedStart, timeZone) : DAY_BEGINS;
  const lastDay = plannedEnd ? dayOf(plannedEnd, timeZone) : day;
  const to = plannedEnd ? timeOf(plannedEnd, timeZone) : DAY_ENDS;
  return {
    day,
    from: from === DAY_BEGINS ? '' : from,
    lastDay: lastDay === day ? '' : lastDay,
    to: to === DAY_ENDS ? '' : to,
  };
}

export function spanOfWindow({ day, from, lastDay, to }: TimeWindow, timeZone: string): Span {
  if (!day && (from || lastDay || to)) throw invalid('plannedStart', noDay);
  return {
    plannedStart: day ? instantAt(day, from || DAY_BEGINS, timeZone) : null,
    plannedEnd: lastDay || to ? instantAt(lastDay || day, to || DAY_ENDS, timeZone) : null,
  };
}
