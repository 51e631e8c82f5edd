import { randomUUID } from 'node:crypto';
import { Id } from '@kladde/shared/base/values';
import { BillingItem } from '@kladde/shared/billing/answers';
import { addBillingLine, editBillingLine, removeBillingLine } from '@kladde/shared/billing/drafts/operations';
import { lineFields } from '@kladde/shared/billing/records';
import { inBilling } from '@kladde/shared/billing/settings';
import { lineId } from '@kladde/shared/billing/shares/lines';
import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { ById, requireFound } from '../company/api/resource';
import { repeatable } from '../company/api/resource-writes';
import { defineRoute, type RouteCall } from '../company/api/route';
import { billing } from './resources';

const ByKey = v.object({ id: Id, key: Id });
const common = { ...inBilling, response: BillingItem };

async function recordOf(call: RouteCall<{ readonly id: string }>): Promise<BillingItem> {
  return requireFound(call, (view) => billing.find(view, call.params.id));
}

/** Each answers with the whole record, since a line changes its sums. */
export const lineRoutes = [
  defineRoute({
    method: 'POST',
    path: '/billing/:id/lines',
    summary: 'Add a line to an open billing record',
    ...common,
    params: ById,
    body: v.object({ ...v.omit(addBillingLine.payload, ['id', 'billingRecordId']).entries, ...repeatable }),
    status: 201,
    async handler(call) {
      const { clientOpId = randomUUID(), ...line } = call.body;
      const payload = { ...line, id: deriveId('created', clientOpId), billingRecordId: call.params.id };
      await call.services.runner.run(call.caller, addBillingLine, payload, { clientOpId });
      return recordOf(call);
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/billing/:id/lines/:key',
    summary: 'Set fields of a line of an open billing record. With null, a field follows the order again.',
    ...common,
    params: ByKey,
    body: v.strictObject({ ...v.partial(v.object(lineFields)).entries, ...repeatable }),
    async handler(call) {
      const { clientOpId, ...fields } = call.body;
      const changes = Object.fromEntries(Object.entries(fields).map(([field, to]) => [field, { to }]));
      const payload = { billingRecordId: call.params.id, key: call.params.key, changes };
      await call.services.runner.run(call.caller, editBillingLine, payload, { clientOpId });
      return recordOf(call);
    },
  }),
  defineRoute({
    method: 'DELETE',
    path: '/billing/:id/lines/:key',
    summary: 'Remove an added line from an open billing record, or undo all edits of another',
    ...common,
    params: ByKey,
    body: v.object(repeatable),
    async handler(call) {
      const id = lineId(call.params.id, call.params.key);
      await call.services.runner.run(call.caller, removeBillingLine, { id }, call.body);
      return recordOf(call);
    },
  }),
];
