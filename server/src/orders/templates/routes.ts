import { Id } from '@kladde/shared/base/values';
import { createPlan, removePlan, updatePlan } from '@kladde/shared/orders/maintenance/operations';
import { archiveTemplate, createTemplate, updateTemplate } from '@kladde/shared/orders/templates/operations';
import { MaintenancePlan, OrderTemplate, Outline } from '@kladde/shared/orders/templates/records';
import { sql } from 'kysely';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../../company/api/pagination';
import {
  columnsOf,
  defineResource,
  findVisible,
  listRoute,
  readRoute,
  visible,
} from '../../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../../company/api/resource-writes';
import { tableListRoute, tableResource } from '../../company/api/table-resource';
import { derivedRoute } from '../derived-route';

const { outline: _, ...stored } = OrderTemplate.entries;
const ShownTemplate = v.object({
  ...stored,
  positions: v.union([stored.positions.wrapped, Outline.entries.positions]),
  milestones: v.union([stored.milestones.wrapped, Outline.entries.milestones]),
});

function shown({ outline, ...template }: OrderTemplate): v.InferOutput<typeof ShownTemplate> {
  const { positions = outline.positions, milestones = outline.milestones } = template;
  return { ...template, positions, milestones };
}

const templates = defineResource({
  path: '/order-templates',
  noun: 'an order template',
  right: 'orders.create',
  item: ShownTemplate,
  async find(view, id) {
    const template = await findVisible(view, 'orderTemplates', id);
    return template && shown(template);
  },
});

const plans = tableResource('maintenancePlans', MaintenancePlan, {
  path: '/maintenance-plans',
  noun: 'a maintenance plan',
  right: 'orders.plan',
});

const listTemplates = listRoute({
  ...templates,
  summary: 'List order templates by title',
  query: v.object({ ...listFields, archived: v.optional(v.picklist(['true', 'false'])) }),
  async page(view, query) {
    const found = view.trx
      .selectFrom('orderTemplates')
      .select(columnsOf(OrderTemplate))
      .where('archived', '=', query.archived === 'true')
      .where(matching(query.q, ['title', 'description']));
    const page = await paginate(found, query, { field: 'title', kind: 'text' });
    return { ...page, items: (await visible(view, 'orderTemplates', page.items)).map(shown) };
  },
});

const planNames = [
  sql`(select name from customers where customers.id = maintenance_plans.customer_id)`,
  sql`(select title from order_templates where order_templates.id = maintenance_plans.template_id)`,
];

const listPlans = tableListRoute(plans, {
  summary: 'List maintenance plans, the next due first',
  filters: { siteId: Id },
  searched: planNames,
  order: { field: 'nextDueOn', kind: 'day' },
});

export const orderTemplateRoutes = [
  listTemplates,
  createRoute(templates, createTemplate),
  readRoute(templates),
  patchRoute(templates, updateTemplate),
  actionRoute(templates, archiveTemplate, { method: 'DELETE', summary: 'Archive an order template' }),
  derivedRoute(templates, createTemplate, { path: '/template', summary: 'Save an order as a template' }),
  listPlans,
  createRoute(plans, createPlan),
  readRoute(plans),
  patchRoute(plans, updatePlan),
  actionRoute(plans, removePlan, { method: 'DELETE', summary: 'Delete a maintenance plan' }),
];
