import type { Context, Tx } from '../../base/define-operation';
import { requireOrderOf } from '../access';
import { reportLateWork } from '../status/late-work';
import { hasEnded } from '../status/status';
import type { Fact } from './records';

/**
 * Checks that a fact may be recorded on an order, and gives its common fields. Whoever was once on the order may hand
 * it in. If the order has meanwhile gone to somebody else or has ended, the fact is kept, flagged as late, and the
 * office is told.  A `remark` from the office is no work on the order: it neither starts the order nor comes late.
 */
export async function recordOn(
  tx: Tx,
  context: Context,
  workOrderId: string,
  nature: 'work' | 'remark' = 'work',
): Promise<Fact> {
  const { actor } = context;
  const order = await tx.workOrders.require(workOrderId);
  const involved = await requireOrderOf(tx, actor, { workOrderId });

  const isWork = nature === 'work' || involved !== 'never';
  const late = isWork && (involved === 'once' || hasEnded(order));
  if (late) await reportLateWork(tx, context, order.id);
  if (isWork && (order.status === 'draft' || order.status === 'planned')) {
    await tx.workOrders.derive(order.id, { status: 'in_progress', statusChangedAt: context.now });
  }
  return { workOrderId, authorId: actor.id, recordedAt: context.occurredAt, late };
}
