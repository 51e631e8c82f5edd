import type { Store } from '../store/store';
import type { Option } from '../ui/fields/option';

/** The orders on the device to book something on, those that were last worked on first. */
export function orderChoices(store: Store): Option[] {
  return store
    .all('workOrders')
    .sort((a, b) => b.statusChangedAt.localeCompare(a.statusChangedAt))
    .map(({ id, title, number, customerId }) => ({
      value: id,
      label: title,
      detail: [number, store.get('customers', customerId)?.name].filter(Boolean).join(' · '),
    }));
}
