import { Id } from '@kladde/shared/base/values';
import { archiveSite, unarchiveSite } from '@kladde/shared/customers/archive';
import { createSite, updateSite } from '@kladde/shared/customers/operations';
import { Site } from '@kladde/shared/customers/records';
import { sql } from 'kysely';
import * as v from 'valibot';
import { listFields, paginateSearch } from '../company/api/pagination';
import { columnsOf, listRoute, readRoute, visible } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { tableResource } from '../company/api/table-resource';
import { inScope } from '../company/sync/visibility';
import { ArchivedFilter, addressText } from './routes';
import { unitRoutes } from './unit-routes';

export const sites = tableResource('sites', Site, {
  path: '/sites',
  noun: 'a site',
  right: 'customers.read',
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

export const siteRoutes = [
  listSites,
  createRoute(sites, createSite),
  readRoute(sites),
  patchRoute(sites, updateSite),
  actionRoute(sites, archiveSite, { path: '/archive', summary: 'Archive a site' }),
  actionRoute(sites, unarchiveSite, { path: '/unarchive', summary: 'Restore a site from the archive' }),
  ...unitRoutes,
];
