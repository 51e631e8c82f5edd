import { deriveId } from '@kladde/sync-protocol/ids';
import { invalid } from '@kladde/sync-protocol/refusal';
import type { Tx } from '../../base/define-operation';
import type { Appointment, WorkOrder } from '../records';
import { crewOf } from './crew';

type Span = Pick<WorkOrder, 'plannedStart' | 'plannedEnd'>;

const phrases = {
  backwards: { de: 'Das Ende liegt vor dem Beginn.', en: 'The end lies before the start.' },
  noStart: { de: 'Zu einem Ende gehört ein Beginn.', en: 'An end needs a start.' },
  several: {
    de: 'Der Auftrag hat mehrere Termine. Bitte entfernen Sie sie einzeln.',
    en: 'The order has several appointments. Please remove them one by one.',
  },
};

export function requireForward(start: string, end: string | null, path: string): void {
  if (end !== null && end < start) throw invalid(path, phrases.backwards);
}

export function byStart(a: Appointment, b: Appointment): number {
  return a.startsAt.localeCompare(b.startsAt);
}

export function spanOf(appointments: readonly Appointment[]): Span {
  const sorted = appointments.toSorted(byStart);
  const ends = sorted.map(({ startsAt, endsAt }) => endsAt ?? startsAt).sort();
  const isOpenEnded = sorted.length === 1 && sorted[0]?.endsAt === null;
  return {
    plannedStart: sorted[0]?.startsAt ?? null,
    plannedEnd: isOpenEnded ? null : (ends.at(-1) ?? null),
  };
}

/**
 * Makes the appointments follow a span that was set on the order: its start is that of the first and its
 * end that of the last. Gives the span that they have afterwards.
 */
export async function planSpan(tx: Tx, order: WorkOrder, changed: Partial<Span>): Promise<Span> {
  const { plannedStart = order.plannedStart, plannedEnd = order.plannedEnd } = changed;
  const appointments = (await tx.appointments.list('workOrderId', order.id)).sort(byStart);
  const [first, last] = [appointments[0], appointments.at(-1)];

  if (plannedStart === null) {
    if (changed.plannedEnd) throw invalid('plannedStart', phrases.noStart);
    // The span does not show an appointment within it, which somebody else may just have agreed.
    if (appointments.length > 1) throw invalid('plannedStart', phrases.several);
    if (first) await tx.appointments.remove(first.id);
  } else if (first && last) {
    if (changed.plannedStart) await tx.appointments.update(first.id, { startsAt: plannedStart });
    if (changed.plannedEnd !== undefined) await tx.appointments.update(last.id, { endsAt: plannedEnd });
  } else {
    await tx.appointments.create({
      id: deriveId('appointment', order.id),
      workOrderId: order.id,
      startsAt: plannedStart,
      endsAt: plannedEnd,
      ...crewOf(await tx.workOrders.require(order.id)),
      note: null,
    });
  }

  const planned = await tx.appointments.list('workOrderId', order.id);
  for (const { startsAt, endsAt } of planned) requireForward(startsAt, endsAt, 'plannedEnd');
  return spanOf(planned);
}
