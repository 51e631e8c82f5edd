import { fieldOf } from '@kladde/sync-protocol/table';
import { onceRead } from '../../base/unread-rows';
import type { Store } from '../../store/store';

/** A file leaves the cache with the last record that lets the user read it. */
export function dropUnattachedFiles(store: Store): void {
  store.followRemovals('attachments');
  store.subscribe((changes) => {
    const detached = changes
      .flatMap(({ table, before, after }) => (table === 'attachments' && before && !after ? [before] : []))
      .map((attachment) => String(fieldOf(attachment, 'clientId')));
    if (detached.length === 0) return;
    onceRead(() =>
      detached.filter((clientId) => store.list('attachments', 'clientId', clientId).length === 0),
    )
      .then(store.dropFiles)
      .catch(console.error);
  });
}
