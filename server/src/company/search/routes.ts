import { oneOfDeclared } from '@kladde/shared/base/values';
import type { Entry } from '@kladde/shared/company/search/search-index';
import { isSearched, resultTypes, SearchResult, searchedTables } from '@kladde/shared/company/search/sources';
import * as v from 'valibot';
import { listFields, pageOf } from '../api/pagination';
import { type View, withView } from '../api/resource';
import { defineRoute } from '../api/route';
import { emptyScope, type Scope } from '../sync/scope';
import { covers } from '../sync/visibility';
import { indexOf } from './tenant-index';

async function scopeForSearch({ sight }: View): Promise<Scope> {
  const needsRoots = searchedTables().some((table) => sight.access.partial.includes(table));
  return needsRoots ? sight.scope() : { ...emptyScope, ...sight.access };
}

const search = defineRoute({
  method: 'GET',
  path: '/search',
  summary: 'Search customers, sites, orders and invoices, tolerating typos, best first',
  right: 'authenticated',
  query: v.object({
    ...listFields,
    cursor: v.optional(v.pipe(v.string(), v.regex(/^\d{0,9}$/))),
    type: v.optional(oneOfDeclared(resultTypes)),
  }),
  response: pageOf(SearchResult),
  async handler(call) {
    const { q = '', limit, cursor, type } = call.query;
    const index = await indexOf(call.services, call.caller.tenantId);
    const scope = await withView(call, scopeForSearch);
    const sees = ({ table, root }: Entry): boolean =>
      covers(scope, table, root) && isSearched(table, (module) => call.caller.modules.includes(module));
    const skipped = Number(cursor ?? 0);
    const found: SearchResult[] = [];
    for (const result of index.find(q, sees)) {
      if (type && result.type !== type) continue;
      if (found.length === skipped + limit) {
        return { items: found.slice(skipped), nextCursor: String(found.length) };
      }
      found.push(result);
    }
    return { items: found.slice(skipped), nextCursor: null };
  },
});

export const searchRoutes = [search];
