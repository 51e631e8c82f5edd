import {
  canTakeBack,
  decideChangeOrder,
  updateChangeOrder,
} from '@kladde/shared/orders/change-orders/operations';
import { pricingFields } from '@kladde/shared/orders/positions/positions';
import type { ChangeOrder } from '@kladde/shared/orders/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { TextField } from '../../ui/fields/text-field';
import { Card } from '../../ui/layout/card';
import { positionSheet } from '../positions/sheet/order-sheets';
import { PositionsEditor } from '../positions/sheet/positions-editor';
import { NameDialog, type Naming } from '../teams/name-dialog';
import { ChangeOrderSignature } from './change-order-signature';
import { ChangeOrderStatus } from './change-order-status';
import { TakeBackDecision } from './take-back-decision';

const phrases = {
  title: { de: 'Nachtrag: {title}', en: 'Change order: {title}' },
  rename: { de: 'Umbenennen', en: 'Rename' },
  accepted: { de: 'Annehmen', en: 'Accept' },
  declined: { de: 'Ablehnen', en: 'Decline' },
  who: { de: 'Entschieden von (Name beim Kunden)', en: 'Decided by (name at the customer’s)' },
  final: {
    de: 'Danach stehen die Positionen des Nachtrags fest.',
    en: 'After this, the positions of the change order are fixed.',
  },
} satisfies Record<string, Phrase>;

const decisions = ['declined', 'accepted'] as const;
type Decision = (typeof decisions)[number];

export function ChangeOrderCard(props: { changeOrder: ChangeOrder; isOpen: boolean }): JSX.Element {
  const store = useStore();
  const { id, workOrderId } = props.changeOrder;
  const sheet = positionSheet(store, workOrderId, id);
  const status = (): ChangeOrder['status'] => props.changeOrder.status;
  const [naming, setNaming] = createSignal<Naming>();
  const [asked, setAsked] = createSignal<Decision>();
  const [signerName, setSignerName] = createSignal('');

  function rename(): void {
    const seen = props.changeOrder;
    setNaming({
      title: fill(phrases.title, { title: seen.title }),
      name: seen.title,
      field: 'title',
      save: (title) => store.dispatch(updateChangeOrder, { id, changes: changesBetween(seen, { title }) }),
    });
  }

  function ask(decision: Decision): void {
    setSignerName('');
    setAsked(decision);
  }

  return (
    <Card
      flush
      title={t(phrases.title, { title: props.changeOrder.title })}
      meta={<ChangeOrderStatus changeOrder={props.changeOrder} />}
      actions={
        <Show
          when={props.isOpen && status() === 'proposed' && store.may('orders.edit')}
          fallback={
            <Show when={props.isOpen && store.may('orders.plan') && canTakeBack(props.changeOrder)}>
              <TakeBackDecision changeOrder={props.changeOrder} />
            </Show>
          }
        >
          <Button size="small" onClick={rename}>
            {t(phrases.rename)}
          </Button>
          {decisions.map((decision) => (
            <Button size="small" onClick={() => ask(decision)}>
              {t(phrases[decision])}
            </Button>
          ))}
        </Show>
      }
    >
      <PositionsEditor
        sheet={sheet}
        draftKey={`positions:${id}`}
        mayEdit={({ unitPrice }, cell) =>
          props.isOpen &&
          store.may('orders.plan') &&
          (status() === 'proposed' ||
            (status() === 'accepted' && unitPrice === null && pricingFields.includes(cell)))
        }
      />
      <Show when={props.changeOrder.signatureClientId}>
        {(clientId) => <ChangeOrderSignature clientId={clientId()} />}
      </Show>
      <NameDialog naming={naming()} onClose={() => setNaming(undefined)} />
      <Show when={asked()} keyed>
        {(decision) => (
          <ConfirmDialog
            open
            title={t(phrases.title, { title: props.changeOrder.title })}
            description={t(phrases.final)}
            confirmLabel={t(phrases[decision])}
            onConfirm={() =>
              store.dispatch(decideChangeOrder, { id, status: decision, signerName: signerName() })
            }
            onClose={() => setAsked(undefined)}
          >
            <TextField label={t(phrases.who)} autofocus value={signerName()} onChange={setSignerName} />
          </ConfirmDialog>
        )}
      </Show>
    </Card>
  );
}
