import { reportWords } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import { revisionsOf } from '@kladde/shared/field/reports/revisions';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import FilePen from 'lucide-solid/icons/file-pen';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { MailingBanners } from '../../company/mail/mail-state';
import { orderWords } from '../../orders/phrases';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { Card } from '../../ui/layout/card';
import { Split } from '../../ui/layout/layout';
import { type BackLink, Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { List, ListRow } from '../../ui/lists/list';
import { DiscardDraft } from './discard-draft';
import { DisplacedSummary } from './displaced-summary';
import { createSnapshotOf } from './live-snapshot';
import { PdfButton } from './pdf/pdf-button';
import { reportPhrases, titleOf } from './phrases';
import { ReportStatus, statusText } from './report-status';
import { ReportView } from './report-view';
import { SendReportButton } from './send-report';

const phrases = {
  details: { de: 'Angaben', en: 'Details' },
  written: { de: 'Geschrieben', en: 'Written' },
  sent: { de: 'Zuletzt gesendet', en: 'Last sent' },
  revisions: { de: 'Fassungen', en: 'Revisions' },
  superseded: { de: 'Es gibt eine neuere Fassung.', en: 'There is a newer revision.' },
  edit: { de: 'Entwurf bearbeiten', en: 'Edit the draft' },
} satisfies Record<string, Phrase>;

const back = (): BackLink => ({ href: '/reports', label: t(reportPhrases.reports) });

function Details(props: { report: Report }): JSX.Element {
  const store = useStore();
  const order = createMemo(() => store.get('workOrders', props.report.workOrderId));
  return (
    <Card title={t(phrases.details)}>
      <DescriptionList stacked>
        <Description term={t(orderWords.order)}>
          <a href={`/orders/${props.report.workOrderId}?tab=reports`}>
            {order()?.number} {order()?.title}
          </a>
        </Description>
        <Description term={t(phrases.written)}>
          {store.get('users', props.report.authorId)?.name} · {formatDateTime(props.report.recordedAt)}
        </Description>
        <Description term={t(phrases.sent)}>
          {props.report.sentAt && `${props.report.sentTo} · ${formatDateTime(props.report.sentAt)}`}
        </Description>
      </DescriptionList>
    </Card>
  );
}

function ReportSheet(props: { report: Report }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const snapshot = createSnapshotOf(() => props.report);
  const revisions = createMemo(() =>
    revisionsOf(props.report, store.list('reports', 'workOrderId', props.report.workOrderId)).toReversed(),
  );
  const isDraft = (): boolean => props.report.status === 'draft';
  const formAddress = ({ id, workOrderId }: Report): string =>
    `/field/orders/${workOrderId}/report?report=${id}${isDraft() ? '' : '&revise=1'}`;
  return (
    <Page
      title={titleOf(props.report)}
      back={back()}
      meta={<ReportStatus report={props.report} />}
      actions={
        <>
          <DiscardDraft report={props.report} onDiscarded={() => navigate('/reports', { replace: true })} />
          <Show when={store.may('reports.write')}>
            <LinkButton icon={FilePen} href={formAddress(props.report)}>
              {t(isDraft() ? phrases.edit : reportPhrases.revise)}
            </LinkButton>
          </Show>
          <SendReportButton report={props.report} />
          <PdfButton report={props.report} variant="primary">
            {t(reportPhrases.savePdf)}
          </PdfButton>
        </>
      }
    >
      <Show when={revisions()[0]?.id !== props.report.id}>
        <Banner tone="warning">
          <a href={`/reports/${revisions()[0]?.id}`}>{t(phrases.superseded)}</a>
        </Banner>
      </Show>
      <MailingBanners of={props.report} />
      <DisplacedSummary report={props.report} />
      <Split
        aside={
          <>
            <Details report={props.report} />
            <Show when={revisions().length > 1}>
              <Card flush title={t(phrases.revisions)}>
                <List>
                  <For each={revisions()}>
                    {(report) => (
                      <ListRow
                        title={t(reportWords.revision, { revision: report.revision })}
                        href={report.id === props.report.id ? undefined : `/reports/${report.id}`}
                        detail={`${statusText(report)} · ${formatDateTime(report.approvedAt ?? report.recordedAt)}`}
                      />
                    )}
                  </For>
                </List>
              </Card>
            </Show>
          </>
        }
      >
        <Card>
          <Show when={snapshot()}>{(shown) => <ReportView snapshot={shown()} report={props.report} />}</Show>
        </Card>
      </Split>
    </Page>
  );
}

export default function OfficeReportPage(): JSX.Element {
  const store = useStore();
  return (
    <RecordPage find={(id) => store.get('reports', id)} back={back()}>
      {(report) => <ReportSheet report={report()} />}
    </RecordPage>
  );
}
