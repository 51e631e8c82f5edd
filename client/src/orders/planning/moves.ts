import {
  addAppointment,
  removeAppointment,
  updateAppointment,
} from '@kladde/shared/orders/planning/appointments';
import { crewOf, crewWithout, isNobody } from '@kladde/shared/orders/planning/crew';
import type { Times } from '@kladde/shared/orders/planning/slots';
import type { Appointment, WorkOrder } from '@kladde/shared/orders/records';
import { isSame } from '@kladde/sync-protocol/canonical';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';
import { onceRead } from '../../base/unread-rows';
import { newId } from '../../store/new-id';
import type { Store } from '../../store/store';
import { formatSpan } from '../format-span';
import { clashesAt, type Placement } from './bookings';
import { clashText, crewText } from './crew-words';

const phrases = {
  planned: { de: '„{title}“ geplant: {place}.', en: '“{title}” planned: {place}.' },
  moved: { de: '„{title}“ geändert: {place}.', en: '“{title}” changed: {place}.' },
  removed: { de: 'Termin für „{title}“ entfernt.', en: 'Appointment for “{title}” removed.' },
} satisfies Record<string, Phrase>;

/** A change of the plan that has been made. */
export interface Move {
  readonly appointmentId: string;
  readonly message: string;
  undo(): Promise<unknown>;
}

type Entered = Placement & { readonly note?: string | null };

export function timesText({ startsAt, endsAt }: Times): string {
  return formatSpan({ plannedStart: startsAt, plannedEnd: endsAt });
}

function describe(store: Store, phrase: Phrase, order: WorkOrder, id: string, placement: Placement): string {
  const place = `${timesText(placement)}, ${crewText(store, placement)}`;
  const warnings = clashesAt(store, id, placement).map((clash) => `${clashText(store, clash)}.`);
  return [t(phrase, { title: order.title, place }), ...warnings].join(' ');
}

/** Names the whole placement, so that two planners' moves never blend into one that neither has made. */
function place(store: Store, id: string, from: Entered, to: Entered): Promise<void> {
  const changes = {
    startsAt: { from: from.startsAt, to: to.startsAt },
    endsAt: { from: from.endsAt, to: to.endsAt },
    userIds: { from: from.userIds, to: to.userIds },
    teamId: { from: from.teamId, to: to.teamId },
    ...(to.note !== undefined && changesBetween(from, { note: to.note })),
  };
  return store.dispatch(updateAppointment, { id, changes });
}

export async function planOrder(store: Store, order: WorkOrder, entered: Entered): Promise<Move> {
  const id = newId();
  const keepAssigned = isNobody(crewWithout(entered, crewOf(order)));
  await store.dispatch(addAppointment, { ...entered, id, workOrderId: order.id });
  return {
    appointmentId: id,
    message: await onceRead(() => describe(store, phrases.planned, order, id, entered)),
    undo: () => store.dispatch(removeAppointment, { id, keepAssigned }),
  };
}

/** Undefined if nothing has changed. After a collision, what is saved can differ from what was entered. */
export async function moveAppointment(
  store: Store,
  order: WorkOrder,
  seen: Appointment,
  entered: Entered,
): Promise<Move | undefined> {
  const before = store.get('appointments', seen.id) ?? seen;
  await place(store, seen.id, seen, entered);
  const after = store.get('appointments', seen.id);
  if (!after || isSame(before, after)) return undefined;
  return {
    appointmentId: seen.id,
    message: await onceRead(() => describe(store, phrases.moved, order, seen.id, after)),
    undo: () => place(store, seen.id, after, before),
  };
}

export async function unplan(store: Store, order: WorkOrder, seen: Appointment): Promise<Move> {
  const { version, ...appointment } = seen;
  await store.dispatch(removeAppointment, { id: seen.id }, { seenVersion: version });
  return {
    appointmentId: seen.id,
    message: t(phrases.removed, { title: order.title }),
    undo: () => store.dispatch(addAppointment, appointment),
  };
}
