import { inOrder } from '@kladde/shared/base/ordering';
import { agreedPositions } from '@kladde/shared/orders/positions/agreed';
import { ChangeOrder, MAX_POSITIONS, Milestone, Position, WorkOrder } from '@kladde/shared/orders/records';
import { type SqlBool, sql } from 'kysely';
import * as v from 'valibot';
import { columnsOf, type View, visible } from '../company/api/resource';
import { PlannedOrder } from './whole-order';

/** As many as one order may have. Without a bound, one page could hold a million. */
const MAX_POSITIONS_A_PAGE = MAX_POSITIONS;

export const ListedOrder = v.object({
  ...WorkOrder.entries,
  ...v.pick(PlannedOrder, ['positions', 'milestones']).entries,
});
type ListedOrder = v.InferOutput<typeof ListedOrder>;

/** How many of these orders, from the first, fit on one page. The first always does. */
export async function countFitting({ trx }: View, orders: readonly WorkOrder[]): Promise<number> {
  if (orders.length < 2) return orders.length;
  const ids = orders.map(({ id }) => id);
  const rows = await trx
    .selectFrom('positions')
    .select(['workOrderId', sql<number>`count(*)::int`.as('count')])
    .where('workOrderId', 'in', ids)
    .groupBy('workOrderId')
    .execute();
  const counts = new Map(rows.map(({ workOrderId, count }) => [workOrderId, count]));
  let positions = 0;
  for (const [index, id] of ids.entries()) {
    positions += counts.get(id) ?? 0;
    if (positions > MAX_POSITIONS_A_PAGE && index > 0) return index;
  }
  return ids.length;
}

/** The orders with the positions and milestones that reading each would give. */
export async function withParts(view: View, rows: readonly WorkOrder[]): Promise<ListedOrder[]> {
  const orders = visible(view, 'workOrders', rows);
  if (orders.length === 0) return [];
  const ids = orders.map(({ id }) => id);
  const { trx } = view;
  const ofThese = sql<SqlBool>`work_order_id = any(${ids}::uuid[])`;
  const positions = await trx.selectFrom('positions').select(columnsOf(Position)).where(ofThese).execute();
  const changeOrders = await trx
    .selectFrom('changeOrders')
    .select(columnsOf(ChangeOrder))
    .where(ofThese)
    .execute();
  const milestones = await trx.selectFrom('milestones').select(columnsOf(Milestone)).where(ofThese).execute();
  return orders.map((order) => {
    const isOwn = ({ workOrderId }: { readonly workOrderId: string }): boolean => workOrderId === order.id;
    return {
      ...order,
      positions: agreedPositions(
        visible(view, 'positions', positions.filter(isOwn)),
        visible(view, 'changeOrders', changeOrders.filter(isOwn)),
      ),
      milestones: inOrder(visible(view, 'milestones', milestones.filter(isOwn))),
    };
  });
}
