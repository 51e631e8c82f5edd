import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import type { OrderPageParts } from '../../orders/page-parts';
import { useStore } from '../../store/store';
import { Description } from '../../ui/lists/description-list';

const term: Phrase = { de: 'Original der Bestellung', en: 'Original order document' };

/** Only those who may import get the record, and so the link. */
function OrderOriginal(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  return (
    <For each={store.hasModule('imports') ? store.list('imports', 'workOrderId', props.workOrderId) : []}>
      {({ id, fileName }) => (
        <Description term={t(term)}>
          <a href={`/imports/${id}`}>{fileName}</a>
        </Description>
      )}
    </For>
  );
}

export default { Detail: OrderOriginal } satisfies OrderPageParts;
