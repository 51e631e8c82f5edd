import type { Phrase } from '@kladde/sync-protocol/phrase';
import CircleCheck from 'lucide-solid/icons/circle-check';
import CloudDownload from 'lucide-solid/icons/cloud-download';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { documentsFor } from './wanted-files';

const phrases = {
  all: { de: 'Dokumente auf diesem Gerät', en: 'Documents on this device' },
  some: {
    de: '{held} von {count} Dokumenten auf dem Gerät',
    en: '{held} of {count} documents on this device',
  },
  none: { de: 'Dokumente nicht auf dem Gerät', en: 'Documents not on this device' },
} satisfies Record<string, Phrase>;

/** Whether the documents of an order and of its site open without a network. With no documents, nothing. */
export function DocumentsOnDevice(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const documents = createMemo(() => {
    const order = store.get('workOrders', props.workOrderId);
    return order ? documentsFor(store, order) : [];
  });
  const count = (): number => documents().length;
  const held = createMemo(() => documents().filter(({ clientId }) => store.holdsFile(clientId)).length);
  return (
    <Show when={count() > 0}>
      <Show
        when={held() === count()}
        fallback={
          <Badge tone="warning" icon={CloudDownload}>
            {t(held() === 0 ? phrases.none : phrases.some, { held: held(), count: count() })}
          </Badge>
        }
      >
        <Badge tone="success" icon={CircleCheck}>
          {t(phrases.all)}
        </Badge>
      </Show>
    </Show>
  );
}
