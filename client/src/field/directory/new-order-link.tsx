import type { Phrase } from '@kladde/sync-protocol/phrase';
import Siren from 'lucide-solid/icons/siren';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';

export const emergencyOrder: Phrase = { de: 'Noteinsatz', en: 'Emergency order' };

/** `placeId` is that of a site or of a customer. */
export function NewOrderLink(props: { placeId?: string }): JSX.Element {
  const store = useStore();
  return (
    <Show when={store.may('orders.create')}>
      <LinkButton icon={Siren} href={`/field/orders/new${props.placeId ? `?place=${props.placeId}` : ''}`}>
        {t(emergencyOrder)}
      </LinkButton>
    </Show>
  );
}
