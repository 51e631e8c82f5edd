import { inOrder } from '@kladde/shared/base/ordering';
import { STANDARD_VAT_PERCENT } from '@kladde/shared/base/vat-rates';
import { addChecklistItems, removeChecklistItem, updateChecklistItem } from '@kladde/shared/orders/checklist';
import { unpricedMilestone, unpricedPosition } from '@kladde/shared/orders/content';
import { addMilestones, removeMilestone, updateMilestone } from '@kladde/shared/orders/milestones/operations';
import { positionsOf } from '@kladde/shared/orders/positions/agreed';
import { addPositions, removePosition, updatePosition } from '@kladde/shared/orders/positions/positions';
import { createMemo } from 'solid-js';
import { showsPrices } from '../../../company/people/shows-prices';
import { newId } from '../../../store/new-id';
import type { Store } from '../../../store/store';
import type { ChecklistRow, MilestoneRow, PositionRow, Sheet } from './sheet';

export function positionSheet(
  store: Store,
  workOrderId: string,
  changeOrderId: string | null,
): Sheet<PositionRow> {
  const shown = (rows: PositionRow[]): PositionRow[] =>
    showsPrices(store) ? rows : rows.map(unpricedPosition);
  const add: Sheet<PositionRow>['add'] = (rows) =>
    store.dispatch(addPositions, { workOrderId, changeOrderId, positions: [...rows] });
  return {
    rows: createMemo(() =>
      shown(
        positionsOf(store.list('positions', 'workOrderId', workOrderId), changeOrderId).map(
          ({ unitPrice = null, vatPercent = STANDARD_VAT_PERCENT, ...row }) => ({
            ...row,
            unitPrice,
            vatPercent,
          }),
        ),
      ),
    ),
    add,
    // Only a new position has a source.
    update: (id, { sourceId: _, ...changes }, options) =>
      store.dispatch(updatePosition, { id, changes }, options),
    remove: (id) => store.dispatch(removePosition, { id }),
    restore: (row) => add(shown([{ ...row, sourceId: row.id }])),
  };
}

export function checklistSheet(store: Store, workOrderId: string): Sheet<ChecklistRow> {
  const add: Sheet<ChecklistRow>['add'] = (rows) =>
    store.dispatch(addChecklistItems, { workOrderId, checklist: [...rows] });
  return {
    rows: createMemo(() => inOrder(store.list('checklistItems', 'workOrderId', workOrderId))),
    add,
    update: (id, changes) => store.dispatch(updateChecklistItem, { id, changes }),
    remove: (id) => store.dispatch(removeChecklistItem, { id }),
    restore: (row) => add([{ ...row, id: newId() }]),
  };
}

export function milestoneSheet(store: Store, workOrderId: string): Sheet<MilestoneRow> {
  const shown = (rows: MilestoneRow[]): MilestoneRow[] =>
    showsPrices(store) ? rows : rows.map(unpricedMilestone);
  const add: Sheet<MilestoneRow>['add'] = (rows) =>
    store.dispatch(addMilestones, { workOrderId, milestones: [...rows] });
  return {
    rows: createMemo(() =>
      shown(
        inOrder(store.list('milestones', 'workOrderId', workOrderId)).map(
          ({ percent = null, amountCents = null, ...row }) => ({ ...row, percent, amountCents }),
        ),
      ),
    ),
    add,
    update: (id, changes) => store.dispatch(updateMilestone, { id, changes }),
    remove: (id) => store.dispatch(removeMilestone, { id }),
    restore: (row) => add(shown([{ ...row, sourceId: row.id }])),
  };
}
