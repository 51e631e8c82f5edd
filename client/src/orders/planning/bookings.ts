import { DAY_MS } from '@kladde/shared/base/time-units';
import { type Booking, type Clash, clashesOf } from '@kladde/shared/orders/planning/clashes';
import { type Crew, membersByTeam, peopleIn } from '@kladde/shared/orders/planning/crew';
import { slotOf, type Times } from '@kladde/shared/orders/planning/slots';
import type { Appointment, WorkOrder } from '@kladde/shared/orders/records';
import { hasEnded } from '@kladde/shared/orders/status/status';
import { timeZone } from '../../base/language/time-zone';
import type { Store } from '../../store/store';

/** When an appointment is, and whose. */
export type Placement = Times & Crew;

export interface Visit extends Booking {
  readonly appointment: Appointment;
  readonly order: WorkOrder;
}

/** The appointments of orders that are not cancelled, from a day before the span to a day after it. */
export function visitsAround(store: Store, startMs: number, endMs: number): Visit[] {
  const from = new Date(startMs - DAY_MS).toISOString();
  const to = new Date(endMs + DAY_MS).toISOString();
  const members = membersByTeam(store.all('memberships'));
  return store
    .since('appointments', 'ended', from)
    .filter(({ startsAt }) => startsAt < to)
    .flatMap((appointment) => {
      const order = store.get('workOrders', appointment.workOrderId);
      if (!order || order.status === 'cancelled') return [];
      const slot = slotOf(appointment, timeZone());
      return { id: appointment.id, appointment, order, slot, people: peopleIn(appointment, members) };
    })
    .sort((a, b) => a.slot.startMs - b.slot.startMs || a.id.localeCompare(b.id));
}

/** The visits of finished orders are left out, since they cannot clash. */
export function stillToDo(visits: readonly Visit[]): Visit[] {
  return visits.filter(({ order }) => !hasEnded(order));
}

/** What would clash if the appointment with this id were placed so. */
export function clashesAt(store: Store, id: string, placement: Placement): Clash[] {
  const slot = slotOf(placement, timeZone());
  const people = peopleIn(placement, membersByTeam(store.all('memberships')));
  const others = stillToDo(visitsAround(store, slot.startMs, slot.endMs)).filter((visit) => visit.id !== id);
  return clashesOf([...others, { id, slot, people }], store.all('absences')).get(id) ?? [];
}
