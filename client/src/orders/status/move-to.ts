import type { OrderStatus, WorkOrder } from '@kladde/shared/orders/records';
import { stepsTo } from '@kladde/shared/orders/status/steps';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import type { Store } from '../../store/store';

export async function moveTo(store: Store, { id, status }: WorkOrder, goal: OrderStatus): Promise<void> {
  for (const step of stepsTo(status, goal)) {
    await store.dispatch(transitionOrder, { id, ...step });
    // At a collision, the user may have left the status as it is.
    if (store.get('workOrders', id)?.status !== step.to) return;
  }
}
