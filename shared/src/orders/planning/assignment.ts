import type { Context, Tx } from '../../base/define-operation';
import { notify } from '../../company/notifications/notify';
import { requirePeople, requireTeam } from '../../company/people/teams';
import { peopleEverOn, peopleOn } from '../access';
import type { WorkOrder } from '../records';
import { choosesPlaces, confirm } from '../status/confirmation';
import { type Crew, crewOf, reassignedCrew } from './crew';

/** Makes this the order's crew, remembers who was on it, and tells those who are new. */
export async function putOnOrder(
  tx: Tx,
  context: Context,
  order: WorkOrder,
  { userIds: assigneeIds, teamId }: Crew,
): Promise<WorkOrder> {
  await requirePeople(tx, assigneeIds, 'assigneeIds');
  // An assignment that comes back after a restore follows a team that has been dissolved since.
  const isBack = teamId && context.actor.wasAccepted && (await tx.teams.get(teamId));
  if (teamId && teamId !== order.teamId && !isBack) await requireTeam(tx, teamId, 'teamId');

  const becomesPlanned = order.status === 'draft' && (assigneeIds.length > 0 || teamId !== null);
  const assigned = await tx.workOrders.update(order.id, {
    assigneeIds,
    teamId,
    formerAssigneeIds: (await peopleEverOn(tx, order)).filter((id) => !assigneeIds.includes(id)),
    ...(teamId !== order.teamId && { teamAssignedAt: teamId && context.now }),
    ...(becomesPlanned && { status: 'planned', statusChangedAt: context.now }),
  });

  const before = await peopleOn(tx, order);
  const after = await peopleOn(tx, assigned);
  const newcomers = after.filter((id) => !before.includes(id));
  await notify(tx, context, newcomers, 'orderAssigned', order.id);

  const leaving = before.filter((id) => !after.includes(id));
  if (leaving.length === 0) return assigned;
  const departures = [
    ...(order.departures ?? []).filter(({ userId }) => !leaving.includes(userId)),
    ...leaving.map((userId) => ({ userId, at: context.now, crewIds: before })),
  ];
  const left = await tx.workOrders.derive(order.id, { departures });
  // Once the office has replaced the whole crew, nobody on the order chose its place, so it counts as confirmed.
  return leaving.length === before.length && choosesPlaces(context.actor) ? confirm(tx, left) : left;
}

/** Puts people or a team on an order, and makes its appointments follow. */
export async function assign(
  tx: Tx,
  context: Context,
  order: WorkOrder,
  {
    assigneeIds = order.assigneeIds,
    teamId = order.teamId,
  }: Partial<Pick<WorkOrder, 'assigneeIds' | 'teamId'>>,
): Promise<WorkOrder> {
  const crew = { userIds: assigneeIds, teamId };
  const assigned = await putOnOrder(tx, context, order, crew);
  for (const appointment of await tx.appointments.list('workOrderId', order.id)) {
    await tx.appointments.update(appointment.id, reassignedCrew(appointment, crewOf(order), crew));
  }
  return assigned;
}
