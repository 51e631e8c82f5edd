import { Id } from '@kladde/shared/base/values';
import { Unit } from '@kladde/shared/customers/records';
import { addUnit, removeUnit, updateUnit } from '@kladde/shared/customers/units';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../company/api/pagination';
import { columnsOf, defineResource, findVisible, listRoute, readRoute } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { inScope } from '../company/sync/visibility';

const units = defineResource({
  path: '/units',
  noun: 'a unit of a site',
  right: 'customers.read',
  item: Unit,
  find: (view, id) => findVisible(view, 'units', id),
});

const listUnits = listRoute({
  ...units,
  summary: 'List units by name',
  query: v.object({ ...listFields, siteId: v.optional(Id) }),
  page({ trx, scope }, query) {
    let found = trx
      .selectFrom('units')
      .select(columnsOf(Unit))
      .where(inScope(scope, 'units', 'siteId'))
      .where(matching(query.q, ['name']));
    if (query.siteId) found = found.where('siteId', '=', query.siteId);
    return paginate(found, query, { field: 'name', kind: 'text' });
  },
});

export const unitRoutes = [
  listUnits,
  createRoute(units, addUnit),
  readRoute(units),
  patchRoute(units, updateUnit),
  actionRoute(units, removeUnit, { method: 'DELETE', summary: 'Remove a unit that no order names' }),
];
