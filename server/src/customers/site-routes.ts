import { Id } from '@kladde/shared/base/values';
import { archiveSite, unarchiveSite } from '@kladde/shared/customers/archive';
import { createSite, updateSite } from '@kladde/shared/customers/operations';
import { Site } from '@kladde/shared/customers/records';
import { HistoryLine } from '@kladde/shared/field/site-history/lines';
import { notFound } from '@kladde/sync-protocol/refusal';
import { sql } from 'kysely';
import * as v from 'valibot';
import { ListQuery, listFields, pageOf, paginateSearch } from '../company/api/pagination';
import {
  ById,
  columnsOf,
  defineResource,
  findVisible,
  listRoute,
  readRoute,
  visible,
  withView,
} from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { defineRoute } from '../company/api/route';
import { inScope } from '../company/sync/visibility';
import { historyPage } from '../field/site-history/route';
import { ArchivedFilter, addressText } from './routes';
import { unitRoutes } from './unit-routes';

const sites = defineResource({
  path: '/sites',
  noun: 'a site',
  right: 'customers.read',
  item: Site,
  find: (view, id) => findVisible(view, 'sites', id),
});

const isArchived = sql<boolean>`(archived or customer_id in (select id from customers where archived))`;

const listSites = listRoute({
  ...sites,
  summary: 'List sites by name',
  query: v.object({ ...listFields, customerId: v.optional(Id), archived: ArchivedFilter }),
  async page(view, query) {
    let found = view.trx
      .selectFrom('sites')
      .select(columnsOf(Site))
      .where(inScope(view.scope, 'sites', 'id'))
      .where(isArchived, '=', query.archived === 'true');
    if (query.customerId) found = found.where('customerId', '=', query.customerId);
    const page = await paginateSearch(view, found, query, {
      field: 'name',
      kind: 'text',
      searched: ['name', addressText],
    });
    return { ...page, items: visible(view, 'sites', page.items) };
  },
});

const readHistory = defineRoute({
  method: 'GET',
  path: '/sites/:id/history',
  summary: 'List what was done at a site, newest first',
  right: sites.right,
  params: ById,
  query: ListQuery,
  response: pageOf(HistoryLine),
  handler: (call) =>
    withView(call, async (view) => {
      if (!(await sites.find(view, call.params.id))) throw notFound();
      return historyPage(view, call.params.id, call.query);
    }),
});

export const siteRoutes = [
  listSites,
  createRoute(sites, createSite),
  readRoute(sites),
  patchRoute(sites, updateSite),
  actionRoute(sites, archiveSite, { path: '/archive', summary: 'Archive a site' }),
  actionRoute(sites, unarchiveSite, { path: '/unarchive', summary: 'Restore a site from the archive' }),
  readHistory,
  ...unitRoutes,
];
