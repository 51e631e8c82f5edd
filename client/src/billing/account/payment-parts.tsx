import { byIssue, outstandingCents } from '@kladde/shared/billing/account/balance';
import type { Invoice } from '@kladde/shared/billing/records';
import { eurosOf } from '@kladde/shared/billing/shares/instalments';
import { sum } from '@kladde/shared/orders/positions/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import X from 'lucide-solid/icons/x';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { formatCents } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { EuroField } from '../../ui/fields/decimal-field';
import type { Option } from '../../ui/fields/option';
import type { FormModel } from '../../ui/forms/create-form';
import { Cluster } from '../../ui/layout/layout';
import { typedCents } from '../fields';
import { billingWords } from '../phrases';

const phrases = {
  part: { de: 'Anteil {number}', en: 'Part {number}' },
  invoice: { de: 'Rechnung', en: 'Invoice' },
  share: { de: 'Anteil', en: 'Part' },
  remove: { de: 'Anteil {number} entfernen', en: 'Remove part {number}' },
  add: { de: 'Weitere Rechnung', en: 'Another invoice' },
  left: { de: 'Noch zu verteilen: {amount}', en: 'Left to split: {amount}' },
  over: { de: 'Zu viel verteilt: {amount}', en: 'Split too much: {amount}' },
  whole: { de: 'Ganz verteilt', en: 'All is split' },
  open: { de: 'offen {amount}', en: '{amount} open' },
} satisfies Record<string, Phrase>;

export interface TypedPart {
  invoiceId: string;
  amount: string;
  discount: string;
}

interface PaymentPartsProps {
  form: Pick<FormModel<{ amount: string; parts: TypedPart[] }>, 'values' | 'field'>;
  /** The invoice that the dialog was opened on. Its customer's invoices are listed first. */
  invoice: Invoice;
  /** An invoice's outstanding amount without this payment or, for a refund, its overpaid amount. */
  roomOn: (invoice: Invoice) => number;
}

/** The invoices that one payment is split over. */
export function PaymentParts(props: PaymentPartsProps): JSX.Element {
  const store = useStore();
  const parts = (): TypedPart[] => props.form.values.parts;
  const setParts = (all: TypedPart[]): void => props.form.field('parts').onChange(all);
  const left = (): number =>
    typedCents(props.form.values.amount) - sum(parts().map(({ amount }) => typedCents(amount)));
  const options = createMemo((): Option[] => {
    const chosen = parts().map(({ invoiceId }) => invoiceId);
    const rank = ({ customerId }: Invoice): number => (customerId === props.invoice.customerId ? 0 : 1);
    return store
      .all('invoices')
      .filter((invoice) => chosen.includes(invoice.id) || (!invoice.settledById && props.roomOn(invoice) > 0))
      .sort((a, b) => rank(a) - rank(b) || byIssue(a, b))
      .map((invoice) => ({
        value: invoice.id,
        label: invoice.number,
        detail: `${invoice.recipientName} · ${t(phrases.open, { amount: formatCents(outstandingCents(invoice)) })}`,
      }));
  });

  /** A part with no amount yet gets its invoice's outstanding amount, up to what is left of the payment. */
  function choose(index: number, invoiceId: string): void {
    props.form.field(`parts.${index}.invoiceId`).onChange(invoiceId);
    const invoice = store.get('invoices', invoiceId);
    if (!invoice || parts()[index]?.amount || left() <= 0) return;
    props.form.field(`parts.${index}.amount`).onChange(eurosOf(Math.min(left(), props.roomOn(invoice))));
  }

  function rest(): string {
    if (left() === 0) return t(phrases.whole);
    return t(left() > 0 ? phrases.left : phrases.over, { amount: formatCents(Math.abs(left())) });
  }

  return (
    <>
      <Index each={parts()}>
        {(_, index) => (
          <fieldset class="payment-part" aria-label={t(phrases.part, { number: index + 1 })}>
            <Combobox
              required
              label={t(phrases.invoice)}
              options={options()}
              {...props.form.field(`parts.${index}.invoiceId`)}
              onChange={(invoiceId) => choose(index, invoiceId)}
            />
            <EuroField required label={t(phrases.share)} {...props.form.field(`parts.${index}.amount`)} />
            <EuroField
              label={t(billingWords.cashDiscount)}
              {...props.form.field(`parts.${index}.discount`)}
            />
            <Show when={parts().length > 1}>
              <IconButton
                icon={X}
                label={t(phrases.remove, { number: index + 1 })}
                onClick={() => setParts(parts().toSpliced(index, 1))}
              />
            </Show>
          </fieldset>
        )}
      </Index>
      <Cluster justify="space-between">
        <Button
          size="small"
          icon={Plus}
          onClick={() => setParts([...parts(), { invoiceId: '', amount: '', discount: '' }])}
        >
          {t(phrases.add)}
        </Button>
        <p role="status">{rest()}</p>
      </Cluster>
    </>
  );
}
