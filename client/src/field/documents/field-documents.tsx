import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Paperclip from 'lucide-solid/icons/paperclip';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { alphabetically } from '../../base/language/alphabetically';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import { List } from '../../ui/lists/list';
import { DocumentRow } from './document-row';
import { DocumentsOnDevice } from './documents-on-device';
import { documentsFor } from './wanted-files';
import './documents.css';

const title: Phrase = { de: 'Dokumente', en: 'Documents' };

/** The documents of an order and of its site, in one list for whoever works there. */
export function FieldDocuments(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const ids = createMemo(() =>
    alphabetically(documentsFor(store, props.order), (document) => document.title).map(({ id }) => id),
  );
  return (
    <Show when={ids().length > 0}>
      <Card flush icon={Paperclip} title={t(title)} meta={ids().length}>
        <List>
          <For each={ids()}>
            {(id) => (
              <Show when={store.get('documents', id)}>{(found) => <DocumentRow document={found()} />}</Show>
            )}
          </For>
        </List>
        <div class="documents-notices">
          <div>
            <DocumentsOnDevice workOrderId={props.order.id} />
          </div>
        </div>
      </Card>
    </Show>
  );
}
