import { notFound } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../base/define-operation';
import { type Actor, may } from '../base/rights';
import type { Membership } from '../company/people/records';
import { membershipId } from '../company/people/teams';
import type { Involvement } from '../customers/access';
import type { WorkOrder } from './records';

function wasInTeamOf(order: WorkOrder, { leftAt }: Membership): boolean {
  return leftAt === null || leftAt >= (order.teamAssignedAt ?? order.createdAt);
}

/** Whether a person is on an order now, was once, or never has been. */
export async function involvement(
  tx: Reader,
  order: WorkOrder,
  userId: string,
): Promise<'now' | 'once' | 'never'> {
  if (order.assigneeIds.includes(userId)) return 'now';
  const membership = order.teamId ? await tx.memberships.get(membershipId(order.teamId, userId)) : undefined;
  if (membership?.leftAt === null) return 'now';
  return (membership && wasInTeamOf(order, membership)) || order.formerAssigneeIds.includes(userId)
    ? 'once'
    : 'never';
}

/** Everyone who is on the order now, by name or through its team. */
export async function peopleOn(tx: Reader, order: WorkOrder): Promise<string[]> {
  const team = order.teamId ? await tx.memberships.list('teamId', order.teamId) : [];
  const members = team.filter(({ leftAt }) => leftAt === null).map(({ userId }) => userId);
  return [...new Set([...order.assigneeIds, ...members])];
}

/** Everyone who is or ever was on the order. */
export async function peopleEverOn(tx: Reader, order: WorkOrder): Promise<string[]> {
  const team = order.teamId ? await tx.memberships.list('teamId', order.teamId) : [];
  const members = team.filter((membership) => wasInTeamOf(order, membership)).map(({ userId }) => userId);
  return [...new Set([...order.formerAssigneeIds, ...order.assigneeIds, ...members])].sort();
}

export async function seesOrder(tx: Reader, actor: Actor, order: WorkOrder): Promise<boolean> {
  if (may(actor, 'orders.readAll')) return true;
  if (!may(actor, 'orders.read')) return false;
  const involved = await involvement(tx, order, actor.id);
  return involved === 'now' || (involved === 'once' && actor.wasAccepted === true);
}

/** The order, if the actor may see it now. */
export async function requireOrder(tx: Reader, actor: Actor, id: string): Promise<WorkOrder> {
  const order = await tx.workOrders.require(id);
  if (!(await seesOrder(tx, actor, order))) throw notFound();
  return order;
}

/** Having once been on the order is enough, since a correction made offline can arrive after a reassignment. */
export async function requireOrderOf(
  tx: Reader,
  actor: Actor,
  { workOrderId }: { readonly workOrderId: string },
): Promise<'now' | 'once' | 'never'> {
  const involved = await involvement(tx, await tx.workOrders.require(workOrderId), actor.id);
  if (involved === 'never' && !may(actor, 'orders.readAll')) throw notFound();
  return involved;
}

export async function* ordersAt(
  tx: Reader,
  actor: Actor,
  index: 'customerId' | 'siteId',
  id: string,
): AsyncIterable<Involvement> {
  const teamIds = (await tx.memberships.list('userId', actor.id)).map(({ teamId }) => teamId);
  for await (const order of tx.workOrders.scan(index, id, [actor.id, ...teamIds])) {
    yield {
      hasBeenOnIt: (await involvement(tx, order, actor.id)) !== 'never',
      seesIt: await seesOrder(tx, actor, order),
      isConfirmed: !order.unconfirmedPlace,
    };
  }
}
