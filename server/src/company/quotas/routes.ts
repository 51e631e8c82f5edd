import { Count } from '@kladde/shared/base/values';
import { QuotaFactor, UserQuotas } from '@kladde/shared/company/console/quotas';
import { notFound } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import { ListQuery, matching, pageOf, paginate } from '../api/pagination';
import { ById } from '../api/resource';
import { defineRoute, type RouteCall } from '../api/route';
import type { Services } from '../services';
import { Account } from './account';
import { clearRefused, clearUnattached, setFactor } from './clear-quotas';

const right = 'sync.manage';

async function quotasOf(
  trx: Trx,
  { settings, clock }: Services,
  { id, name }: Pick<UserQuotas, 'id' | 'name'>,
): Promise<UserQuotas> {
  const account = await Account.open(trx, settings, id, clock.now());
  const { factor, resetsAt, dailyData, dailyFiles } = account.state;
  return {
    id,
    name,
    factor,
    openOperations: await account.useOf('openOperations'),
    refused: await account.useOf('refused'),
    unattached: await account.useOf('unattached'),
    dailyData: await account.useOf('dailyData'),
    dailyFiles: await account.useOf('dailyFiles'),
    resetsAt: dailyData + dailyFiles > 0 ? resetsAt : null,
  };
}

function readQuotas({ services, caller, params }: RouteCall<{ id: string }>): Promise<UserQuotas> {
  return services.database.forTenant(caller.tenantId, async (trx) => {
    const user = await trx
      .selectFrom('users')
      .select(['id', 'name'])
      .where('id', '=', params.id)
      .executeTakeFirst();
    if (!user) throw notFound();
    return quotasOf(trx, services, user);
  });
}

const onOneUser = { right, method: 'POST', params: ById } as const;

export const quotaRoutes = [
  defineRoute({
    right,
    method: 'GET',
    path: '/admin/sync/users',
    summary: 'List the users, with how much of each quota they have used',
    query: ListQuery,
    response: pageOf(UserQuotas),
    handler: ({ services, caller, query }) =>
      services.database.forTenant(caller.tenantId, async (trx) => {
        const users = trx
          .selectFrom('users')
          .select(['id', 'name'])
          .where(matching(query.q, ['name']));
        const page = await paginate(users, query, { field: 'name', kind: 'text' });
        const items: UserQuotas[] = [];
        for (const user of page.items) items.push(await quotasOf(trx, services, user));
        return { ...page, items };
      }),
  }),
  defineRoute({
    ...onOneUser,
    path: '/admin/sync/users/:id/quota-factor',
    summary: "Set the factor by which all of a user's quotas are multiplied",
    body: v.object({ factor: QuotaFactor }),
    response: UserQuotas,
    async handler(call) {
      const { id } = await readQuotas(call);
      await setFactor(call.services, call.caller, id, call.body.factor);
      return readQuotas(call);
    },
  }),
  defineRoute({
    ...onOneUser,
    path: '/admin/sync/users/:id/clear-refused',
    summary: "Discard a user's open operations, and delete the content of all that did not take effect",
    body: v.object({
      openOperations: v.pipe(Count, v.description('How many are open. Any other number is a conflict.')),
    }),
    response: UserQuotas,
    async handler(call) {
      const { id } = await readQuotas(call);
      await clearRefused(call.services, call.caller, id, call.body.openOperations);
      return readQuotas(call);
    },
  }),
  defineRoute({
    ...onOneUser,
    path: '/admin/sync/users/:id/clear-unattached',
    summary: "Delete a user's files that belong to no record and arrived over 24 hours ago",
    response: v.object({ deleted: Count }),
    async handler(call) {
      const { id } = await readQuotas(call);
      return { deleted: await clearUnattached(call.services, call.caller, id) };
    },
  }),
];
