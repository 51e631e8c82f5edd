import type { InvoiceItem } from '@kladde/shared/billing/answers';
import type { Billable } from '@kladde/shared/billing/content/from-records';
import { sum } from '@kladde/shared/orders/positions/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { toast } from '../../ui/feedback/toast';
import { createForm, Unfinished } from '../../ui/forms/create-form';
import { createCreditChoice } from '../account/credit-choice';
import { HeldCells, hasUnsavedEdits, SendingBanner } from '../lines/unsaved-edits';
import { billingWords } from '../phrases';
import { createServerCall } from '../server-call';
import { ServerDialog } from '../server-dialog';
import { LabourQuestions } from '../sheet/labour-questions';
import { MissingList } from '../sheet/missing-list';
import { RemarkList } from '../sheet/remark-list';
import { BillSummary } from './bill-summary';
import { chosenDay, type Issuing, IssuingFields } from './issuing-fields';
import { previewOf } from './preview';

const phrases = {
  frozen: {
    de: 'Danach steht der Inhalt fest. Ändern lässt er sich dann nur noch über ein Storno.',
    en: 'The content is then fixed. Changing it takes a cancellation.',
  },
  issue: { de: 'Rechnung stellen', en: 'Issue the invoice' },
  done: { de: 'Abgerechnet: {number}', en: 'Billed: {number}' },
} satisfies Record<string, Phrase>;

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
  const credits = createCreditChoice(() => props.billables);
  const writer = props.billables[0]?.rows.settings.invoicesElsewhere ? 'elsewhere' : 'here';
  const form = createForm<Issuing>({
    initial: { writer, invoiceNumber: '', issuedOn: today(), confirmedDay: '' },
    async submit({ invoiceNumber, issuedOn, confirmedDay }) {
      // Ctrl+Enter submits the form even while its button is disabled.
      if (isHeldUp()) throw new Unfinished();
      const invoice = {
        id,
        billingRecordIds: props.billables.map(({ record }) => record.id),
        external: elsewhere(),
        invoiceNumber: invoiceNumber.trim() || null,
        issuedOn,
        ...(confirmedDay === issuedOn && { confirmDate: true }),
        creditInvoiceIds: credits.chosen().map((credit) => credit.invoice.id),
        seenGrossCents: sum(props.billables.map(({ share }) => share.grossCents)),
      };
      const { number } = await call<InvoiceItem>('/invoices', invoice, () => store.get('invoices', id));
      toast(t(phrases.done, { number }));
      onClose();
      onBilled?.(id);
    },
  });
  const elsewhere = (): boolean => form.values.writer === 'elsewhere';
  const day = createMemo(() => chosenDay(form.values));
  const preview = createMemo(() => previewOf(props.billables, elsewhere(), day(), credits.chosen()));
  const isHeldUp = (): boolean =>
    preview().problems.length > 0 || props.billables.some((billable) => hasUnsavedEdits(store, billable));
  return (
    <ServerDialog
      title={t(props.billables.length > 1 ? billingWords.collect : billingWords.markBilled)}
      description={t(phrases.frozen)}
      form={form}
      submitLabel={t(elsewhere() ? billingWords.markBilled : phrases.issue)}
      disabled={isHeldUp()}
      onClose={onClose}
    >
      <HeldCells billables={props.billables} />
      <Show when={preview().content}>
        {(content) => <BillSummary billables={props.billables} content={content()} external={elsewhere()} />}
      </Show>
      <credits.Boxes />
      <IssuingFields form={form} period={preview().content?.servicePeriod} />
      <MissingList problems={preview().problems} billables={props.billables} />
      <RemarkList billables={props.billables} external={elsewhere()} />
      <LabourQuestions billables={props.billables} external={elsewhere()} />
      <SendingBanner billables={props.billables} />
    </ServerDialog>
  );
}
