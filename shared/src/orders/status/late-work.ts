import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { Id, Instant } from '../../base/values';
import { notify } from '../../company/notifications/notify';
import { requireOrder } from '../access';
import { onOrderLabels } from '../records';

/** Flags the operation as late, tells the office, and has the order wait for somebody to check it. */
export async function reportLateWork(tx: Tx, context: Context, workOrderId: string): Promise<void> {
  context.markLate();
  if (context.authoritative) await tx.workOrders.derive(workOrderId, { lateWorkAt: context.now });
  await notify(tx, context, 'orders.plan', 'lateWork', workOrderId);
}

/** `until` is the `lateWorkAt` that the user saw. What has arrived since then goes on waiting. */
export const checkLateWork = defineOperation({
  type: 'workOrder.checkLateWork',
  label: { de: 'Nachgereichte Arbeit geprüft', en: 'Late work checked' },
  right: 'orders.plan',
  onStale: 'append',
  subject: null,
  rootField: 'workOrderId',
  payload: v.object({ workOrderId: Id, until: Instant }),
  fieldLabels: onOrderLabels,
  async apply(tx, { workOrderId, until }, { actor }) {
    const { lateWorkAt } = await requireOrder(tx, actor, workOrderId);
    if (lateWorkAt && lateWorkAt <= until) await tx.workOrders.derive(workOrderId, { lateWorkAt: null });
  },
});
