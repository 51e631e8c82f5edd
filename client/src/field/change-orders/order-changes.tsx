import { byCreation, positionsOf } from '@kladde/shared/orders/positions/agreed';
import type { ChangeOrder, WorkOrder } from '@kladde/shared/orders/records';
import { hasEnded } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import FilePlus from 'lucide-solid/icons/file-plus';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { ChangeOrderSignature } from '../../orders/change-orders/change-order-signature';
import { ChangeOrderStatus } from '../../orders/change-orders/change-order-status';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { Stack } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { PositionList } from '../job/planned-positions';
import { ChangeOrderForm } from './change-order-form';
import { ChangeOrderSigning } from './change-order-signing';

const phrases = {
  changeOrders: { de: 'Nachträge', en: 'Change orders' },
  add: { de: 'Nachtrag', en: 'Change order' },
  propose: { de: 'Nachtrag vorschlagen', en: 'Propose a change order' },
  none: { de: 'Keine Zusatzarbeit vereinbart', en: 'No extra work agreed' },
} satisfies Record<string, Phrase>;

function ChangeOrderDialog(props: { changeOrder: ChangeOrder; onClose: () => void }): JSX.Element {
  const store = useStore();
  const { id, workOrderId } = props.changeOrder;
  const maySign = (): boolean =>
    store.may('orders.edit') &&
    props.changeOrder.status !== 'declined' &&
    !props.changeOrder.signatureClientId;
  return (
    <Dialog open title={props.changeOrder.title} description={t(phrases.add)} onClose={props.onClose}>
      <Stack>
        <ChangeOrderStatus changeOrder={props.changeOrder} />
        <Card flush>
          <PositionList positions={positionsOf(store.list('positions', 'workOrderId', workOrderId), id)} />
        </Card>
        <Show when={props.changeOrder.signatureClientId}>
          {(clientId) => <ChangeOrderSignature clientId={clientId()} />}
        </Show>
        <Show when={maySign()}>
          <ChangeOrderSigning id={id} onDone={props.onClose} />
        </Show>
      </Stack>
    </Dialog>
  );
}

export function OrderChanges(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const changeOrders = createMemo(() =>
    store.list('changeOrders', 'workOrderId', props.order.id).toSorted(byCreation),
  );
  const [isProposing, setProposing] = createSignal(false);
  const [openId, setOpenId] = createSignal<string>();
  const mayPropose = (): boolean => store.may('orders.edit') && !hasEnded(props.order);

  return (
    <>
      <Show when={mayPropose() || changeOrders().length > 0}>
        <Card
          flush
          icon={FilePlus}
          title={t(phrases.changeOrders)}
          actions={
            <Show when={mayPropose()}>
              <Button icon={Plus} onClick={() => setProposing(true)}>
                {t(phrases.add)}
              </Button>
            </Show>
          }
        >
          <Show when={changeOrders().length > 0} fallback={<EmptyState compact title={t(phrases.none)} />}>
            <List>
              <Index each={changeOrders()}>
                {(changeOrder) => (
                  <ListRow
                    title={changeOrder().title}
                    detail={<ChangeOrderStatus changeOrder={changeOrder()} />}
                    onClick={() => setOpenId(changeOrder().id)}
                  />
                )}
              </Index>
            </List>
          </Show>
        </Card>
      </Show>
      <Dialog open={isProposing()} title={t(phrases.propose)} onClose={() => setProposing(false)}>
        <ChangeOrderForm
          workOrderId={props.order.id}
          onCancel={() => setProposing(false)}
          onProposed={(id) => {
            setProposing(false);
            setOpenId(id);
          }}
        />
      </Dialog>
      <Show when={store.get('changeOrders', openId())}>
        {(changeOrder) => (
          <ChangeOrderDialog changeOrder={changeOrder()} onClose={() => setOpenId(undefined)} />
        )}
      </Show>
    </>
  );
}
