import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Description } from '../ui/lists/description-list';

const term: Phrase = { de: 'Original der Bestellung', en: 'Original order document' };

/** A line of an order's details. Only those who may import get the record, and so the link. */
export function OrderOriginal(props: { workOrderId: string }): JSX.Element {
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
