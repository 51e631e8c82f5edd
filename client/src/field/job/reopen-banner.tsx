import type { WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { moveTo } from '../../orders/status/move-to';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt, toast } from '../../ui/feedback/toast';

const phrases = {
  question: {
    de: 'Doch noch etwas zu tun? Abgeschlossene Berichte bleiben erhalten.',
    en: 'Is there more to do after all? Closed reports are kept.',
  },
  reopen: { de: 'Auftrag wieder öffnen', en: 'Reopen the order' },
  reopened: { de: 'Der Auftrag ist wieder in Arbeit.', en: 'The order is in progress again.' },
} satisfies Record<string, Phrase>;

/** Lets a user reopen an order that they completed too early. */
export function ReopenBanner(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();

  async function reopen(): Promise<void> {
    const { order } = props;
    await moveTo(store, order, 'in_progress');
    toast(t(phrases.reopened), {
      undo: () => moveTo(store, { ...order, status: 'in_progress' }, 'completed'),
    });
  }

  return (
    <Show when={props.order.status === 'completed' && store.may('orders.edit')}>
      <Banner tone="neutral" actions={<Button onClick={() => attempt(reopen)}>{t(phrases.reopen)}</Button>}>
        {t(phrases.question)}
      </Banner>
    </Show>
  );
}
