import { captionOf } from '@kladde/shared/company/sync/caption';
import type { ConsoleParts } from '../../company/page-parts';
import type { Store } from '../../store/store';
import type { Option } from '../../ui/forms/option';

/** The newest order first. */
function orderOptions(store: Store): Option[] {
  return store
    .all('workOrders')
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt))
    .map((row) => ({
      value: row.id,
      label: captionOf([{ table: 'workOrders', row }]) ?? row.title,
      detail: store.get('customers', row.customerId)?.name,
    }));
}

export default { rootOptions: orderOptions } satisfies ConsoleParts;
