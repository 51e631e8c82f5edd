import { byRecording, isNotRemoved } from '@kladde/shared/orders/facts/records';
import type { Store } from '../store/store';

/** Oldest first. A list that goes by id keeps an entry's open form or running player when its row changes. */
export function keptIds(
  store: Store,
  table: 'notes' | 'photos' | 'voiceNotes' | 'materials',
  workOrderId: string,
): string[] {
  return store
    .list(table, 'workOrderId', workOrderId)
    .filter(isNotRemoved)
    .toSorted(byRecording)
    .map(({ id }) => id);
}
