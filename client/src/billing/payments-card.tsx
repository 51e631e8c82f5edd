import { outstandingCents } from '@kladde/shared/billing/account/balance';
import type { Invoice, Payment } from '@kladde/shared/billing/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Banknote from 'lucide-solid/icons/banknote';
import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { OnlineButton } from '../administration/online';
import { formatCents, formatDay } from '../language/format';
import { t } from '../language/locale';
import { api } from '../store/api';
import { useStore } from '../store/store';
import { Card } from '../ui/card';
import { List, ListRow } from '../ui/list';
import { Menu, MenuItem } from '../ui/menu';
import { words } from '../ui/phrases';
import { attempt, toast } from '../ui/toast';
import { Figure, Figures } from './figures';
import { PaymentDialog, paymentWords } from './payment-dialog';
import { billingWords } from './phrases';

const phrases = {
  payments: { de: 'Zahlungen', en: 'Payments' },
  invoiced: { de: 'Rechnungsbetrag', en: 'Invoiced' },
  paid: { de: 'Bezahlt', en: 'Paid' },
  credit: { de: 'Guthaben des Kunden', en: 'Customer’s credit' },
  actions: { de: 'Aktionen für die Zahlung vom {day}', en: 'Actions for the payment of {day}' },
  removed: { de: 'Zahlung entfernt', en: 'Payment removed' },
  settled: {
    de: 'Was hier fehlt, ist mit {number} zu zahlen.',
    en: 'What is unpaid here is due with {number}.',
  },
} satisfies Record<string, Phrase>;

async function remove({ id, version, ...fields }: Payment): Promise<void> {
  await api.delete(`/payments/${id}`, { baseVersion: version });
  toast(t(phrases.removed), { undo: () => api.post('/payments', fields) });
}

function detailOf({ cashDiscountCents, note }: Payment): string {
  const discount =
    cashDiscountCents > 0 && `${t(billingWords.cashDiscount)} ${formatCents(cashDiscountCents)}`;
  return [discount, note].filter(Boolean).join(' · ');
}

function Balance(props: { invoice: Invoice }): JSX.Element {
  const left = (): number => outstandingCents(props.invoice);
  return (
    <Figures>
      <Figure label={phrases.invoiced}>{formatCents(props.invoice.dueCents)}</Figure>
      <Figure label={phrases.paid}>{formatCents(props.invoice.paidCents)}</Figure>
      <Show when={props.invoice.cashDiscountCents}>
        {(cents) => <Figure label={billingWords.cashDiscount}>{formatCents(cents())}</Figure>}
      </Show>
      <Figure label={left() < 0 ? phrases.credit : billingWords.outstanding}>
        {formatCents(Math.abs(left()))}
      </Figure>
      <Show when={props.invoice.dueOn}>
        {(day) => <Figure label={billingWords.dueOn}>{formatDay(day())}</Figure>}
      </Show>
    </Figures>
  );
}

export function PaymentsCard(props: { invoice: Invoice }): JSX.Element {
  const store = useStore();
  const [editing, setEditing] = createSignal<{ payment?: Payment }>();
  const payments = createMemo(() =>
    store
      .list('payments', 'invoiceId', props.invoice.id)
      .toSorted((a, b) => a.paidOn.localeCompare(b.paidOn)),
  );
  const final = (): Invoice | undefined => store.get('invoices', props.invoice.settledById);
  return (
    <Card
      flush
      title={t(phrases.payments)}
      actions={
        <Show when={!final()}>
          <OnlineButton
            size="small"
            variant={outstandingCents(props.invoice) === 0 ? 'secondary' : 'primary'}
            icon={Banknote}
            onClick={() => setEditing({})}
          >
            {t(paymentWords.record)}
          </OnlineButton>
        </Show>
      }
    >
      <Balance invoice={props.invoice} />
      <Show when={final()}>
        {(invoice) => (
          <p class="billing-note">
            <a href={`/billing/${invoice().id}`}>{t(phrases.settled, { number: invoice().number })}</a>
          </p>
        )}
      </Show>
      <Show when={payments().length > 0}>
        <List>
          <Index each={payments()}>
            {(payment) => (
              <ListRow
                title={formatDay(payment().paidOn)}
                detail={detailOf(payment())}
                trailing={
                  <>
                    <span class="billing-amount">{formatCents(payment().amountCents)}</span>
                    <Show when={!final()}>
                      <Menu label={t(phrases.actions, { day: formatDay(payment().paidOn) })}>
                        <MenuItem onSelect={() => setEditing({ payment: payment() })}>
                          {t(paymentWords.correct)}
                        </MenuItem>
                        <MenuItem danger onSelect={() => attempt(() => remove(payment()))}>
                          {t(words.remove)}
                        </MenuItem>
                      </Menu>
                    </Show>
                  </>
                }
              />
            )}
          </Index>
        </List>
      </Show>
      <Show when={editing()} keyed>
        {({ payment }) => (
          <PaymentDialog invoice={props.invoice} payment={payment} onClose={() => setEditing(undefined)} />
        )}
      </Show>
    </Card>
  );
}
