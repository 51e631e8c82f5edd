import { reportKindLabels } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import { latestRevision } from '@kladde/shared/field/reports/revisions';
import type { ReportKind } from '@kladde/shared/field/reports/snapshot-schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { notFound } from '@kladde/sync-protocol/refusal';
import { useNavigate, useParams, useSearchParams } from '@solidjs/router';
import FilePen from 'lucide-solid/icons/file-pen';
import FileText from 'lucide-solid/icons/file-text';
import { createMemo, type JSX, Match, Show, Switch } from 'solid-js';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { MailingBanners } from '../../company/mail/mail-state';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { Cluster, Grid } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { ForgottenTimers } from '../time/forgotten-timers';
import { DisplacedSummary } from './displaced-summary';
import { PdfButton } from './pdf/pdf-button';
import { reportPhrases } from './phrases';
import { ReportForm } from './report-form';
import { ReportStatus } from './report-status';
import { ReportView } from './report-view';
import { SendReportButton } from './send-report';

const phrases = {
  order: { de: 'Auftrag', en: 'Order' },
  missing: { de: 'Bericht nicht gefunden', en: 'Report not found' },
  signed: { de: 'Unterschrieben von {name}', en: 'Signed by {name}' },
  closed: { de: 'Ohne Unterschrift abgeschlossen', en: 'Closed without a signature' },
  waiting: {
    de: 'Der Bericht ist auf diesem Gerät gespeichert und geht ans Büro, sobald es Netz gibt.',
    en: 'The report is saved on this device, and goes to the office as soon as there is a signal.',
  },
  arrived: { de: 'Der Bericht ist im Büro angekommen.', en: 'The report has reached the office.' },
  done: { de: 'Zurück zum Auftrag', en: 'Back to the order' },
} satisfies Record<string, Phrase>;

function ClosedReport(props: { report: Report; orderAddress: string }): JSX.Element {
  const store = useStore();
  const title = ({ signerName: name }: Report): string =>
    name ? t(phrases.signed, { name }) : t(phrases.closed);
  return (
    <>
      <Banner tone="success" title={title(props.report)}>
        {t(store.isPending('reports', props.report.id) ? phrases.waiting : phrases.arrived)}
      </Banner>
      <MailingBanners of={props.report} />
      <DisplacedSummary report={props.report} />
      <Grid gap={2} min={220}>
        <PdfButton report={props.report} variant="primary">
          {t(reportPhrases.savePdf)}
        </PdfButton>
        <SendReportButton report={props.report} />
        <LinkButton href={props.orderAddress}>{t(phrases.done)}</LinkButton>
      </Grid>
      <Card>
        <Show when={props.report.snapshot}>
          {(snapshot) => <ReportView snapshot={snapshot()} report={props.report} />}
        </Show>
      </Card>
      <Cluster>
        <LinkButton
          variant="ghost"
          icon={FilePen}
          href={`${props.orderAddress}/report?report=${props.report.id}&revise=1`}
        >
          {t(reportPhrases.revise)}
        </LinkButton>
      </Cluster>
    </>
  );
}

export default function ReportPage(): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const { id: workOrderId } = useParams<{ id: string }>();
  const [params] = useSearchParams();
  const orderAddress = `/field/orders/${workOrderId}`;
  const reports = createMemo(() => store.list('reports', 'workOrderId', workOrderId));
  const named = createMemo(() => reports().find(({ id }) => id === params.report));
  const kind = createMemo(
    (): ReportKind => named()?.kind ?? (params.kind === 'daily' ? 'daily' : 'completion'),
  );

  /** An order has one completion report, with its revisions. A daily report goes on with today's draft. */
  function toGoOnWith(): Report | undefined {
    const fits = (report: Report): boolean =>
      report.kind === kind() &&
      (kind() === 'completion' || (report.status === 'draft' && report.date === today()));
    const earlier = reports().filter(fits);
    const report = named() ?? earlier.find(({ status }) => status === 'draft') ?? earlier[0];
    return report && latestRevision(report, reports());
  }

  function showClosed(id: string): void {
    const report = store.get('reports', id);
    const shownId = report ? latestRevision(report, reports()).id : id;
    navigate(`${orderAddress}/report?kind=${kind()}&report=${shownId}`, { replace: true });
  }

  return (
    <Page
      width="narrow"
      title={t(reportKindLabels[kind()])}
      back={{ href: orderAddress, label: t(phrases.order) }}
      meta={<Show when={!params.revise && named()}>{(report) => <ReportStatus report={report()} />}</Show>}
    >
      <ForgottenTimers workOrderId={workOrderId} />
      <Switch>
        <Match when={!store.get('workOrders', workOrderId) || (params.report && !named())}>
          <EmptyState icon={FileText} title={t(phrases.missing)}>
            {t(notFound().phrase)}
          </EmptyState>
        </Match>
        <Match when={!params.revise && named()?.status === 'approved' && named()}>
          {(report) => <ClosedReport report={report()} orderAddress={orderAddress} />}
        </Match>
        <Match when={`${kind()}:${params.report}`} keyed>
          {(_address) => (
            <ReportForm
              workOrderId={workOrderId}
              kind={kind()}
              report={toGoOnWith()}
              onClosed={showClosed}
              onKept={() => navigate(orderAddress, { replace: true })}
            />
          )}
        </Match>
      </Switch>
    </Page>
  );
}
