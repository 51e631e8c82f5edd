import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import { fill } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { lastSort } from '../../base/ordering';
import { type Actor, requireRight } from '../../base/rights';
import { Id } from '../../base/values';
import { removeKeepingSecrets } from '../../company/sync/removed-rows';
import { fitInHundredPercent, hasOneShare, NewMilestones, shareProblems } from '../content';
import { createLines } from '../line-sources';
import { requireEditableOrder } from '../positions/positions';
import { MAX_MILESTONES, type Milestone, milestoneFields, onOrderLabels } from '../records';

const phrases = {
  tooMany: {
    de: 'Ein Auftrag hat höchstens {limit} Meilensteine.',
    en: 'An order has at most {limit} milestones.',
  },
  reached: {
    de: 'Dieser Meilenstein ist erreicht. Sein Anteil steht damit fest.',
    en: 'This milestone has been reached, so its share is settled.',
  },
};

async function requireValidShares(tx: Reader, workOrderId: string, path: string): Promise<void> {
  const milestones = await tx.milestones.list('workOrderId', workOrderId);
  if (milestones.length > MAX_MILESTONES)
    throw invalid(path, fill(phrases.tooMany, { limit: MAX_MILESTONES }));
  if (!milestones.every(hasOneShare)) throw invalid(path, shareProblems.both);
  if (!fitInHundredPercent(milestones)) throw invalid(path, shareProblems.tooMuch);
}

function requireUnreached({ reachedAt }: Milestone): void {
  if (reachedAt) throw new Refusal('blocked', phrases.reached, { reason: 'milestone_reached' });
}

export function requireRightToShares(actor: Actor, milestones: v.InferOutput<typeof NewMilestones>): void {
  if (milestones.some(({ percent, amountCents }) => percent !== null || amountCents !== null)) {
    requireRight(actor, 'prices.read');
  }
}

export async function appendMilestones(
  tx: Tx,
  context: Context,
  workOrderId: string,
  milestones: v.InferOutput<typeof NewMilestones>,
): Promise<void> {
  if (milestones.length === 0) return;
  const last = lastSort(await tx.milestones.list('workOrderId', workOrderId));
  await createLines(
    tx,
    context,
    'milestones',
    milestones.map((milestone, index) => ({
      ...milestone,
      id: milestone.id ?? deriveId('milestone', context.clientOpId, workOrderId, index),
      workOrderId,
      sort: milestone.sort ?? last + index + 1,
      reachedAt: null,
      reachedBy: null,
      late: false,
    })),
  );
  await requireValidShares(tx, workOrderId, 'milestones');
}

export const addMilestones = defineOperation({
  type: 'milestone.add',
  label: { de: 'Meilensteine hinzugefügt', en: 'Milestones added' },
  right: 'orders.plan',
  onStale: 'append',
  subject: null,
  rootField: 'workOrderId',
  payload: v.object({ workOrderId: Id, milestones: NewMilestones }),
  fieldLabels: onOrderLabels,
  async apply(tx, { workOrderId, milestones }, context) {
    requireRightToShares(context.actor, milestones);
    await requireEditableOrder(tx, context.actor, workOrderId);
    await appendMilestones(tx, context, workOrderId, milestones);
  },
});

export const updateMilestone = defineOperation({
  type: 'milestone.update',
  label: { de: 'Meilenstein geändert', en: 'Milestone changed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'milestones',
  payload: v.object({ id: Id, changes: changesOf(milestoneFields) }),
  async apply(tx, { id, changes }, context) {
    if (changes.percent || changes.amountCents) requireRight(context.actor, 'prices.read');
    const milestone = await tx.milestones.require(id);
    await requireEditableOrder(tx, context.actor, milestone.workOrderId);
    const patch = context.merge(milestone, changes);
    await tx.milestones.update(id, patch);
    if (patch.percent === undefined && patch.amountCents === undefined) return;
    requireUnreached(milestone);
    await requireValidShares(tx, milestone.workOrderId, 'percent');
  },
});

export const removeMilestone = defineOperation({
  type: 'milestone.remove',
  label: { de: 'Meilenstein entfernt', en: 'Milestone removed' },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'milestones',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    const milestone = await tx.milestones.require(id);
    await requireEditableOrder(tx, context.actor, milestone.workOrderId);
    requireUnreached(milestone);
    await removeKeepingSecrets(tx, context, 'milestones', milestone);
  },
});

export const milestoneOperations = [addMilestones, updateMilestone, removeMilestone];
