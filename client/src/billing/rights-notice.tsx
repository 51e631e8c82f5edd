import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { Banner } from '../ui/feedback/banner';

const lacksOrders: Phrase = {
  de: 'Ohne das Recht „Alle Aufträge sehen“ fehlen hier offene Abrechnungen. Zahlungen, Gutschriften und Exporte gehen auch so.',
  en: 'Without the right “See all orders”, open records are missing here. Payments, credit notes and exports work without it.',
};

/** A draft is priced on the device, which needs its order and its customer for that. */
export function RightsNotice(): JSX.Element {
  const store = useStore();
  return (
    <Show when={!store.may('orders.readAll')}>
      <Banner tone="neutral">{t(lacksOrders)}</Banner>
    </Show>
  );
}
