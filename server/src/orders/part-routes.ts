import {
  createChangeOrder,
  decideChangeOrder,
  updateChangeOrder,
} from '@kladde/shared/orders/change-orders/operations';
import { removeChecklistItem, updateChecklistItem } from '@kladde/shared/orders/checklist';
import { setChecklistItem } from '@kladde/shared/orders/checklist-result';
import { removeMilestone, updateMilestone } from '@kladde/shared/orders/milestones/operations';
import { positionsOf } from '@kladde/shared/orders/positions/agreed';
import { removePosition, updatePosition } from '@kladde/shared/orders/positions/positions';
import { ChecklistItem, Milestone, Position } from '@kladde/shared/orders/records';
import { patchRouteWithParts } from '../company/api/patch-with-parts';
import { defineResource, findVisible, listVisible, readRoute } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { tableResource } from '../company/api/table-resource';
import { WholeChangeOrder } from './whole-order';

const positions = tableResource('positions', Position, {
  path: '/positions',
  noun: 'a position',
  right: 'orders.read',
});

const checklistItems = tableResource('checklistItems', ChecklistItem, {
  path: '/checklist-items',
  noun: 'a checklist item',
  right: 'orders.read',
});

export const milestones = tableResource('milestones', Milestone, {
  path: '/milestones',
  noun: 'a milestone',
  right: 'orders.read',
});

const changeOrders = defineResource({
  path: '/change-orders',
  noun: 'a change order',
  right: 'orders.read',
  item: WholeChangeOrder,
  async find(view, id) {
    const changeOrder = await findVisible(view, 'changeOrders', id);
    if (!changeOrder) return undefined;
    const all = await listVisible(view, 'positions', 'workOrderId', changeOrder.workOrderId);
    return { ...changeOrder, positions: positionsOf(all, id) };
  },
});

/** The routes of an order's parts, each by its own id. */
export const partRoutes = [
  readRoute(positions),
  patchRoute(positions, updatePosition),
  actionRoute(positions, removePosition, { method: 'DELETE', summary: 'Remove a position' }),
  readRoute(checklistItems),
  patchRoute(checklistItems, updateChecklistItem),
  actionRoute(checklistItems, setChecklistItem, { path: '/set', summary: 'Tick or untick a checklist item' }),
  actionRoute(checklistItems, removeChecklistItem, { method: 'DELETE', summary: 'Remove a checklist item' }),
  readRoute(milestones),
  patchRoute(milestones, updateMilestone),
  actionRoute(milestones, removeMilestone, { method: 'DELETE', summary: 'Remove a milestone' }),
  createRoute(changeOrders, createChangeOrder),
  readRoute(changeOrders),
  patchRouteWithParts(changeOrders, updateChangeOrder, {
    status: 'POST /change-orders/{id}/decide',
    positions: 'POST /work-orders/{id}/positions, PATCH /positions/{id}, DELETE /positions/{id}',
  }),
  actionRoute(changeOrders, decideChangeOrder, {
    path: '/decide',
    summary: 'Accept or decline a change order',
  }),
];
