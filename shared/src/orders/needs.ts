import type { Phrase } from '@kladde/sync-protocol/phrase';
import { entryOf } from '@kladde/sync-protocol/table';
import { crewOf, isNobody } from './planning/crew';
import type { Appointment, OrderStatus, WorkOrder } from './records';
import { isFinal } from './status/status';

export const needs = ['unplanned', 'overdue', 'anotherVisit', 'lateWork', 'unconfirmed', 'toClose'] as const;
export type Need = (typeof needs)[number];

export const needLabels: Record<Need, Phrase> = {
  unplanned: { de: 'Ungeplant', en: 'Unplanned' },
  overdue: { de: 'Überfällig', en: 'Overdue' },
  anotherVisit: { de: 'Weiterer Termin nötig', en: 'Needs another visit' },
  lateWork: { de: 'Nachgereichte Arbeit', en: 'Late work' },
  unconfirmed: { de: 'Zu bestätigen', en: 'To confirm' },
  toClose: { de: 'Abzuschließen', en: 'To close' },
};

export interface OrderBook {
  readonly orders: readonly WorkOrder[];
  readonly appointments: readonly Appointment[];
  /** The instant at which today began. */
  readonly dayStart: string;
}

const notBegun: readonly OrderStatus[] = ['draft', 'planned'];
const expected: readonly OrderStatus[] = [...notBegun, 'in_progress'];

/** One that ends at midnight belongs to the day before. */
function isPast({ startsAt, endsAt }: Appointment, dayStart: string): boolean {
  return startsAt < dayStart && (endsAt ?? startsAt) <= dayStart;
}

/** An order waits for one step at a time. */
function nextStep(order: WorkOrder, visits: readonly Appointment[], dayStart: string): Need | undefined {
  if (order.status === 'completed') return 'toClose';
  if (order.status === 'on_hold') {
    const isPlannedAgain = visits.some(
      (visit) => visit.startsAt > order.statusChangedAt && !isPast(visit, dayStart),
    );
    return isPlannedAgain ? undefined : 'anotherVisit';
  }
  if (notBegun.includes(order.status) && (visits.length === 0 || isNobody(crewOf(order)))) return 'unplanned';
  const isBehind = visits.length > 0 && visits.every((visit) => isPast(visit, dayStart));
  return expected.includes(order.status) && isBehind ? 'overdue' : undefined;
}

/** The orders that wait for the office. */
export function ordersInNeed(book: OrderBook): Record<Need, WorkOrder[]> {
  const visits = new Map<string, Appointment[]>();
  for (const visit of book.appointments) entryOf(visits, visit.workOrderId, () => []).push(visit);

  const lists: Record<Need, WorkOrder[]> = {
    unplanned: [],
    overdue: [],
    anotherVisit: [],
    lateWork: book.orders.filter(({ lateWorkAt }) => lateWorkAt),
    unconfirmed: book.orders.filter(({ unconfirmedPlace, status }) => unconfirmedPlace && !isFinal(status)),
    toClose: [],
  };
  for (const order of book.orders) {
    const need = nextStep(order, visits.get(order.id) ?? [], book.dayStart);
    if (need) lists[need].push(order);
  }
  return lists;
}
