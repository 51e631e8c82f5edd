import * as v from 'valibot';
import type { SyncPageParts } from '../../company/page-parts';

const OnOrder = v.looseObject({ workOrderId: v.string() });

export default {
  lacksParent: (store, payload) => v.is(OnOrder, payload) && !store.get('workOrders', payload.workOrderId),
} satisfies SyncPageParts;
