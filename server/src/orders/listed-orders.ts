import { inOrder } from '@kladde/shared/base/ordering';
import type { Records } from '@kladde/shared/base/tables';
import { agreedPositions } from '@kladde/shared/orders/positions/agreed';
import { MAX_POSITIONS, WorkOrder } from '@kladde/shared/orders/records';
import { groupedBy } from '@kladde/sync-protocol/maps';
import { sql } from 'kysely';
import * as v from 'valibot';
import { rowsIn } from '../base/database/rows';
import { type View, visible } from '../company/api/resource';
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
  const orders = await visible(view, 'workOrders', rows);
  if (orders.length === 0) return [];
  const ids = orders.map(({ id }) => id);
  async function partsIn<Name extends 'positions' | 'changeOrders' | 'milestones'>(
    table: Name,
  ): Promise<Map<string, Records[Name][]>> {
    const parts = (await rowsIn(view.trx).listMany(table, 'workOrderId', ids)) as Records[Name][];
    return groupedBy(await visible(view, table, parts), ({ workOrderId }) => workOrderId);
  }
  const positions = await partsIn('positions');
  const changeOrders = await partsIn('changeOrders');
  const milestones = await partsIn('milestones');
  return orders.map((order) => ({
    ...order,
    positions: agreedPositions(positions.get(order.id) ?? [], changeOrders.get(order.id) ?? []),
    milestones: inOrder(milestones.get(order.id) ?? []),
  }));
}
