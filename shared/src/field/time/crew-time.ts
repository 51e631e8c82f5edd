import type { Reader } from '../../base/define-operation';
import type { Actor } from '../../base/rights';
import { DAY_MS } from '../../base/time-units';
import { rightsOf } from '../../company/people/granted-rights';
import type { Membership, Role, User } from '../../company/people/records';
import { membershipId } from '../../company/people/teams';
import { involvement, peopleEverOn } from '../../orders/access';
import { membersByTeam } from '../../orders/planning/crew';
import type { WorkOrder } from '../../orders/records';

/** A device with no signal goes on recording after its user was taken off the order. */
const GRACE_AFTER_LEAVING_MS = DAY_MS;

interface CrewRule {
  readonly leaderId: string;
  /** Who is or was on the order. */
  readonly crewIds: readonly string[];
  /** Whether any field worker may join, which holds while the leader is on an order that the office has confirmed. */
  readonly takesGuests: boolean;
  readonly memberships: readonly Membership[];
  readonly roles: readonly Role[];
}

/** Those who see all orders work in the office, and belong to a crew only if they were put on its order. */
export function isInCrew({ id, roleId }: User, rule: CrewRule): boolean {
  const role = rule.roles.find((one) => one.id === roleId);
  if (!role || rule.crewIds.includes(id)) return true;
  if (rightsOf(role).includes('orders.readAll')) return false;
  const teams = [...membersByTeam(rule.memberships).values()];
  return rule.takesGuests || teams.some((members) => members.includes(rule.leaderId) && members.includes(id));
}

/** When somebody last left an order, by name or with its team, and who was on it with them. */
async function departureOf(
  tx: Reader,
  order: WorkOrder,
  userId: string,
): Promise<{ at: string | null; crewIds: readonly string[] }> {
  const noted = order.departures?.find((departure) => departure.userId === userId);
  const leftTeamAt = order.teamId && (await tx.memberships.get(membershipId(order.teamId, userId)))?.leftAt;
  if (noted && !(leftTeamAt && leftTeamAt > noted.at)) return noted;
  return { at: leftTeamAt || null, crewIds: await peopleEverOn(tx, order) };
}

/**
 * Whether the actor may book a colleague's time on an order as that of their crew. Whoever has left the order
 * hands in only what their device recorded until a day later, for those who were with them.
 */
export async function booksForCrew(
  tx: Reader,
  actor: Actor,
  order: WorkOrder,
  userId: string,
  /** Null for a call that does not come from a device's outbox. */
  recordedAt: string | null,
): Promise<boolean> {
  const involved = await involvement(tx, order, actor.id);
  if (involved === 'never') return false;
  const person = await tx.users.require(userId);
  const staff = { leaderId: actor.id, memberships: await tx.memberships.all(), roles: await tx.roles.all() };
  if (involved === 'now') {
    const crewIds = await peopleEverOn(tx, order);
    return isInCrew(person, { ...staff, crewIds, takesGuests: !order.unconfirmedPlace });
  }
  const { at, crewIds } = await departureOf(tx, order, actor.id);
  if (recordedAt === null || (at && Date.parse(recordedAt) > Date.parse(at) + GRACE_AFTER_LEAVING_MS))
    return false;
  return isInCrew(person, { ...staff, crewIds, takesGuests: false });
}
