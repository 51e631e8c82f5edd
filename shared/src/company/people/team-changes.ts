import { changesOf } from '@kladde/sync-protocol/merge';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { Id, Text } from '../../base/values';
import { putOnOrder } from '../../orders/planning/assignment';
import { type Crew, crewOf, membersByTeam, peopleIn } from '../../orders/planning/crew';
import { hasEnded } from '../../orders/status/status';

export const updateTeam = defineOperation({
  type: 'team.update',
  label: { de: 'Team umbenannt', en: 'Team renamed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'teams',
  payload: v.object({ id: Id, changes: changesOf({ name: Text }) }),
  async apply(tx, { id, changes }, { merge }) {
    await tx.teams.update(id, merge(await tx.teams.require(id), changes));
  },
});

/** Its open orders go to its members by name, so that no work drops off a device. Ended orders keep the team. */
export const dissolveTeam = defineOperation({
  type: 'team.dissolve',
  label: { de: 'Team aufgelöst', en: 'Team dissolved' },
  right: 'orders.plan',
  onStale: 'append',
  subject: 'teams',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    if ((await tx.teams.require(id)).dissolvedAt !== null) return;
    const memberships = await tx.memberships.list('teamId', id);
    const members = membersByTeam(memberships);
    const byName = (crew: Crew): Crew => ({ userIds: peopleIn(crew, members).sort(), teamId: null });

    for (const order of await tx.workOrders.list('teamId', id)) {
      if (hasEnded(order)) continue;
      await putOnOrder(tx, context, order, byName(crewOf(order)));
      for (const appointment of await tx.appointments.list('workOrderId', order.id)) {
        await tx.appointments.update(appointment.id, byName(appointment));
      }
    }
    for (const membership of memberships) {
      await tx.memberships.update(membership.id, { leftAt: membership.leftAt ?? context.now });
    }
    await tx.teams.update(id, { dissolvedAt: context.now });
  },
});

export const teamChangeOperations = [updateTeam, dissolveTeam];
