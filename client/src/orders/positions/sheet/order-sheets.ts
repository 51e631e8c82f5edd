import { inOrder } from '@kladde/shared/base/ordering';
import { STANDARD_VAT_PERCENT } from '@kladde/shared/base/vat-rates';
import { addChecklistItems, removeChecklistItem, updateChecklistItem } from '@kladde/shared/orders/checklist';
import { addMilestones, removeMilestone, updateMilestone } from '@kladde/shared/orders/milestones/operations';
import { positionsOf } from '@kladde/shared/orders/positions/agreed';
import { addPositions, removePosition, updatePosition } from '@kladde/shared/orders/positions/positions';
import { createMemo } from 'solid-js';
import type { Store } from '../../../store/store';
import type { ChecklistRow, MilestoneRow, PositionRow, Sheet } from './sheet';

export function positionSheet(
  store: Store,
  workOrderId: string,
  changeOrderId: string | null,
): Sheet<PositionRow> {
  return {
    rows: createMemo(() =>
      positionsOf(store.list('positions', 'workOrderId', workOrderId), changeOrderId).map(
        ({ unitPrice = null, vatPercent = STANDARD_VAT_PERCENT, ...row }) => ({
          ...row,
          unitPrice,
          vatPercent,
        }),
      ),
    ),
    add: (rows) => store.dispatch(addPositions, { workOrderId, changeOrderId, positions: [...rows] }),
    update: (id, changes) => store.dispatch(updatePosition, { id, changes }),
    remove: (id) => store.dispatch(removePosition, { id }),
  };
}

export function checklistSheet(store: Store, workOrderId: string): Sheet<ChecklistRow> {
  return {
    rows: createMemo(() => inOrder(store.list('checklistItems', 'workOrderId', workOrderId))),
    add: (rows) => store.dispatch(addChecklistItems, { workOrderId, checklist: [...rows] }),
    update: (id, changes) => store.dispatch(updateChecklistItem, { id, changes }),
    remove: (id) => store.dispatch(removeChecklistItem, { id }),
  };
}

export function milestoneSheet(store: Store, workOrderId: string): Sheet<MilestoneRow> {
  return {
    rows: createMemo(() =>
      inOrder(store.list('milestones', 'workOrderId', workOrderId)).map(
        ({ percent = null, amountCents = null, ...row }) => ({ ...row, percent, amountCents }),
      ),
    ),
    add: (rows) => store.dispatch(addMilestones, { workOrderId, milestones: [...rows] }),
    update: (id, changes) => store.dispatch(updateMilestone, { id, changes }),
    remove: (id) => store.dispatch(removeMilestone, { id }),
  };
}
