import type { Reader } from '../../base/define-operation';
import { involvement } from '../../orders/access';
import { membersByTeam } from '../../orders/planning/crew';
import type { Absence } from '../../orders/planning/records';
import { weekOf } from '../../orders/planning/slots';
import { dayRelation, inOrderOfTime, type Viewpoint, type Visit, visitsOf } from './agenda';

export interface PlannedDay {
  readonly day: string;
  readonly visits: readonly Visit[];
  readonly absences: readonly Absence[];
}

/** Monday to Sunday for one person. A visit or an absence of several days stands on each of them. */
export async function plannedWeek(tx: Reader, viewpoint: Viewpoint): Promise<PlannedDay[]> {
  const { userId } = viewpoint;
  const members = membersByTeam(await tx.memberships.list('userId', userId));
  const visits: Visit[] = [];
  for (const order of await tx.workOrders.all()) {
    if (order.status === 'cancelled' || (await involvement(tx, order, userId)) !== 'now') continue;
    visits.push(...visitsOf(order, await tx.appointments.list('workOrderId', order.id), userId, members));
  }
  visits.sort(inOrderOfTime);
  const absences = await tx.absences.list('userId', userId);
  return weekOf(viewpoint.day).map((day) => ({
    day,
    visits: visits.filter((visit) => dayRelation(visit, { ...viewpoint, day }) === 'today'),
    absences: absences.filter(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay),
  }));
}
