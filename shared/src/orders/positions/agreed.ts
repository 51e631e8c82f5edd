import { inOrder } from '../../base/ordering';
import type { ChangeOrder, Position } from '../records';

/** What counts in an order's total and plan: its own positions, then those of each accepted change order. */
export function agreedPositions(
  positions: readonly Position[],
  changeOrders: readonly ChangeOrder[],
): Position[] {
  const accepted = changeOrders.filter(({ status }) => status === 'accepted').sort(byCreation);
  return [null, ...accepted.map(({ id }) => id)].flatMap((id) => positionsOf(positions, id));
}

/** The positions of one change order, or with null the order's own. */
export function positionsOf(positions: readonly Position[], changeOrderId: string | null): Position[] {
  return inOrder(positions.filter((position) => position.changeOrderId === changeOrderId));
}

export function byCreation(a: ChangeOrder, b: ChangeOrder): number {
  return a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id);
}
