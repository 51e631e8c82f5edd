import type { WorkOrder } from '@kladde/shared/orders/records';
import { choosesPlaces, confirmOrder } from '@kladde/shared/orders/status/confirmation';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { personName } from '../planning/crew-words';

const phrases = {
  asks: {
    de: 'Dieser Auftrag von {name} ist noch nicht bestätigt. Erst die Bestätigung zeigt den Eingeteilten Zugangshinweise, Kontakte und Verlauf des Objekts.',
    en: 'This order by {name} is not confirmed yet. Confirming it shows its people the site’s access notes, contacts and history.',
  },
  waits: {
    de: 'Zugangshinweise und Kontakte sehen Sie, sobald das Büro den Auftrag bestätigt hat. Arbeit können Sie schon erfassen.',
    en: 'You will see access notes and contacts once the office has confirmed this order. You can record work already.',
  },
  confirm: { de: 'Auftrag bestätigen', en: 'Confirm the order' },
} satisfies Record<string, Phrase>;

/** The office is asked to confirm. Anybody else is told only if they lack the customer or the site meanwhile. */
export function UnconfirmedBanner(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const mayConfirm = (): boolean => store.may('orders.plan') && choosesPlaces(store.me());
  const lacksPlace = (): boolean =>
    props.order.siteId
      ? !store.get('sites', props.order.siteId)
      : !store.get('customers', props.order.customerId);
  const confirm = (): unknown => attempt(() => store.dispatch(confirmOrder, { id: props.order.id }));
  return (
    <Show when={props.order.unconfirmedPlace}>
      <Show when={mayConfirm()}>
        <Banner
          tone="warning"
          actions={
            <Button size="small" onClick={confirm}>
              {t(phrases.confirm)}
            </Button>
          }
        >
          {t(phrases.asks, { name: personName(store, props.order.createdBy) })}
        </Banner>
      </Show>
      <Show when={lacksPlace()}>
        <Banner>{t(phrases.waits)}</Banner>
      </Show>
    </Show>
  );
}
