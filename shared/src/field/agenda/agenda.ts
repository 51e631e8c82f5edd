import type { Reader } from '../../base/define-operation';
import { dayOf } from '../../base/language/zoned';
import { involvement } from '../../orders/access';
import { isNobody, type Members, membersByTeam, peopleIn } from '../../orders/planning/crew';
import { byStart } from '../../orders/planning/schedule';
import type { Appointment, WorkOrder } from '../../orders/records';
import { hasEnded } from '../../orders/status/status';
import type { Session } from '../records';

/** An order, and when this person is expected there. */
export interface Visit {
  readonly order: WorkOrder;
  readonly plannedStart: string | null;
  readonly plannedEnd: string | null;
}

export interface Agenda {
  /** Where the timer runs, else the first of today's visits that is still to be made. */
  readonly next: Visit | undefined;
  readonly today: readonly Visit[];
  readonly overdue: readonly Visit[];
  readonly undated: readonly Visit[];
  readonly coming: readonly Visit[];
  /** Completed today. */
  readonly done: readonly Visit[];
}

export interface Viewpoint {
  readonly userId: string;
  readonly day: string;
  readonly timeZone: string;
}

/** A person's sessions that have not ended, the latest first. */
export function openSessions(sessions: readonly Session[]): Session[] {
  return sessions
    .filter(({ endedAt }) => endedAt === null)
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

export function visitsOf(
  order: WorkOrder,
  appointments: readonly Appointment[],
  userId: string,
  members: Members,
): Visit[] {
  return appointments
    .filter((appointment) => isNobody(appointment) || peopleIn(appointment, members).includes(userId))
    .sort(byStart)
    .map(({ startsAt, endsAt }) => ({ order, plannedStart: startsAt, plannedEnd: endsAt }));
}

function undatedVisit(order: WorkOrder): Visit {
  return { order, plannedStart: null, plannedEnd: null };
}

export function inOrderOfTime(a: Visit, b: Visit): number {
  return (a.plannedStart ?? a.order.createdAt).localeCompare(b.plannedStart ?? b.order.createdAt);
}

export function dayRelation(
  visit: Visit,
  { day, timeZone }: Viewpoint,
): 'overdue' | 'today' | 'coming' | 'undated' {
  if (visit.plannedStart === null) return 'undated';
  if (dayOf(visit.plannedStart, timeZone) > day) return 'coming';
  return dayOf(visit.plannedEnd ?? visit.plannedStart, timeZone) < day ? 'overdue' : 'today';
}

/** A person's orders around one day. An order is overdue only if none of its visits is still ahead. */
export async function agendaOf(tx: Reader, viewpoint: Viewpoint): Promise<Agenda> {
  const { userId, day, timeZone } = viewpoint;
  const lists: Record<Exclude<keyof Agenda, 'next'>, Visit[]> = {
    today: [],
    overdue: [],
    undated: [],
    coming: [],
    done: [],
  };

  const members = membersByTeam(await tx.memberships.list('userId', userId));
  for (const order of await tx.workOrders.all()) {
    if (hasEnded(order) && dayOf(order.statusChangedAt, timeZone) !== day) continue;
    if (order.status === 'cancelled' || (await involvement(tx, order, userId)) !== 'now') continue;
    const visits = visitsOf(order, await tx.appointments.list('workOrderId', order.id), userId, members);
    const ahead = visits.filter((visit) => dayRelation(visit, viewpoint) !== 'overdue');
    const last = visits.at(-1) ?? undatedVisit(order);
    if (order.status === 'completed') lists.done.push(last);
    if (hasEnded(order)) continue;
    for (const visit of ahead.length > 0 ? ahead : [last]) lists[dayRelation(visit, viewpoint)].push(visit);
  }
  for (const list of Object.values(lists)) list.sort(inOrderOfTime);

  const sessions = await tx.sessions.list('userId', userId);
  const runningId = openSessions(sessions)[0]?.workOrderId;
  const running = runningId ? await tx.workOrders.get(runningId) : undefined;
  // A visit counts as made by its time entries, so one whose time was removed or rebooked is still to be made.
  const entries = await tx.timeEntries.list('userId', userId);
  const wasMade = ({ order }: Visit): boolean =>
    entries.some(
      ({ workOrderId, startedAt }) => workOrderId === order.id && dayOf(startedAt, timeZone) === day,
    );
  const next = running
    ? (Object.values(lists)
        .flat()
        .find(({ order }) => order.id === running.id) ?? undatedVisit(running))
    : lists.today.find((visit) => visit.order.status !== 'on_hold' && !wasMade(visit));

  const others = Object.entries(lists).map(([name, list]) => [name, list.filter((visit) => visit !== next)]);
  return { ...(Object.fromEntries(others) as typeof lists), next };
}
