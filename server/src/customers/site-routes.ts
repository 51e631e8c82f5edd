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
import { byColumn } from '../company/api/word-index';
import { ArchivedFilter, addressText } from './routes';
import { unitRoutes } from './unit-routes';

export const sites = tableResource('sites', Site, {
  path: '/sites',
  noun: 'a site',
  right: 'customers.read',
});

const archivedCustomers = sql`select id from customers where archived`;
/** Not each other's negation, so that the few archived sites are found by their indexes. */
const isArchived = sql<boolean>`(archived or customer_id = any(array(${archivedCustomers})))`;
const isInUse = sql<boolean>`not archived and customer_id not in (${archivedCustomers})`;

const listSites = listRoute({
  ...sites,
  summary: 'List sites by name',
  query: v.object({ ...listFields, customerId: v.optional(Id), archived: ArchivedFilter }),
  async page(view, query) {
    let found = view.trx
      .selectFrom('sites')
      .select(columnsOf(Site))
      .where(await view.sight.condition('sites', 'id'))
      .where(query.archived === 'true' ? isArchived : isInUse);
    if (query.customerId) found = found.where('customerId', '=', query.customerId);
    const page = await paginateSearch(view, found, query, {
      field: 'name',
      kind: 'text',
      searched: ['name', addressText],
      sources: { sites: byColumn('id') },
    });
    return { ...page, items: await visible(view, 'sites', page.items) };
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
