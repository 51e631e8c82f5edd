import { lacksReason } from '@kladde/shared/field/materials/plan';
import { blocksCompletion } from '@kladde/shared/orders/checklist';
import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';
import { moveTo } from '../../orders/status/move-to';
import type { Store } from '../../store/store';
import { toast } from '../../ui/feedback/toast';
import { materialPlanOf } from '../materials/plan';

export const jobComplete: Phrase = { de: 'Auftrag erledigt', en: 'Job complete' };

export function writesReports(store: Store): boolean {
  return store.hasModule('reports') && store.may('reports.write');
}

/** How many things keep the order from being completed. */
export function countOpenItems(store: Store, workOrderId: string): number {
  return (
    store.list('checklistItems', 'workOrderId', workOrderId).filter(blocksCompletion).length +
    materialPlanOf(store, workOrderId).filter(lacksReason).length
  );
}

/** Goes on from an order that has no open items, and gives the address of the next page. */
export async function completeJob(store: Store, order: WorkOrder): Promise<string> {
  if (writesReports(store)) {
    // Closing the completion report completes an order that is in progress.
    if (order.status !== 'completed') await moveTo(store, order, 'in_progress');
    return `/field/orders/${order.id}/report?kind=completion`;
  }
  await moveTo(store, order, 'completed');
  toast(t(jobComplete));
  return '/field';
}
