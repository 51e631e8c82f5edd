import type { Invoice } from '@kladde/shared/billing/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { formatCents } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { billingWords } from '../phrases';
import { createServerCall } from '../server-call';
import { ServerDialog } from '../server-dialog';
import { recordIdFor, type Subject, subjectOf } from '../subject';

export const correctionWords = {
  changeNumber: { de: 'Rechnungsnummer ändern', en: 'Change invoice number' },
  cancel: { de: 'Stornieren', en: 'Cancel billing' },
} satisfies Record<string, Phrase>;

const phrases = {
  newNumber: { de: 'Neue Rechnungsnummer', en: 'New invoice number' },
  corrects: {
    de: 'Es entsteht eine Rechnungskorrektur, die {number} nennt. Die alte Nummer wird nie wieder vergeben.',
    en: 'A corrected invoice is issued, which cites {number}. The old number is never given again.',
  },
  renumbers: {
    de: 'Das Abrechnungsblatt bekommt die neue Nummer. {number} wird nie wieder vergeben.',
    en: 'The billing sheet gets the new number. {number} is never given again.',
  },
  cancelsDraft: {
    de: 'Diese Leistungen werden nicht abgerechnet. Sie können sie später wieder öffnen.',
    en: 'This work will not be billed. You can open it again later.',
  },
  cancelsInvoice: {
    de: 'Zu {number} entsteht eine Stornorechnung mit der nächsten Nummer. Danach können Sie neu abrechnen.',
    en: 'A cancellation of {number} is issued under the next number. You can then bill again.',
  },
  cancelsExternal: {
    de: 'Stornieren Sie {number} auch in dem Programm, das die Rechnung geschrieben hat.',
    en: 'Cancel {number} in the program that wrote the invoice, too.',
  },
  otherOrders: {
    de: 'Die ganze Sammelrechnung wird storniert. Die anderen Aufträge darauf sind danach wieder offen.',
    en: 'The whole collective invoice is cancelled. Its other orders are then open again.',
  },
  paid: {
    de: '{amount} sind schon bezahlt. Sie bleiben als Guthaben auf dem Konto und werden verrechnet, wenn Sie neu abrechnen. Sonst buchen Sie eine Erstattung.',
    en: '{amount} has been paid. It stays on the account as a credit, and is set off when you bill again. Otherwise, enter a refund.',
  },
  refunded: {
    de: '{amount} sind schon erstattet. Das wird verrechnet, wenn Sie neu abrechnen.',
    en: '{amount} has been refunded. That is taken into account when you bill again.',
  },
  credited: {
    de: 'Die Gutschriften über {amount} werden mit storniert. Wenn Sie neu abrechnen, stehen sie als Abzug auf der Rechnung.',
    en: 'Its credit notes of {amount} are cancelled with it. When you bill again, they are taken off the new invoice.',
  },
} satisfies Record<string, Phrase>;

export function NumberDialog(props: {
  subject: Subject;
  invoice: Invoice;
  onClose: () => void;
}): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const { subject, invoice, onClose } = props;
  const form = createForm({
    initial: { invoiceNumber: '', reason: '' },
    async submit(values) {
      await call(
        `/billing/${await recordIdFor(store, subject.id)}/invoice-number`,
        values,
        () => store.get('invoices', invoice.id)?.number !== invoice.number,
      );
      onClose();
    },
  });
  return (
    <ServerDialog
      title={t(correctionWords.changeNumber)}
      description={t(invoice.external ? phrases.renumbers : phrases.corrects, { number: invoice.number })}
      form={form}
      submitLabel={t(correctionWords.changeNumber)}
      onClose={onClose}
    >
      <TextField required autofocus label={t(phrases.newNumber)} {...form.field('invoiceNumber')} />
      <TextArea
        required
        label={t(billingWords.reason)}
        hint={invoice.external ? undefined : t(billingWords.printed)}
        {...form.field('reason')}
      />
    </ServerDialog>
  );
}

function consequenceFor(invoice: Invoice | undefined): string {
  if (!invoice) return t(phrases.cancelsDraft);
  return t(invoice.external ? phrases.cancelsExternal : phrases.cancelsInvoice, { number: invoice.number });
}

export function CancelDialog(props: { subject: Subject; onClose: () => void }): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const { subject, onClose } = props;
  const { invoice } = subject;
  function isCancelled(): boolean {
    const now = subjectOf(store, subject.id);
    return (now?.record ?? now?.invoice)?.status === 'cancelled';
  }
  const form = createForm({
    initial: { reason: '' },
    async submit(values) {
      await call(
        `/billing/${await recordIdFor(store, subject.id)}/cancel`,
        { ...values, onlyIfOpen: !invoice },
        isCancelled,
      );
      onClose();
    },
  });
  return (
    <ServerDialog
      danger
      title={t(correctionWords.cancel)}
      description={consequenceFor(invoice)}
      form={form}
      submitLabel={t(correctionWords.cancel)}
      onClose={onClose}
    >
      <Show when={invoice?.kind === 'collective'}>
        <Banner tone="warning">{t(phrases.otherOrders)}</Banner>
      </Show>
      <Show when={invoice?.paidCents}>
        {(cents) => (
          <Banner tone="warning">
            {t(cents() > 0 ? phrases.paid : phrases.refunded, { amount: formatCents(Math.abs(cents())) })}
          </Banner>
        )}
      </Show>
      <Show when={invoice?.creditedCents}>
        {(cents) => <Banner tone="warning">{t(phrases.credited, { amount: formatCents(cents()) })}</Banner>}
      </Show>
      <TextArea
        required
        autofocus
        label={t(billingWords.reason)}
        hint={invoice?.external === false ? t(billingWords.printed) : undefined}
        {...form.field('reason')}
      />
    </ServerDialog>
  );
}
