import type { Operation } from '@kladde/shared/base/define-operation';
import { may } from '@kladde/shared/base/rights';
import { Id, Text } from '@kladde/shared/base/values';
import { contentOf } from '@kladde/shared/orders/content';
import * as v from 'valibot';
import { ById, type Resource, requireFound } from '../company/api/resource';
import { createRoute } from '../company/api/resource-writes';
import { defineRoute, type Route } from '../company/api/route';
import { findPlannedOrder } from './whole-order';

/** Creates a record from an order: a copy, or a template. It gets the prices that the caller cannot see too. */
export function derivedRoute(
  resource: Resource,
  operation: Operation,
  { path, summary }: Pick<Route, 'path' | 'summary'>,
): Route {
  const create = createRoute(resource, operation);
  return defineRoute({
    ...create,
    path: `/work-orders/:id${path}`,
    summary,
    params: ById,
    body: v.object({ id: v.optional(Id), title: v.optional(Text), clientOpId: v.optional(Id) }),
    async handler(call) {
      const order = await requireFound(call, (view) => findPlannedOrder(view, call.params.id));
      const { customerId, siteId, unitId, title, description, onSiteContact, invoiceRecipient } = order;
      const { milestones, ...content } = contentOf(order, { withPrices: may(call.caller, 'prices.read') });
      const body = {
        ...{ customerId, siteId, unitId, title, description, onSiteContact, invoiceRecipient },
        ...content,
        milestones: may(call.caller, 'orders.plan') ? milestones : [],
        ...call.body,
      };
      return create.handler({ ...call, body });
    },
  });
}
