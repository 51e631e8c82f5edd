import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Store } from '../../store/store';
import { partiesOf } from '../order-parties';

/** `Hausverwaltung Lindner, Kassel` */
export function placeText(store: Store, order: WorkOrder): string {
  const { customer, address } = partiesOf(store, order);
  return [customer?.name, address?.city].filter(Boolean).join(', ');
}
