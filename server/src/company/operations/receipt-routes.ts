import { Id, Instant } from '@kladde/shared/base/values';
import * as v from 'valibot';
import { defineRoute } from '../api/route';

export const receiptRoutes = [
  defineRoute({
    method: 'GET',
    path: '/me/receipt',
    summary: 'When one’s own write with this clientOpId took effect, or null if it has not',
    right: 'authenticated',
    query: v.object({ clientOpId: Id }),
    response: v.object({ receivedAt: v.nullable(Instant) }),
    async handler({ services, caller, query }) {
      const receipt = await services.database.forTenant(caller.tenantId, (trx) =>
        trx
          .selectFrom('receipts')
          .select('receivedAt')
          .where((eb) => eb.and({ clientOpId: query.clientOpId, userId: caller.id }))
          .where('status', 'in', ['applied', 'merged'])
          .executeTakeFirst(),
      );
      return { receivedAt: receipt?.receivedAt ?? null };
    },
  }),
];
