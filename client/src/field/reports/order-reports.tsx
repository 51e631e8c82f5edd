import { reportKindLabels } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import { ReportKind } from '@kladde/shared/field/reports/snapshot-schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import FileText from 'lucide-solid/icons/file-text';
import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { EmptyState } from '../../ui/feedback/empty-state';
import { FormActions } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { createSnapshotOf } from './live-snapshot';
import { PdfButton } from './pdf/pdf-button';
import { reportPhrases, titleOf } from './phrases';
import { ReportStatus } from './report-status';
import { ReportView } from './report-view';
import './order-reports.css';

const phrases = {
  pdfOf: { de: 'PDF speichern: {report}', en: 'Save PDF: {report}' },
} satisfies Record<string, Phrase>;

function ReportDialog(props: { report: Report; onClose: () => void }): JSX.Element {
  const snapshot = createSnapshotOf(() => props.report);
  return (
    <Dialog open size="large" title={titleOf(props.report)} onClose={props.onClose}>
      <Show when={snapshot()}>{(shown) => <ReportView snapshot={shown()} report={props.report} />}</Show>
      <FormActions>
        <PdfButton report={props.report} variant="primary">
          {t(reportPhrases.savePdf)}
        </PdfButton>
      </FormActions>
    </Dialog>
  );
}

/** A card with an order's reports, newest first. It shows nothing while the module is switched off. */
export function OrderReports(props: { workOrderId: string; shell: 'field' | 'office' }): JSX.Element {
  const store = useStore();
  const reports = createMemo(() =>
    store
      .list('reports', 'workOrderId', props.workOrderId)
      .toSorted((a, b) => (b.approvedAt ?? b.recordedAt).localeCompare(a.approvedAt ?? a.recordedAt)),
  );
  const [openId, setOpenId] = createSignal<string>();
  const writesHere = (): boolean => props.shell === 'field' && store.may('reports.write');
  const pageFor = (kind: ReportKind): string => `/field/orders/${props.workOrderId}/report?kind=${kind}`;

  function addressOf({ id, kind }: Report): string | undefined {
    if (props.shell === 'office') return `/reports/${id}`;
    return writesHere() ? `${pageFor(kind)}&report=${id}` : undefined;
  }

  return (
    <Show when={store.hasModule('reports')}>
      <Card id="reports" title={t(reportPhrases.reports)} icon={FileText} flush>
        <Show
          when={reports().length > 0}
          fallback={
            <Show when={!writesHere()}>
              <EmptyState compact title={t(reportPhrases.none)}>
                {t(reportPhrases.noneHint)}
              </EmptyState>
            </Show>
          }
        >
          <List>
            <Index each={reports()}>
              {(report) => (
                <ListRow
                  title={titleOf(report())}
                  href={addressOf(report())}
                  onClick={() => setOpenId(report().id)}
                  detail={
                    <Cluster>
                      <ReportStatus report={report()} />
                      {report().signerName}
                    </Cluster>
                  }
                  trailing={
                    <PdfButton
                      report={report()}
                      size="small"
                      aria-label={t(phrases.pdfOf, { report: titleOf(report()) })}
                    >
                      PDF
                    </PdfButton>
                  }
                />
              )}
            </Index>
          </List>
        </Show>
        <Show when={writesHere()}>
          <div class="new-reports">
            <For each={ReportKind.options}>
              {(kind) => (
                <LinkButton href={pageFor(kind)} icon={Plus}>
                  {t(reportKindLabels[kind])}
                </LinkButton>
              )}
            </For>
          </div>
        </Show>
      </Card>
      <Show when={reports().find(({ id }) => id === openId())}>
        {(report) => <ReportDialog report={report()} onClose={() => setOpenId(undefined)} />}
      </Show>
    </Show>
  );
}
