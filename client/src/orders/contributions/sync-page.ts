import { ownName } from '@kladde/shared/base/naming';
import { isFinal } from '@kladde/shared/orders/status/status';
import type { SyncPageParts } from '../../company/page-parts';

export default {
  openOrders: (store) =>
    store
      .since('workOrders', 'settled')
      .filter(({ status }) => !isFinal(status))
      .sort((a, b) => b.createdAt.localeCompare(a.createdAt))
      .map((row) => ({ value: row.id, label: ownName('workOrders', row) })),
} satisfies SyncPageParts;
