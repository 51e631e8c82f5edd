import type { Operation } from '@kladde/shared/base/define-operation';
import { isSame } from '@kladde/sync-protocol/canonical';
import { fill } from '@kladde/sync-protocol/phrase';
import { Collision, invalid } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type Resource, withView } from './resource';
import { patchRoute } from './resource-writes';
import type { Route } from './route';

const elsewhere = {
  de: '„{field}“ lässt sich hier nicht ändern. Dafür gibt es {routes}.',
  en: '“{field}” cannot be changed here. Use {routes}.',
};

/** A record can be sent back whole, but a part that has its own route has to come back as it is. */
export function patchRouteWithParts(
  resource: Resource<{ readonly version: number }>,
  operation: Operation,
  routesFor: Readonly<Record<string, string>>,
): Route {
  const route = patchRoute(resource, operation);
  return {
    ...route,
    async handler(call) {
      const body = call.body as object;
      const given = Object.entries(routesFor).filter(([field]) => fieldOf(body, field) !== undefined);
      const { id } = call.params as { id: string };
      const record = given.length > 0 ? await withView(call, (view) => resource.find(view, id)) : undefined;
      for (const [field, routes] of given) {
        if (!record || isSame(fieldOf(body, field), fieldOf(record, field))) continue;
        if (fieldOf(body, 'baseVersion') !== record.version) throw new Collision([]);
        throw invalid(field, fill(elsewhere, { field, routes }));
      }
      return route.handler(call);
    },
  };
}
