import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { emptyByDefault, Id, Ids, Instant, MaybeText } from '../../base/values';
import { notify } from '../../company/notifications/notify';
import { requirePeople } from '../../company/people/teams';
import { peopleOn, requireOrder } from '../access';
import type { Appointment, WorkOrder } from '../records';
import { isFinal } from '../status/status';
import { putOnOrder } from './assignment';
import { type Crew, crewOf, crewWithout, isNobody, joinCrews, membersByTeam, nobody, peopleIn } from './crew';
import { requireForward, spanOf } from './schedule';

const phrases = {
  ended: {
    de: 'Der Auftrag ist abgeschlossen oder storniert. Seine Termine bleiben, wie sie sind.',
    en: 'The order is closed or cancelled. Its appointments stay as they are.',
  },
  secondTeam: {
    de: 'Ein anderer Termin dieses Auftrags gehört schon einem anderen Team. Bitte die Personen einzeln einplanen.',
    en: 'Another appointment of this order is already with another team. Please plan the people by name.',
  },
} satisfies Record<string, Phrase>;

const details = { endsAt: v.nullable(Instant), teamId: v.nullable(Id), note: MaybeText };

async function requirePlannable(tx: Tx, { actor }: Context, id: string): Promise<WorkOrder> {
  const order = await requireOrder(tx, actor, id);
  if (isFinal(order.status)) throw new Refusal('blocked', phrases.ended);
  return order;
}

/** Gives the order the span and the people of its appointments. Of `leaving`, only those with an appointment stay. */
async function followAppointments(tx: Tx, context: Context, order: WorkOrder, leaving: Crew): Promise<void> {
  const appointments = await tx.appointments.list('workOrderId', order.id);
  if (new Set(appointments.flatMap(({ teamId }) => teamId ?? [])).size > 1) {
    throw invalid('teamId', phrases.secondTeam);
  }
  const crew = appointments.reduce<Crew>(joinCrews, crewWithout(crewOf(order), leaving));
  await putOnOrder(tx, context, await tx.workOrders.update(order.id, spanOf(appointments)), crew);
}

/** Tells the people of these appointments. People new to the order get `orderAssigned` instead. */
async function notifyOfMove(
  tx: Tx,
  context: Context,
  order: WorkOrder,
  ...moved: Appointment[]
): Promise<void> {
  const members = membersByTeam(await tx.memberships.all());
  const affected = moved.flatMap((appointment) => peopleIn(appointment, members));
  const told = (await peopleOn(tx, order)).filter((id) => moved.some(isNobody) || affected.includes(id));
  await notify(tx, context, told, 'orderMoved', order.id);
}

export const addAppointment = defineOperation({
  type: 'appointment.add',
  label: { de: 'Termin geplant', en: 'Appointment planned' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'appointments',
  payload: v.object({
    id: Id,
    workOrderId: Id,
    startsAt: Instant,
    userIds: v.optional(Ids, []),
    ...emptyByDefault(details),
  }),
  settling: { dispensable: ['teamId'] },
  async apply(tx, appointment, context) {
    const order = await requirePlannable(tx, context, appointment.workOrderId);
    requireForward(appointment.startsAt, appointment.endsAt, 'endsAt');
    await requirePeople(tx, appointment.userIds, 'userIds');
    const created = await tx.appointments.create(appointment);
    await followAppointments(tx, context, order, nobody);
    await notifyOfMove(tx, context, order, created);
  },
});

export const updateAppointment = defineOperation({
  type: 'appointment.update',
  label: { de: 'Termin geändert', en: 'Appointment changed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'appointments',
  payload: v.object({ id: Id, changes: changesOf({ startsAt: Instant, userIds: Ids, ...details }) }),
  settling: {
    together: [
      ['startsAt', 'endsAt'],
      ['userIds', 'teamId'],
    ],
  },
  async apply(tx, { id, changes }, context) {
    const before = await tx.appointments.require(id);
    const order = await requirePlannable(tx, context, before.workOrderId);
    const { note, ...move } = context.merge(before, changes);
    const after = await tx.appointments.update(id, { ...move, note });
    if (Object.keys(move).length === 0) return;

    requireForward(after.startsAt, after.endsAt, 'endsAt');
    await requirePeople(tx, after.userIds, 'userIds');
    await followAppointments(tx, context, order, before);
    await notifyOfMove(tx, context, order, before, after);
  },
});

export const removeAppointment = defineOperation({
  type: 'appointment.remove',
  label: { de: 'Termin entfernt', en: 'Appointment removed' },
  right: 'orders.plan',
  // What somebody else has just agreed with the customer must not vanish unseen.
  onStale: 'strict',
  subject: 'appointments',
  payload: v.object({ id: Id, keepAssigned: v.optional(v.boolean(), false) }),
  fieldLabels: { keepAssigned: { de: 'Zuweisung behalten', en: 'Keep assigned' } },
  async apply(tx, { id, keepAssigned }, context) {
    const appointment = await tx.appointments.require(id);
    const order = await requirePlannable(tx, context, appointment.workOrderId);
    await tx.appointments.remove(id);
    await followAppointments(tx, context, order, keepAssigned ? nobody : appointment);
    await notifyOfMove(tx, context, order, appointment);
  },
});

export const appointmentOperations = [addAppointment, updateAppointment, removeAppointment];
