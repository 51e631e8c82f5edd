import { ownName } from '@kladde/shared/base/naming';
import type { ConsoleParts } from '../../company/page-parts';
import type { Store } from '../../store/store';
import type { Option } from '../../ui/fields/option';

/** The newest order first. */
function orderOptions(store: Store): Option[] {
  return store
    .all('workOrders')
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt))
    .map((row) => ({
      value: row.id,
      label: ownName('workOrders', row),
      detail: store.get('customers', row.customerId)?.name,
    }));
}

export default { rootOptions: orderOptions } satisfies ConsoleParts;
