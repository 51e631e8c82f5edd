import { groupedBy } from '@kladde/sync-protocol/maps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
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
  /** At least those that are not past. */
  readonly appointments: readonly Appointment[];
  /** The people who are active, and the teams that have such a member. */
  readonly availableIds: ReadonlySet<string>;
  /** The instant at which today began. */
  readonly dayStart: string;
}

const notBegun: readonly OrderStatus[] = ['draft', 'planned'];
const expected: readonly OrderStatus[] = [...notBegun, 'in_progress'];

/** An appointment that ends at midnight belongs to the day before. */
function isPast({ startsAt, endsAt }: Appointment, dayStart: string): boolean {
  return startsAt < dayStart && (endsAt ?? startsAt) <= dayStart;
}

/** An order waits for one step at a time. */
function nextStep(
  order: WorkOrder,
  visits: readonly Appointment[],
  { dayStart, availableIds }: OrderBook,
): Need | undefined {
  if (order.status === 'completed') return 'toClose';
  if (order.status === 'on_hold') {
    const isPlannedAgain = visits.some(
      (visit) => visit.startsAt > order.statusChangedAt && !isPast(visit, dayStart),
    );
    return isPlannedAgain ? undefined : 'anotherVisit';
  }
  const crewIds = [...order.assigneeIds, ...(order.teamId ? [order.teamId] : [])];
  const hasNobody = !crewIds.some((id) => availableIds.has(id));
  if (notBegun.includes(order.status) && (order.plannedStart === null || hasNobody)) return 'unplanned';
  // The office may work on an order that never had a crew.
  const hadCrew = crewIds.length > 0 || order.formerAssigneeIds.length > 0;
  if (order.status === 'in_progress' && hadCrew && hasNobody) return 'unplanned';
  const isBehind = order.plannedStart !== null && visits.every((visit) => isPast(visit, dayStart));
  return expected.includes(order.status) && isBehind ? 'overdue' : undefined;
}

/** The orders that wait for the office. */
export function ordersInNeed(book: OrderBook): Record<Need, WorkOrder[]> {
  const visits = groupedBy(book.appointments, ({ workOrderId }) => workOrderId);

  const lists: Record<Need, WorkOrder[]> = {
    unplanned: [],
    overdue: [],
    anotherVisit: [],
    lateWork: book.orders.filter(({ lateWorkAt }) => lateWorkAt),
    unconfirmed: book.orders.filter(({ unconfirmedPlace, status }) => unconfirmedPlace && !isFinal(status)),
    toClose: [],
  };
  for (const order of book.orders) {
    const need = nextStep(order, visits.get(order.id) ?? [], book);
    if (need) lists[need].push(order);
  }
  return lists;
}
