import type { Tx } from '../../base/define-operation';
import type { RetirementHandler } from '../../base/references/reaction';
import { notify } from '../../company/notifications/notify';
import { lastMembers } from '../../company/people/teams';
import { assign, putOnOrder } from './assignment';
import { type Crew, crewOf, crewWithout, joinCrews } from './crew';

/** The crew with the last members of a dissolved team in the team's place. */
export async function withTeamDissolved(tx: Tx, crew: Crew, teamId: string): Promise<Crew> {
  if (crew.teamId !== teamId) return { userIds: crew.userIds, teamId: crew.teamId };
  return joinCrews({ ...crew, teamId: null }, { userIds: await lastMembers(tx, teamId), teamId: null });
}

/** What a dissolved team and a deactivated person mean for the work that is planned with them. */
export const crewHandlers: readonly RetirementHandler[] = [
  {
    // The members keep the order, so that no work drops off a device.
    table: 'workOrders',
    kind: 'dissolved',
    async apply(tx, id, teamId, context) {
      const order = await tx.workOrders.require(id);
      await putOnOrder(tx, context, order, await withTeamDissolved(tx, crewOf(order), teamId));
      for (const appointment of await tx.appointments.list('workOrderId', id)) {
        await tx.appointments.update(appointment.id, await withTeamDissolved(tx, appointment, teamId));
      }
    },
  },
  {
    table: 'maintenancePlans',
    kind: 'dissolved',
    async apply(tx, id, teamId) {
      const { userIds } = await withTeamDissolved(tx, crewOf(await tx.maintenancePlans.require(id)), teamId);
      await tx.maintenancePlans.derive(id, { assigneeIds: userIds, teamId: null });
    },
  },
  {
    table: 'workOrders',
    kind: 'deactivated',
    async apply(tx, id, userId, context) {
      const order = await tx.workOrders.require(id);
      const { userIds } = crewWithout(crewOf(order), { userIds: [userId], teamId: null });
      await assign(tx, context, order, { assigneeIds: userIds });
      await notify(tx, context, 'orders.plan', 'personDeactivated', userId);
    },
  },
];
