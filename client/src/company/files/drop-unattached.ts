import { fieldOf } from '@kladde/sync-protocol/table';
import type { Store } from '../../store/store';

/** A file leaves the cache with the last record that lets the user read it. */
export function dropUnattachedFiles(store: Store): void {
  store.subscribe((changes) => {
    const gone = changes
      .flatMap(({ table, before, after }) => (table === 'attachments' && before && !after ? [before] : []))
      .map((attachment) => String(fieldOf(attachment, 'clientId')))
      .filter((clientId) => store.list('attachments', 'clientId', clientId).length === 0);
    if (gone.length > 0) store.dropFiles(gone).catch(console.error);
  });
}
