import { createChangeOrder } from '@kladde/shared/orders/change-orders/operations';
import { agreedPositions, byCreation } from '@kladde/shared/orders/positions/agreed';
import type { ChangeOrder, WorkOrder } from '@kladde/shared/orders/records';
import { isFinal } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { showsPrices } from '../../company/people/shows-prices';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { Cluster, Stack } from '../../ui/layout/layout';
import { ChangeOrderCard } from '../change-orders/change-order-card';
import { orderWords } from '../phrases';
import { positionSheet } from './sheet/order-sheets';
import { PositionsEditor } from './sheet/positions-editor';
import { formSheet, type PositionRow } from './sheet/sheet';
import { Totals } from './totals';

const phrases = {
  propose: { de: 'Neuer Nachtrag', en: 'New change order' },
  title: { de: 'Titel des Nachtrags', en: 'Title of the change order' },
  total: { de: 'Auftragssumme mit angenommenen Nachträgen', en: 'Order total with accepted change orders' },
} satisfies Record<string, Phrase>;

function NewChangeOrder(props: { workOrderId: string; onClose: () => void }): JSX.Element {
  const store = useStore();
  const { workOrderId } = props;
  const form = createForm({
    draftKey: `changeOrder:new:${workOrderId}`,
    initial: { title: '', positions: [] as PositionRow[] },
    async submit(values) {
      await store.dispatch(createChangeOrder, { id: newId(), workOrderId, ...values });
      props.onClose();
    },
  });
  const sheet = formSheet(form.field('positions'));
  return (
    <Form form={form} label={t(phrases.propose)}>
      <TextField label={t(phrases.title)} required autofocus {...form.field('title')} />
      <Card flush>
        <PositionsEditor sheet={sheet} />
      </Card>
      <CancelOrSubmit
        onCancel={() => {
          form.reset();
          props.onClose();
        }}
      />
    </Form>
  );
}

export function OrderPositions(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const { id } = props.order;
  const sheet = positionSheet(store, id, null);
  const [proposing, setProposing] = createSignal(false);
  const isOpen = (): boolean => !isFinal(props.order.status);
  const changeOrders = (): ChangeOrder[] =>
    store.list('changeOrders', 'workOrderId', id).toSorted(byCreation);
  return (
    <Stack>
      <Card flush title={t(orderWords.positions)}>
        <PositionsEditor
          sheet={sheet}
          draftKey={`positions:${id}`}
          mayEdit={() => isOpen() && store.may('orders.plan')}
        />
      </Card>
      <For each={changeOrders().map((changeOrder) => changeOrder.id)}>
        {(changeOrderId) => (
          <Show when={store.get('changeOrders', changeOrderId)}>
            {(changeOrder) => <ChangeOrderCard changeOrder={changeOrder()} isOpen={isOpen()} />}
          </Show>
        )}
      </For>
      <Show when={showsPrices(store) && changeOrders().some(({ status }) => status === 'accepted')}>
        <Card title={t(phrases.total)}>
          <div class="positions-foot">
            <Totals lines={agreedPositions(store.list('positions', 'workOrderId', id), changeOrders())} />
          </div>
        </Card>
      </Show>
      <Show when={isOpen() && store.may('orders.edit')}>
        <Show
          when={proposing()}
          fallback={
            <Cluster>
              <Button icon={Plus} onClick={() => setProposing(true)}>
                {t(phrases.propose)}
              </Button>
            </Cluster>
          }
        >
          <NewChangeOrder workOrderId={id} onClose={() => setProposing(false)} />
        </Show>
      </Show>
    </Stack>
  );
}
