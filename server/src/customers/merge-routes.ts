import { tables } from '@kladde/shared/base/area';
import { Id } from '@kladde/shared/base/values';
import { mergeCustomer, planMerge } from '@kladde/shared/customers/merge/merge';
import { MergePreview } from '@kladde/shared/customers/merge/merge-preview';
import { readerOf } from '@kladde/sync-protocol/transaction';
import * as v from 'valibot';
import { rowsIn } from '../base/database/rows';
import { ById, withView } from '../company/api/resource';
import { actionRoute } from '../company/api/resource-writes';
import { defineRoute } from '../company/api/route';
import { customers } from './resource';

const previewMerge = defineRoute({
  method: 'GET',
  path: '/customers/:id/merge',
  summary: 'Show what merging a customer into another would move and change',
  right: mergeCustomer.right,
  params: ById,
  query: v.object({ intoId: Id }),
  response: MergePreview,
  handler: (call) =>
    withView(call, async ({ trx, caller }) => {
      const plan = await planMerge(readerOf(tables, rowsIn(trx)), caller, call.params.id, call.query.intoId);
      const { from, into, filled, noted, sites, contacts, orders } = plan;
      const moves = { sites: sites.length, contacts: contacts.length, orders: orders.length };
      return { from, into, filled, noted, moves };
    }),
});

export const mergeRoutes = [
  previewMerge,
  actionRoute(customers, mergeCustomer, {
    path: '/merge',
    summary: 'Merge a customer into another, which is answered',
  }),
];
