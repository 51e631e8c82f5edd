import { contentOf, type OrderContent } from '@kladde/shared/orders/content';
import { showsPrices } from '../../company/people/shows-prices';
import type { Store } from '../../store/store';

/** What a copy or a template takes from an order. */
export function storedContent(store: Store, workOrderId: string): OrderContent {
  return contentOf(
    {
      positions: store.list('positions', 'workOrderId', workOrderId),
      checklist: store.list('checklistItems', 'workOrderId', workOrderId),
      milestones: store.may('orders.plan') ? store.list('milestones', 'workOrderId', workOrderId) : [],
    },
    { withPrices: showsPrices(store) },
  );
}
