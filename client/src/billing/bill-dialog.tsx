import type { InvoiceItem } from '@kladde/shared/billing/answers';
import type { Billable } from '@kladde/shared/billing/invoice-content';
import { billedAlong } from '@kladde/shared/billing/issuing';
import { formatNumber, nextCount, rangeId } from '@kladde/shared/company/numbers';
import { invoiceKindLabels } from '@kladde/shared/invoices/phrases';
import { invoiceTotals } from '@kladde/shared/invoices/totals';
import { sum } from '@kladde/shared/orders/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX, Show } from 'solid-js';
import { formatCents } from '../language/format';
import { t } from '../language/locale';
import { today } from '../language/time-zone';
import { newId } from '../store/new-id';
import { type Store, useStore } from '../store/store';
import { Banner } from '../ui/banner';
import { SegmentedControl } from '../ui/choices';
import { createForm } from '../ui/create-form';
import { DayField } from '../ui/day-field';
import { Description, DescriptionList } from '../ui/description-list';
import { FormRow } from '../ui/form';
import { TextField } from '../ui/text-field';
import { toast } from '../ui/toast';
import { MissingList } from './missing-list';
import { billingWords, nameOf } from './phrases';
import { previewOf } from './preview';
import { createServerCall } from './server-call';
import { ServerDialog } from './server-dialog';

const phrases = {
  frozen: {
    de: 'Danach steht der Inhalt fest. Ändern lässt er sich dann nur noch über ein Storno.',
    en: 'The content is then fixed. Changing it takes a cancellation.',
  },
  where: { de: 'Wer schreibt die Rechnung?', en: 'Who writes the invoice?' },
  here: { de: 'Kladde', en: 'Kladde' },
  elsewhere: { de: 'Ein anderes Programm', en: 'Another program' },
  elsewhereHint: {
    de: 'Das PDF ist dann ein Abrechnungsblatt und keine Rechnung.',
    en: 'The PDF is then a billing sheet, and no invoice.',
  },
  next: { de: 'Leer: die nächste Nummer.', en: 'Empty: the next number.' },
  theirs: { de: 'Die Nummer aus dem anderen Programm.', en: 'The number from the other program.' },
  document: { de: 'Beleg', en: 'Document' },
  along: { de: 'Enthält auch', en: 'Also covers' },
  unsent: { de: 'Ihre Änderungen werden noch übertragen …', en: 'Your changes are still being sent …' },
  issue: { de: 'Rechnung stellen', en: 'Issue the invoice' },
  done: { de: 'Abgerechnet: {number}', en: 'Billed: {number}' },
} satisfies Record<string, Phrase>;

function nextNumberIn(store: Store): string | undefined {
  const range = store.get('numberRanges', rangeId('invoice'));
  const year = Number(today().slice(0, 4));
  return range && formatNumber(range, year, nextCount(range, year));
}

/** The server issues what it has, so it must have what the sheet shows. */
function hasUnsentEdits(store: Store, { record, rows }: Billable): boolean {
  return (
    store.isPending('billingRecords', record.id) ||
    store.isPending('workOrders', rows.order.id ?? '') ||
    store.isPending('customers', (rows.payer ?? rows.customer).id) ||
    rows.lines.some(({ id }) => store.isPending('billingLines', id))
  );
}

interface BillDialogProps {
  /** At least one. Several make a collective invoice. */
  billables: readonly Billable[];
  onClose: () => void;
  onBilled?: (invoiceId: string) => void;
}

export function BillDialog(props: BillDialogProps): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const { onClose, onBilled } = props;
  const id = newId();
  const isExternal = props.billables[0]?.rows.settings.invoicesElsewhere;
  const form = createForm({
    initial: { writer: isExternal ? 'elsewhere' : 'here', invoiceNumber: '', issuedOn: today() },
    async submit({ writer, invoiceNumber, issuedOn }) {
      const invoice = {
        id,
        billingRecordIds: props.billables.map(({ record }) => record.id),
        external: writer === 'elsewhere',
        invoiceNumber: invoiceNumber.trim() || null,
        issuedOn,
        seenGrossCents: sum(props.billables.map(({ share }) => share.grossCents)),
      };
      const { number } = await call<InvoiceItem>('/invoices', invoice, () => store.get('invoices', id));
      toast(t(phrases.done, { number }));
      onClose();
      onBilled?.(id);
    },
  });
  const elsewhere = (): boolean => form.values.writer === 'elsewhere';
  const preview = createMemo(() => previewOf(props.billables, elsewhere()));
  const isWaiting = (): boolean => props.billables.some((billable) => hasUnsentEdits(store, billable));
  return (
    <ServerDialog
      title={t(props.billables.length > 1 ? billingWords.collect : billingWords.markBilled)}
      description={t(phrases.frozen)}
      form={form}
      submitLabel={t(elsewhere() ? billingWords.markBilled : phrases.issue)}
      disabled={preview().problems.length > 0 || isWaiting()}
      onClose={onClose}
    >
      <Show when={preview().content}>
        {(content) => (
          <DescriptionList>
            <Description term={t(phrases.document)}>
              {t(invoiceKindLabels[elsewhere() ? 'sheet' : content().kind])}
            </Description>
            <Description term={t(billingWords.recipient)}>{content().buyer.name}</Description>
            <Description term={t(phrases.along)}>
              {props.billables
                .flatMap(billedAlong)
                .map(({ record }) => nameOf(record))
                .join('\n')}
            </Description>
            <Description term={t(billingWords.payable)}>
              <strong>{formatCents(invoiceTotals(content()).dueCents)}</strong>
            </Description>
          </DescriptionList>
        )}
      </Show>
      <SegmentedControl
        wide
        label={t(phrases.where)}
        hint={elsewhere() ? t(phrases.elsewhereHint) : undefined}
        options={(['here', 'elsewhere'] as const).map((value) => ({ value, label: t(phrases[value]) }))}
        {...form.field('writer')}
      />
      <FormRow>
        <TextField
          autofocus
          required={elsewhere()}
          label={t(billingWords.invoiceNumber)}
          placeholder={elsewhere() ? undefined : nextNumberIn(store)}
          hint={t(elsewhere() ? phrases.theirs : phrases.next)}
          {...form.field('invoiceNumber')}
        />
        <DayField required label={t(billingWords.issuedOn)} {...form.field('issuedOn')} />
      </FormRow>
      <Show when={props.billables[0]}>
        {(first) => <MissingList problems={preview().problems} rows={first().rows} />}
      </Show>
      <Show when={isWaiting()}>
        <Banner>{t(phrases.unsent)}</Banner>
      </Show>
    </ServerDialog>
  );
}
