import type { WorkOrder } from '@kladde/shared/orders/records';
import { isFinal } from '@kladde/shared/orders/status/status';
import { takeBackEnding } from '@kladde/shared/orders/status/take-back-ending';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { TakeBackDialog } from './take-back-dialog';

type Wording = Record<'action' | 'outcome', Phrase>;

const closing: Wording = {
  action: { de: 'Abschluss zurücknehmen', en: 'Take back the closing' },
  outcome: {
    de: 'Der Auftrag steht dann wieder auf „Erledigt“ und lässt sich ändern. Rechnungen bleiben, wie sie sind.',
    en: 'The order is then “Completed” again, and can be changed. Invoices stay as they are.',
  },
};

const cancellation: Wording = {
  action: { de: 'Stornierung zurücknehmen', en: 'Take back the cancellation' },
  outcome: {
    de: 'Der Auftrag ist dann wieder offen, und seine Termine gelten wieder. Wer eingeteilt ist, wird benachrichtigt.',
    en: 'The order is then open again, and its appointments hold again. The people on it are told.',
  },
};

const wordingFor = ({ status }: WorkOrder): Wording => (status === 'closed' ? closing : cancellation);

export function TakeBackEnding(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const [seen, setSeen] = createSignal<WorkOrder>();
  return (
    <>
      <Show when={store.may('orders.plan') && isFinal(props.order.status)}>
        <Button onClick={() => setSeen(props.order)}>{t(wordingFor(props.order).action)}</Button>
      </Show>
      <Show when={seen()} keyed>
        {(order) => (
          <TakeBackDialog
            {...wordingFor(order)}
            onConfirm={(reason) =>
              store.dispatch(takeBackEnding, { id: order.id, reason }, { seenVersion: order.version })
            }
            onClose={() => setSeen(undefined)}
          />
        )}
      </Show>
    </>
  );
}
