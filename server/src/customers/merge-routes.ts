import { tables } from '@kladde/shared/base/area';
import { countReferrers, findReferrers } from '@kladde/shared/base/references/lookup';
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
      const records = readerOf(tables, rowsIn(trx));
      const { from, into, filled, noted } = await planMerge(
        records,
        caller,
        call.params.id,
        call.query.intoId,
      );
      const counts = countReferrers(await findReferrers(records, 'customers', from, 'merged'));
      return { from, into, filled, noted, moves: { sites: 0, contacts: 0, orders: 0, ...counts } };
    }),
});

export const mergeRoutes = [
  previewMerge,
  actionRoute(customers, mergeCustomer, {
    path: '/merge',
    summary: 'Merge a customer into another, which is answered',
  }),
];
