import { coverLetterOf } from '@kladde/shared/field/reports/cover-letter';
import type { Report } from '@kladde/shared/field/reports/records';
import Mail from 'lucide-solid/icons/mail';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { OnlineButton } from '../../company/administration/online';
import { MailDialog, mailWords } from '../../company/mail/mail-dialog';
import { useStore } from '../../store/store';
import { titleOf } from './phrases';

/** Shows nothing for a draft. */
export function SendReportButton(props: { report: Report }): JSX.Element {
  const store = useStore();
  const [isOpen, setOpen] = createSignal(false);
  const address = (): string =>
    store.get('customers', store.get('workOrders', props.report.workOrderId)?.customerId)?.email ?? '';
  const finderOf = (id: string) => (): Report | undefined => store.get('reports', id);
  return (
    <Show when={store.may('reports.write') && props.report.snapshot}>
      {(snapshot) => (
        <>
          <OnlineButton
            icon={Mail}
            disabled={!props.report.pdfClientId && store.isPending('reports', props.report.id)}
            onClick={() => setOpen(true)}
          >
            {t(mailWords.title)}
          </OnlineButton>
          <Show when={isOpen()}>
            <MailDialog
              description={titleOf(props.report)}
              initial={{ to: props.report.sentTo ?? address(), message: coverLetterOf(snapshot()).text }}
              path={`/reports/${props.report.id}/send`}
              find={finderOf(props.report.id)}
              onClose={() => setOpen(false)}
            />
          </Show>
        </>
      )}
    </Show>
  );
}
