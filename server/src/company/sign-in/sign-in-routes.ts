import { Count } from '@kladde/shared/base/values';
import { SignInItem } from '@kladde/shared/company/sign-in/answers';
import { notFound } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { ListQuery, matching, pageOf, paginate } from '../api/pagination';
import { ById } from '../api/resource';
import { defineRoute } from '../api/route';
import { changeAccess, onUser } from '../audit/access-log';
import { endOtherSignIns, isAlive } from './sign-ins';

const own = { right: 'authenticated', signInOnly: true } as const;

export const ownSignInRoutes = [
  defineRoute({
    ...own,
    method: 'GET',
    path: '/me/sign-ins',
    summary: 'List where one is signed in, newest first',
    query: ListQuery,
    response: pageOf(SignInItem),
    handler: ({ services, caller, query }) =>
      services.database.forTenant(caller.tenantId, async (trx) => {
        const alive = trx
          .selectFrom('signIns')
          .select(['id', 'userAgent', 'createdAt', 'lastUsedAt', 'byPin'])
          .where('userId', '=', caller.id)
          .where(isAlive(services))
          .where(matching(query.q, ['userAgent']));
        const page = await paginate(alive, query, { field: 'createdAt', kind: 'instant', descending: true });
        return {
          ...page,
          items: page.items.map((item) => ({ ...item, current: item.id === caller.signInId })),
        };
      }),
  }),
  defineRoute({
    ...own,
    method: 'DELETE',
    path: '/me/sign-ins/:id',
    summary: 'End one of one’s sign-ins. Unsent work stays on its device',
    params: ById,
    response: ById,
    handler: ({ services, caller, params }) =>
      changeAccess(services, caller, async (trx, note) => {
        const named = trx.deleteFrom('signIns').where('userId', '=', caller.id).where('id', '=', params.id);
        const ended = await named.returning(['id', 'deviceId']).executeTakeFirst();
        if (!ended) throw notFound();
        // Whoever ends the sign-in of a lost tablet means its PIN too.
        const onDevice = { userId: caller.id, deviceId: ended.deviceId, byPin: true };
        if (ended.deviceId)
          await trx
            .deleteFrom('signIns')
            .where((eb) => eb.and(onDevice))
            .execute();
        note(onUser('signIn.end', caller.id));
        return { id: ended.id };
      }),
  }),
  defineRoute({
    ...own,
    method: 'POST',
    path: '/me/sign-ins/end-others',
    summary: 'End all of one’s sign-ins but this one',
    body: v.object({}),
    response: v.object({ ended: Count }),
    handler: ({ services, caller }) =>
      changeAccess(services, caller, async (trx, note) => {
        const ended = await endOtherSignIns(trx, caller);
        if (ended > 0) note(onUser('signIn.end', caller.id));
        return { ended };
      }),
  }),
];
