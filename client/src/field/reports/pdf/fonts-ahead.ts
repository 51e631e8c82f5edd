import { notoCharactersIn } from '@kladde/shared/base/pdf/characters';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { onceRead } from '../../../base/unread-rows';
import type { Store } from '../../../store/create-store';
import { ownOpenOrders } from '../../documents/wanted-files';

let kept = '';

function rowsOnReport(store: Store, order: WorkOrder): unknown[] {
  return [
    order,
    store.get('customers', order.customerId),
    store.get('sites', order.siteId),
    store.get('units', order.unitId),
    store.list('checklistItems', 'workOrderId', order.id),
    store.list('materials', 'workOrderId', order.id),
    store.list('notes', 'workOrderId', order.id),
    store.list('photos', 'workOrderId', order.id),
    store.list('reports', 'workOrderId', order.id),
  ];
}

/** Keeps the font files that reports on the user's orders would need offline. Mostly there are none. */
export async function fetchFontsAhead(store: Store): Promise<void> {
  const rows = await onceRead(() => [
    store.get('companies', COMPANY_ID),
    store.all('users'),
    ownOpenOrders(store).map((order) => rowsOnReport(store, order)),
  ]);
  const characters = notoCharactersIn(rows);
  if (characters.every((character) => kept.includes(character))) return;
  await (await import('./kept-fonts')).keepFonts(characters);
  kept = characters.join('');
}
