import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import { fill } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../base/define-operation';
import { lastSort } from '../base/ordering';
import { Id } from '../base/values';
import { setChecklistItem } from './checklist-result';
import { NewChecklist } from './content';
import { requireEditableOrder } from './positions/positions';
import { type ChecklistItem, checklistFields, MAX_CHECKLIST_ITEMS, onOrderLabels } from './records';

const phrases = {
  tooMany: {
    de: 'Eine Checkliste hat höchstens {limit} Punkte.',
    en: 'A checklist has at most {limit} items.',
  },
  recorded: {
    de: 'Dieser Punkt ist erledigt. Nehmen Sie erst den Haken zurück.',
    en: 'This item is done. Untick it first.',
  },
};

export async function appendChecklist(
  tx: Tx,
  { clientOpId }: Context,
  workOrderId: string,
  items: v.InferOutput<typeof NewChecklist>,
): Promise<void> {
  if (items.length === 0) return;
  const existing = await tx.checklistItems.list('workOrderId', workOrderId);
  if (existing.length + items.length > MAX_CHECKLIST_ITEMS) {
    throw invalid('checklist', fill(phrases.tooMany, { limit: MAX_CHECKLIST_ITEMS }));
  }
  const last = lastSort(existing);
  await tx.checklistItems.createAll(
    items.map((item, index) => ({
      ...item,
      id: item.id ?? deriveId('checklistItem', clientOpId, workOrderId, index),
      workOrderId,
      sort: item.sort ?? last + index + 1,
      done: false,
      value: null,
      photoId: null,
      doneBy: null,
      doneAt: null,
    })),
  );
}

export function blocksCompletion({ required, done }: ChecklistItem): boolean {
  return required && !done;
}

function requireOpen({ done }: ChecklistItem): void {
  if (done) throw new Refusal('blocked', phrases.recorded, { reason: 'item_done' });
}

export const addChecklistItems = defineOperation({
  type: 'checklistItem.add',
  label: { de: 'Checkliste ergänzt', en: 'Checklist items added' },
  right: 'orders.plan',
  onStale: 'append',
  subject: null,
  rootField: 'workOrderId',
  payload: v.object({ workOrderId: Id, checklist: NewChecklist }),
  fieldLabels: onOrderLabels,
  settling: { isMovable: true },
  async apply(tx, { workOrderId, checklist }, context) {
    await requireEditableOrder(tx, context.actor, workOrderId);
    await appendChecklist(tx, context, workOrderId, checklist);
  },
});

export const updateChecklistItem = defineOperation({
  type: 'checklistItem.update',
  label: { de: 'Checklistenpunkt geändert', en: 'Checklist item changed' },
  right: 'orders.plan',
  onStale: 'merge',
  subject: 'checklistItems',
  payload: v.object({ id: Id, changes: changesOf(checklistFields) }),
  async apply(tx, { id, changes }, context) {
    const item = await tx.checklistItems.require(id);
    await requireEditableOrder(tx, context.actor, item.workOrderId);
    const patch = context.merge(item, changes);
    // Another kind or unit would change the meaning of what was recorded.
    if (patch.kind !== undefined || patch.unit !== undefined) requireOpen(item);
    await tx.checklistItems.update(id, patch);
  },
});

export const removeChecklistItem = defineOperation({
  type: 'checklistItem.remove',
  label: { de: 'Checklistenpunkt entfernt', en: 'Checklist item removed' },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'checklistItems',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    const item = await tx.checklistItems.require(id);
    await requireEditableOrder(tx, actor, item.workOrderId);
    requireOpen(item);
    await tx.checklistItems.remove(id);
  },
});

export const checklistOperations = [
  addChecklistItems,
  updateChecklistItem,
  removeChecklistItem,
  setChecklistItem,
];
