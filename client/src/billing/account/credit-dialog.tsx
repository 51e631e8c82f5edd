import { outstandingCents } from '@kladde/shared/billing/account/balance';
import { invoiceTotals, type Tax } from '@kladde/shared/billing/content/totals';
import { taxMark } from '@kladde/shared/billing/letter/wording';
import type { Invoice, InvoiceDocument } from '@kladde/shared/billing/records';
import { creditableLines } from '@kladde/shared/billing/shares/discounts';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { formatCents, formatQuantity } from '../../base/language/format';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { toast } from '../../ui/feedback/toast';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { blankLine, pricedLines, TypedLines, withLine } from '../lines/typed-lines';
import { billingWords } from '../phrases';
import { createServerCall } from '../server-call';
import { ServerDialog } from '../server-dialog';
import { balanceAfter } from './phrases';

export const creditWords = {
  credit: { de: 'Gutschrift', en: 'Credit note' },
  what: {
    de: 'Mindert die Rechnung {number} um einen Teil, etwa nach einem Mangel. Sie bekommt die nächste Nummer.',
    en: 'Takes a part off invoice {number}, such as after a defect. It gets the next number.',
  },
  fromInvoice: { de: 'Position aus der Rechnung', en: 'Line from the invoice' },
  gross: { de: 'Gutschrift brutto: {amount}', en: 'Credit, gross: {amount}' },
  issue: { de: 'Gutschrift ausstellen', en: 'Issue the credit note' },
  done: { de: 'Gutschrift {number} ausgestellt', en: 'Credit note {number} issued' },
} satisfies Record<string, Phrase>;

const keyOf = ({ category, percent }: Tax): string => `${category} ${percent}`;

export function CreditDialog(props: { invoice: Invoice; onClose: () => void }): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const { invoice, onClose } = props;
  const cases = invoice.vat.filter(({ netCents }) => netCents > 0);
  const taxes = cases.map((tax) => ({
    value: keyOf(tax),
    label: taxMark(tax, locale()),
  }));
  const billed = store.list('billingRecords', 'invoiceId', invoice.id).flatMap(creditableLines);
  const countBefore = store.list('invoiceDocuments', 'invoiceId', invoice.id).length;
  const form = createForm({
    initial: { reason: '', lines: [blankLine(taxes[0]?.value ?? '')] },
    async submit({ reason }) {
      const { number } = await call<InvoiceDocument>(
        `/invoices/${invoice.id}/credit`,
        { reason, lines: lines() },
        () => store.list('invoiceDocuments', 'invoiceId', invoice.id).length > countBefore,
      );
      toast(t(creditWords.done, { number }));
      onClose();
    },
  });
  function lines(): object[] {
    return form.values.lines.map(({ tax, labourPercent: _, ...line }) => {
      const { category, percent } = cases.find((each) => keyOf(each) === tax) ?? {};
      return { ...line, taxCategory: category, vatPercent: percent };
    });
  }
  function take(index: string): void {
    const line = billed[Number(index)];
    if (!index || !line) return;
    const taken = {
      ...blankLine(keyOf({ category: line.taxCategory, percent: line.vatPercent })),
      description: line.description,
      quantity: line.quantity,
      unit: line.unit ?? '',
      unitPrice: line.unitPrice ?? '',
    };
    form.setValues({ lines: withLine(form.values.lines, taken) });
  }
  const grossCents = (): number => invoiceTotals({ lines: pricedLines(lines()) }).grossCents;
  return (
    <ServerDialog
      size="large"
      title={t(creditWords.credit)}
      description={t(creditWords.what, { number: invoice.number })}
      form={form}
      submitLabel={t(creditWords.issue)}
      onClose={onClose}
    >
      <TextField
        required
        autofocus
        label={t(billingWords.reason)}
        hint={t(billingWords.printed)}
        {...form.field('reason')}
      />
      <TypedLines form={form} taxes={taxes}>
        {billed.length > 0 && (
          <Combobox
            hideLabel
            label={t(creditWords.fromInvoice)}
            placeholder={t(creditWords.fromInvoice)}
            options={billed.map(({ description, quantity, unit, netCents }, index) => ({
              value: String(index),
              label: description,
              detail: `${formatQuantity(quantity, unit)} · ${formatCents(netCents ?? 0)}`,
            }))}
            value=""
            onChange={take}
          />
        )}
      </TypedLines>
      <p role="status" class="billing-total">
        {t(creditWords.gross, { amount: formatCents(grossCents()) })}
        <span class="muted">{balanceAfter(outstandingCents(invoice) - grossCents())}</span>
      </p>
    </ServerDialog>
  );
}
