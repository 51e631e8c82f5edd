import { Id } from '@kladde/shared/base/values';
import { addChecklistItems } from '@kladde/shared/orders/checklist';
import { addMilestones } from '@kladde/shared/orders/milestones/operations';
import { createOrder, updateOrder } from '@kladde/shared/orders/operations';
import { addPositions } from '@kladde/shared/orders/positions/positions';
import { OrderStatus, WorkOrder } from '@kladde/shared/orders/records';
import { confirmOrder } from '@kladde/shared/orders/status/confirmation';
import { checkLateWork } from '@kladde/shared/orders/status/late-work';
import { takeBackEnding } from '@kladde/shared/orders/status/take-back-ending';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import { type SqlBool, sql } from 'kysely';
import * as v from 'valibot';
import { firstPage, listFields, paginateSearch } from '../company/api/pagination';
import { patchRouteWithParts } from '../company/api/patch-with-parts';
import { columnsOf, listRoute, readRoute } from '../company/api/resource';
import { actionRoute, createRoute } from '../company/api/resource-writes';
import type { Route } from '../company/api/route';
import { byColumn } from '../company/api/word-index';
import { derivedRoute } from './derived-route';
import { countFitting, ListedOrder, withParts } from './listed-orders';
import { partRoutes } from './part-routes';
import { wholeOrders } from './whole-order';

const routesForParts = {
  status: 'POST /work-orders/{id}/transition',
  positions: 'POST /work-orders/{id}/positions, PATCH /positions/{id}, DELETE /positions/{id}',
  checklist: 'POST /work-orders/{id}/checklist, PATCH /checklist-items/{id}, DELETE /checklist-items/{id}',
  milestones: 'POST /work-orders/{id}/milestones, PATCH /milestones/{id}, DELETE /milestones/{id}',
  changeOrders: 'POST /change-orders, PATCH /change-orders/{id}',
};

const customerName = sql`(select name from customers where customers.id = work_orders.customer_id)`;

const listOrders = listRoute({
  path: '/work-orders',
  right: 'orders.read',
  summary: 'List orders, newest first',
  item: ListedOrder,
  query: v.object({
    ...listFields,
    status: v.optional(OrderStatus),
    customerId: v.optional(Id),
    siteId: v.optional(Id),
    assigneeId: v.optional(Id),
  }),
  async page(view, query) {
    let found = view.trx
      .selectFrom('workOrders')
      .select(columnsOf(WorkOrder))
      .where(await view.sight.condition('workOrders', 'id'));
    if (query.status) found = found.where('status', '=', query.status);
    if (query.customerId) found = found.where('customerId', '=', query.customerId);
    if (query.siteId) found = found.where('siteId', '=', query.siteId);
    if (query.assigneeId)
      found = found.where(sql<SqlBool>`id = any((select orders_assigned_to(${query.assigneeId}))::uuid[])`);
    const searched = ['number', 'title', 'reference', 'description', customerName];
    const sources = { workOrders: byColumn('id'), customers: byColumn('customerId') };
    const newestFirst = { field: 'createdAt', kind: 'instant', descending: true, searched, sources } as const;
    const full = await paginateSearch(view, found, query, newestFirst);
    const limit = await countFitting(view, full.items);
    const page = limit < full.items.length ? firstPage(full.items, limit, newestFirst.field) : full;
    return { ...page, items: await withParts(view, page.items) };
  },
});

export function orderRoutes(): Route[] {
  const workOrders = wholeOrders();
  return [
    listOrders,
    createRoute(workOrders, createOrder),
    readRoute(workOrders),
    patchRouteWithParts(workOrders, updateOrder, routesForParts),
    derivedRoute(workOrders, createOrder, { path: '/copy', summary: 'Copy an order' }),
    actionRoute(workOrders, transitionOrder, { path: '/transition', summary: "Change an order's status" }),
    actionRoute(workOrders, takeBackEnding, {
      path: '/take-back',
      summary: 'Take back the closing or the cancellation of an order',
    }),
    actionRoute(workOrders, confirmOrder, {
      path: '/confirm',
      summary:
        'Confirm an order that was made on site, which shows its people the customer and the site. Also needs `customers.readAll` or `orders.readAll`',
    }),
    actionRoute(workOrders, checkLateWork, {
      path: '/check-late-work',
      idField: 'workOrderId',
      summary: "Mark an order's late work as checked, up to the `lateWorkAt` that was seen",
    }),
    actionRoute(workOrders, addPositions, {
      path: '/positions',
      idField: 'workOrderId',
      summary: 'Add positions to an order',
      status: 201,
    }),
    actionRoute(workOrders, addChecklistItems, {
      path: '/checklist',
      idField: 'workOrderId',
      summary: "Add items to an order's checklist",
      status: 201,
    }),
    actionRoute(workOrders, addMilestones, {
      path: '/milestones',
      idField: 'workOrderId',
      summary: 'Add milestones to an order',
      status: 201,
    }),
    ...partRoutes,
  ];
}
