import type { BillingItem } from '@kladde/shared/billing/answers';
import type { Billable } from '@kladde/shared/billing/content/from-records';
import { invoiceKindLabels } from '@kladde/shared/billing/content/phrases';
import { obstacleToCredit } from '@kladde/shared/billing/invoices/credit-notes';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation, useNavigate } from '@solidjs/router';
import Ban from 'lucide-solid/icons/ban';
import FileMinus from 'lucide-solid/icons/file-minus';
import Hash from 'lucide-solid/icons/hash';
import Printer from 'lucide-solid/icons/printer';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import { createSignal, type JSX, Match, onMount, Show, Switch } from 'solid-js';
import { t } from '../../base/language/locale';
import { OnlineButton } from '../../company/administration/online';
import { useStore } from '../../store/store';
import { CreditDialog, creditWords } from '../account/credit-dialog';
import { ActionButton, SaveButton } from '../action-button';
import { BillDialog } from '../invoices/bill-dialog';
import { CancelDialog, correctionWords, NumberDialog } from '../invoices/correction-dialogs';
import { documentName } from '../invoices/documents-card';
import { printAddress } from '../invoices/print-address';
import { billingWords } from '../phrases';
import { createServerCall } from '../server-call';
import { recordIdFor, type Subject } from '../subject';

const again: Phrase = { de: 'Neu abrechnen', en: 'Bill again' };

function PdfButton(props: { subject: Subject }): JSX.Element {
  const store = useStore();
  function file(): { path: string; name: string } {
    const { id, record, invoice } = props.subject;
    const document = store.get('invoiceDocuments', invoice?.documentId);
    if (document) return { path: `/invoice-documents/${document.id}/pdf`, name: documentName(document) };
    const number = store.get('workOrders', record?.workOrderId)?.number ?? '';
    return { path: `/billing/${id}/pdf`, name: `${t(invoiceKindLabels.sheet)} ${number}`.trim() };
  }
  return (
    <SaveButton path={file().path} fileName={`${file().name}.pdf`}>
      PDF
    </SaveButton>
  );
}

function BillAgainButton(props: { id: string }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const call = createServerCall();
  async function reopen(): Promise<void> {
    const id = await recordIdFor(store, props.id);
    const isShown = (): unknown => store.get('billingRecords', id)?.reopenedAsId;
    const { reopenedAsId } = await call<BillingItem>(`/billing/${id}/reopen`, {}, isShown);
    navigate(`/billing/${reopenedAsId}`);
  }
  return (
    <ActionButton variant="primary" icon={RotateCcw} action={reopen}>
      {t(again)}
    </ActionButton>
  );
}

export function SheetActions(props: { subject: Subject; billable: Billable | undefined }): JSX.Element {
  const navigate = useNavigate();
  // "New invoice" leads straight on to issuing.
  const { state, pathname } = useLocation<{ isIssuing?: boolean }>();
  const isIssuing = state?.isIssuing === true && props.subject.record?.status === 'open';
  const [dialog, setDialog] = createSignal<'bill' | 'number' | 'credit' | 'cancel' | undefined>(
    isIssuing ? 'bill' : undefined,
  );
  if (state?.isIssuing) onMount(() => navigate(pathname, { replace: true }));
  const close = (): undefined => setDialog(undefined);
  const isCancelled = (): boolean => (props.subject.record ?? props.subject.invoice)?.status === 'cancelled';
  const mayBeReopened = (): boolean =>
    isCancelled() && props.subject.record?.withdrawn === false && !props.subject.record.reopenedAsId;
  return (
    <>
      <PdfButton subject={props.subject} />
      <OnlineButton icon={Printer} onClick={() => navigate(printAddress([props.subject.id]))}>
        {t(billingWords.print)}
      </OnlineButton>
      <Show when={props.subject.invoice?.status === 'issued'}>
        <OnlineButton icon={Hash} onClick={() => setDialog('number')}>
          {t(correctionWords.changeNumber)}
        </OnlineButton>
      </Show>
      <Show when={props.subject.invoice && !obstacleToCredit(props.subject.invoice)}>
        <OnlineButton icon={FileMinus} onClick={() => setDialog('credit')}>
          {t(creditWords.credit)}
        </OnlineButton>
      </Show>
      <Show when={!isCancelled()}>
        <OnlineButton icon={Ban} onClick={() => setDialog('cancel')}>
          {t(correctionWords.cancel)}
        </OnlineButton>
      </Show>
      <Show when={props.subject.record?.status === 'open'}>
        <OnlineButton variant="primary" disabled={!props.billable} onClick={() => setDialog('bill')}>
          {t(billingWords.markBilled)}
        </OnlineButton>
      </Show>
      <Show when={mayBeReopened()}>
        <BillAgainButton id={props.subject.id} />
      </Show>
      <Switch>
        <Match when={dialog() === 'bill' && props.billable}>
          {(billable) => <BillDialog billables={[billable()]} onClose={close} />}
        </Match>
        <Match when={dialog() === 'number' && props.subject.invoice}>
          {(invoice) => <NumberDialog subject={props.subject} invoice={invoice()} onClose={close} />}
        </Match>
        <Match when={dialog() === 'credit' && props.subject.invoice}>
          {(invoice) => <CreditDialog invoice={invoice()} onClose={close} />}
        </Match>
        <Match when={dialog() === 'cancel'}>
          <CancelDialog subject={props.subject} onClose={close} />
        </Match>
      </Switch>
    </>
  );
}
