import { REDUCED_VAT_PERCENT, STANDARD_VAT_PERCENT } from '@kladde/shared/base/vat-rates';
import type { TaxCategory } from '@kladde/shared/billing/content/content';
import { taxCategoryLabels } from '@kladde/shared/billing/content/phrases';
import { invoiceTotals } from '@kladde/shared/billing/content/totals';
import { createDirectRecord } from '@kladde/shared/billing/drafts/direct';
import { BILLING_SETTINGS_ID, defaultSettings } from '@kladde/shared/billing/settings';
import { usualCategory } from '@kladde/shared/billing/shares/tax-case';
import { labourPercentOfKind } from '@kladde/shared/catalogue/labour';
import type { Article } from '@kladde/shared/catalogue/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, type JSX, Show } from 'solid-js';
import { formatCents, formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { ArticlePicker } from '../../catalogue/article-picker';
import { CustomerPicker } from '../../customers/customer-picker';
import { customerWords } from '../../customers/phrases';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import type { Option } from '../../ui/fields/option';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { blankLine, pricedLines, type TypedLine, TypedLines, withLine } from '../lines/typed-lines';
import { billingWords } from '../phrases';

const phrases = {
  what: {
    de: 'Für alles ohne Auftrag. Sie sehen die Rechnung, bevor sie gestellt wird.',
    en: 'For anything with no order. You see the invoice before it is issued.',
  },
  net: { de: 'Summe netto: {amount}', en: 'Net total: {amount}' },
  noVat: { de: 'Es wird keine USt. berechnet: {reason}', en: 'No VAT is charged: {reason}' },
  next: { de: 'Weiter', en: 'Continue' },
} satisfies Record<string, Phrase>;

function lineFrom({ description, unit, unitPrice, vatPercent, labourPercent, kind }: Article): TypedLine {
  return {
    ...blankLine(vatPercent ?? STANDARD_VAT_PERCENT),
    description,
    unit: unit ?? '',
    unitPrice: unitPrice ?? '',
    labourPercent: labourPercent ?? labourPercentOfKind(kind),
  };
}

function NewInvoiceDialog(props: { customerId: string | undefined; onClose: () => void }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const { customerId = '', onClose } = props;
  const form = createForm({
    draftKey: `new-invoice:${customerId}`,
    initial: { customerId, title: '', lines: [blankLine(STANDARD_VAT_PERCENT)] },
    async submit({ lines, ...head }) {
      const id = newId();
      const typed = lines.map(({ tax, ...line }) => ({ ...line, vatPercent: tax }));
      await store.dispatch(createDirectRecord, { ...head, id, lines: typed });
      onClose();
      navigate(`/billing/${id}`, { state: { isIssuing: true } });
    },
  });
  const taxes = (): Option[] =>
    [
      ...new Set([
        STANDARD_VAT_PERCENT,
        REDUCED_VAT_PERCENT,
        '0',
        ...form.values.lines.map(({ tax }) => tax),
      ]),
    ].map((value) => ({ value, label: formatQuantity(value, '%') }));
  const category = (): TaxCategory =>
    usualCategory(
      {
        settings: store.get('billingSettings', BILLING_SETTINGS_ID) ?? defaultSettings,
        payer: store.get('customers', form.values.customerId),
      },
      today(),
    );
  const netCents = (): number => invoiceTotals({ lines: pricedLines(form.values.lines) }).netCents;
  return (
    <Dialog
      open
      size="large"
      title={t(billingWords.newInvoice)}
      description={t(phrases.what)}
      onClose={onClose}
    >
      <Form form={form}>
        <FormRow>
          <CustomerPicker
            required
            inUse
            autofocus={!customerId}
            label={t(customerWords.customer)}
            {...form.field('customerId')}
          />
          <TextField
            required
            autofocus={!!customerId}
            label={t(billingWords.subject)}
            {...form.field('title')}
          />
        </FormRow>
        <TypedLines form={form} taxes={taxes()}>
          <Show when={store.hasAny('articles')}>
            <ArticlePicker
              hideLabel
              onPick={(article) => form.setValues({ lines: withLine(form.values.lines, lineFrom(article)) })}
            />
          </Show>
        </TypedLines>
        <p role="status" class="billing-total">
          {t(phrases.net, { amount: formatCents(netCents()) })}
          <Show when={category() !== 'standard'}>
            <span class="muted">{t(phrases.noVat, { reason: t(taxCategoryLabels[category()]) })}</span>
          </Show>
        </p>
        <CancelOrSubmit onCancel={onClose}>{t(phrases.next)}</CancelOrSubmit>
      </Form>
    </Dialog>
  );
}

export function NewInvoiceButton(props: { customerId?: string; small?: boolean }): JSX.Element {
  const store = useStore();
  const [isOpen, setOpen] = createSignal(false);
  return (
    <Show when={store.may('customers.read')}>
      <Button
        icon={Plus}
        size={props.small ? 'small' : undefined}
        variant={props.small ? 'secondary' : 'primary'}
        onClick={() => setOpen(true)}
      >
        {t(billingWords.newInvoice)}
      </Button>
      <Show when={isOpen()}>
        <NewInvoiceDialog customerId={props.customerId} onClose={() => setOpen(false)} />
      </Show>
    </Show>
  );
}
