import { type Actor, may } from '../../base/rights';
import type { Membership } from '../../company/people/records';
import { membersByTeam } from '../../orders/planning/crew';
import type { TimeEntry } from '../records';
import { isLocked } from './locks';
import type { WeekLock } from './records';

type Person = Pick<Actor, 'id' | 'rights'>;

/** Whose timesheet somebody may read: their own, a team lead the team's, the office everybody's. */
export function seesTimeOf(actor: Person, userId: string, memberships: readonly Membership[]): boolean {
  if (may(actor, 'orders.readAll')) return true;
  if (userId === actor.id) return may(actor, 'time.readOwn');
  const teams = may(actor, 'time.readTeam') ? [...membersByTeam(memberships).values()] : [];
  return teams.some((members) => members.includes(actor.id) && members.includes(userId));
}

export function correctsTimeOf(actor: Person, userId: string, memberships: readonly Membership[]): boolean {
  return may(actor, 'time.correct') && seesTimeOf(actor, userId, memberships);
}

export function correctionAccess(
  actor: Person,
  entry: TimeEntry,
  memberships: readonly Membership[],
  locks: readonly WeekLock[],
): 'allowed' | 'locked' | 'forbidden' {
  if (correctsTimeOf(actor, entry.userId, memberships)) return 'allowed';
  if (entry.userId !== actor.id || !may(actor, 'time.correctOwn')) return 'forbidden';
  return isLocked(entry, locks) ? 'locked' : 'allowed';
}
