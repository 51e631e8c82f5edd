import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import { inOrder } from '@kladde/shared/base/ordering';
import { byStart } from '@kladde/shared/orders/planning/schedule';
import { agreedPositions, byCreation, positionsOf } from '@kladde/shared/orders/positions/agreed';
import {
  Appointment,
  ChangeOrder,
  ChecklistItem,
  Milestone,
  Position,
  WorkOrder,
} from '@kladde/shared/orders/records';
import type { Row } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { findVisible, listVisible, type Resource, type View } from '../company/api/resource';

export const WholeChangeOrder = v.object({ ...ChangeOrder.entries, positions: v.array(Position) });

export const PlannedOrder = v.object({
  ...WorkOrder.entries,
  /** Its own, and those of accepted change orders. */
  positions: v.array(Position),
  changeOrders: v.array(WholeChangeOrder),
  milestones: v.array(Milestone),
  appointments: v.array(Appointment),
  checklist: v.array(ChecklistItem),
});
type FoundOrder = v.InferOutput<typeof PlannedOrder> & { readonly allPositions: Position[] };

/** Fields that a higher area adds to the API's answer about one order. */
interface OrderParts<Entries extends v.ObjectEntries = v.ObjectEntries> {
  readonly entries: Entries;
  read(view: View, order: FoundOrder): Promise<NoInfer<v.InferOutput<v.ObjectSchema<Entries, undefined>>>>;
}

export const orderParts = defineExtensionPoint<OrderParts>();

export function defineOrderParts<Entries extends v.ObjectEntries>(parts: OrderParts<Entries>): OrderParts {
  return parts;
}

/** Rows that compare as equal stand in the order of their ids. */
export function sorted<R extends Row>(rows: R[], compare: (a: R, b: R) => number): R[] {
  return rows.sort((a, b) => compare(a, b) || a.id.localeCompare(b.id));
}

export async function findPlannedOrder(view: View, id: string): Promise<FoundOrder | undefined> {
  const order = await findVisible(view, 'workOrders', id);
  if (!order) return undefined;
  const positions = await listVisible(view, 'positions', 'workOrderId', id);
  const changeOrders = sorted(await listVisible(view, 'changeOrders', 'workOrderId', id), byCreation);
  return {
    ...order,
    allPositions: positions,
    positions: agreedPositions(positions, changeOrders),
    changeOrders: changeOrders.map((change) => ({ ...change, positions: positionsOf(positions, change.id) })),
    milestones: inOrder(await listVisible(view, 'milestones', 'workOrderId', id)),
    appointments: sorted(await listVisible(view, 'appointments', 'workOrderId', id), byStart),
    checklist: inOrder(await listVisible(view, 'checklistItems', 'workOrderId', id)),
  };
}

/** An order with all that belongs to it, as far as the caller may see it. Call it once the areas are installed. */
export function wholeOrders(): Resource<v.InferOutput<typeof PlannedOrder>> {
  const added: object = Object.assign({}, ...orderParts.all().map(({ entries }) => entries));
  return {
    path: '/work-orders',
    noun: 'an order',
    right: 'orders.read',
    item: v.object({ ...PlannedOrder.entries, ...added }),
    async find(view, id) {
      const found = await findPlannedOrder(view, id);
      if (!found) return undefined;
      const { allPositions, ...whole } = found;
      for (const { read } of orderParts.all()) Object.assign(whole, await read(view, found));
      return whole;
    },
  };
}
