import { outstandingCents } from '@kladde/shared/billing/account/balance';
import { eurosOf } from '@kladde/shared/billing/instalments';
import type { Invoice, Payment } from '@kladde/shared/billing/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { patchRecord } from '../administration/online';
import { formatCents } from '../language/format';
import { t } from '../language/locale';
import { today } from '../language/time-zone';
import { caughtUp } from '../store/caught-up';
import { newId } from '../store/new-id';
import { useStore } from '../store/store';
import { Button } from '../ui/button';
import { createForm } from '../ui/create-form';
import { DayField } from '../ui/day-field';
import { DecimalField } from '../ui/decimal-field';
import { FormRow } from '../ui/form';
import { Cluster } from '../ui/layout';
import { words } from '../ui/phrases';
import { TextField } from '../ui/text-field';
import { centsOf } from './fields';
import { billingWords } from './phrases';
import { createServerCall } from './server-call';
import { ServerDialog } from './server-dialog';

export const paymentWords = {
  record: { de: 'Zahlung buchen', en: 'Enter a payment' },
  correct: { de: 'Zahlung berichtigen', en: 'Correct the payment' },
  paidOn: { de: 'Bezahlt am', en: 'Paid on' },
  amountHint: { de: 'Eine Erstattung hat ein Minus.', en: 'A refund has a minus.' },
  note: { de: 'Notiz', en: 'Note' },
  left: { de: 'Danach offen: {amount}', en: 'Then outstanding: {amount}' },
  credit: { de: 'Danach Guthaben des Kunden: {amount}', en: 'The customer is then in credit: {amount}' },
  asDiscount: { de: 'Rest als Skonto', en: 'Rest as cash discount' },
} satisfies Record<string, Phrase>;

const isAmount = (text: string): boolean => /^(-?\d{1,12}(\.\d+)?)?$/.test(text);

/** Without a payment, it enters a new one for what is outstanding. */
export function PaymentDialog(props: {
  invoice: Invoice;
  payment: Payment | undefined;
  onClose: () => void;
}): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const { invoice, payment, onClose } = props;
  const id = payment?.id ?? newId();
  const openBefore =
    outstandingCents(invoice) + (payment?.amountCents ?? 0) + (payment?.cashDiscountCents ?? 0);
  const form = createForm({
    initial: {
      paidOn: payment?.paidOn ?? today(),
      amount: eurosOf(payment?.amountCents ?? openBefore),
      discount: payment?.cashDiscountCents ? eurosOf(payment.cashDiscountCents) : '',
      note: payment?.note ?? '',
    },
    fieldOf: { amountCents: 'amount', cashDiscountCents: 'discount' },
    async submit({ amount, discount, ...values }) {
      const fields = { ...values, amountCents: centsOf(amount), cashDiscountCents: centsOf(discount) };
      if (payment) {
        const { version } = await patchRecord('/payments', payment, fields);
        await caughtUp(store, () => store.get('payments', id)?.version === version);
      } else
        await call('/payments', { ...fields, id, invoiceId: invoice.id }, () => store.get('payments', id));
      onClose();
    },
  });
  const typed = (text: string): number => (isAmount(text) ? centsOf(text) : 0);
  const left = (): number => openBefore - typed(form.values.amount) - typed(form.values.discount);
  return (
    <ServerDialog
      title={t(payment ? paymentWords.correct : paymentWords.record)}
      description={`${invoice.number} · ${invoice.recipientName}`}
      form={form}
      submitLabel={t(payment ? words.save : paymentWords.record)}
      onClose={onClose}
    >
      <FormRow>
        <DecimalField
          required
          autofocus
          label={t(billingWords.amount)}
          hint={t(paymentWords.amountHint)}
          suffix="€"
          places={2}
          {...form.field('amount')}
        />
        <DayField required label={t(paymentWords.paidOn)} {...form.field('paidOn')} />
      </FormRow>
      <FormRow>
        <DecimalField
          label={t(billingWords.cashDiscount)}
          suffix="€"
          places={2}
          {...form.field('discount')}
        />
        <TextField label={t(paymentWords.note)} {...form.field('note')} />
      </FormRow>
      <Cluster justify="space-between">
        <p role="status">
          {t(left() < 0 ? paymentWords.credit : paymentWords.left, { amount: formatCents(Math.abs(left())) })}
        </p>
        <Show when={left() > 0}>
          <Button
            size="small"
            onClick={() => form.setValues({ discount: eurosOf(openBefore - typed(form.values.amount)) })}
          >
            {t(paymentWords.asDiscount)}
          </Button>
        </Show>
      </Cluster>
    </ServerDialog>
  );
}
