import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { Id } from '../../base/values';
import { notify } from '../../company/notifications/notify';
import { requireOrderOf } from '../access';
import { recordOn } from '../facts/record-on';
import { requireEditableOrder } from '../positions/positions';

export const reachMilestone = defineOperation({
  type: 'milestone.reach',
  label: { de: 'Meilenstein erreicht', en: 'Milestone reached' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'milestones',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    const milestone = await tx.milestones.require(id);
    // The first report stands, and a second one is no late work either.
    if (milestone.reachedAt) {
      await requireOrderOf(tx, context.actor, milestone);
      return;
    }
    const { authorId, recordedAt, late } = await recordOn(tx, context, milestone.workOrderId);
    await tx.milestones.update(id, { reachedAt: recordedAt, reachedBy: authorId, late });
    await notify(tx, context, 'orders.plan', 'milestoneReached', milestone.workOrderId);
  },
});

export const takeBackMilestone = defineOperation({
  type: 'milestone.takeBack',
  label: { de: 'Meilenstein zurückgenommen', en: 'Milestone taken back' },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'milestones',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    const { workOrderId } = await tx.milestones.require(id);
    await requireEditableOrder(tx, actor, workOrderId);
    await tx.milestones.update(id, { reachedAt: null, reachedBy: null, late: false });
  },
});
