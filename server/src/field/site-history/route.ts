import { may } from '@kladde/shared/base/rights';
import { HistoryLine } from '@kladde/shared/field/site-history/lines';
import { notFound } from '@kladde/sync-protocol/refusal';
import { sql } from 'kysely';
import { type ListPage, ListQuery, matching, pageOf, paginate } from '../../company/api/pagination';
import type { View } from '../../company/api/resource';
import { ById, withView } from '../../company/api/resource';
import { defineRoute } from '../../company/api/route';
import { sites } from '../../customers/site-routes';

/** The site's own events, and what was recorded on those of its orders that the caller may see. */
async function historyPage(
  { trx, sight, caller }: View,
  siteId: string,
  query: ListQuery,
): Promise<ListPage<HistoryLine>> {
  const seesEvents = may(caller, 'orders.readAll')
    ? sql`true`
    : await sight.condition('siteEvents', 'siteId', siteId);
  const lines = sql<HistoryLine>`(
    with seen as (
      select id, title, description, created_at, created_by from work_orders
      where site_id = ${siteId} and ${await sight.condition('workOrders', 'id')}
    )
    select e.id, e.kind, e.at, e.user_id, o.id as work_order_id, e.title, e.text, e.client_id,
        e.equipment_ids
      from site_events e left join seen o on o.id = e.work_order_id
      where e.site_id = ${siteId} and ${seesEvents} and (e.kind = 'visit' or o.id is null)
    union all
    select id, 'order', created_at, created_by, id, title, description, null,
        array(select equipment_id from equipment_links where work_order_id = seen.id order by 1)
      from seen
    union all
    select r.id, 'report', r.recorded_at, r.author_id, o.id, o.title, r.summary, null, '{}'
      from reports r join seen o on o.id = r.work_order_id where ${caller.modules.includes('reports')}
    union all
    select p.id, 'photo', p.recorded_at, p.author_id, o.id, o.title, p.caption,
        coalesce(p.drawing_client_id, p.client_id), '{}'
      from photos p join seen o on o.id = p.work_order_id where not p.removed
    union all
    select m.id, 'material', m.recorded_at, m.author_id, o.id, o.title,
        concat_ws(' ', m.quantity, m.unit, m.description), null, '{}'
      from materials m join seen o on o.id = m.work_order_id where not m.removed
  )`;
  const found = trx
    .selectFrom(lines.as('lines'))
    .selectAll()
    .where(matching(query.q, ['title', 'text']));
  return paginate(found, query, { field: 'at', kind: 'instant', descending: true });
}

export const siteHistoryRoute = defineRoute({
  method: 'GET',
  path: '/sites/:id/history',
  summary: 'List what was done at a site, newest first',
  right: sites.right,
  feedsFieldView: true,
  params: ById,
  query: ListQuery,
  response: pageOf(HistoryLine),
  handler: (call) =>
    withView(call, async (view) => {
      if (!(await sites.find(view, call.params.id))) throw notFound();
      return historyPage(view, call.params.id, call.query);
    }),
});
