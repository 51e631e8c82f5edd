import { reportKindLabels, reportWords } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import { supersededIds } from '@kladde/shared/field/reports/revisions';
import { ReportKind } from '@kladde/shared/field/reports/snapshot-schema';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import FileText from 'lucide-solid/icons/file-text';
import { createMemo, type JSX } from 'solid-js';
import { formatDay, formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { orderWords } from '../../orders/phrases';
import { type Store, useStore } from '../../store/store';
import { EmptyState } from '../../ui/feedback/empty-state';
import { type Option, textOfOption } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { liesIn } from '../../ui/lists/period';
import { createPeriod, PeriodFilter } from '../../ui/lists/period-filter';
import { SearchFilterBar } from '../../ui/lists/search-filter-bar';
import { type Column, DataTable } from '../../ui/tables/data-table';
import type { ExportColumn } from '../../ui/tables/data-table-export';
import { textColumn } from '../../ui/tables/text-column';
import { reportPhrases } from './phrases';
import { ReportStatus, statusText } from './report-status';

const phrases = {
  filter: { de: 'Berichte filtern', en: 'Filter reports' },
  filterBy: { de: 'Auftrag, Kunde, Person, Text', en: 'Order, customer, person, text' },
  day: { de: 'Datum', en: 'Date' },
  kind: { de: 'Art', en: 'Kind' },
  anyKind: { de: 'Jede Art', en: 'Any kind' },
  anyStatus: { de: 'Alle Status', en: 'Any status' },
  author: { de: 'Geschrieben von', en: 'Written by' },
  signer: { de: 'Unterschrieben von', en: 'Signed by' },
  revision: { de: 'Fassung', en: 'Revision' },
  sent: { de: 'Gesendet', en: 'Sent' },
  loosen: { de: 'Ändern Sie den Suchtext oder die Filter.', en: 'Change the search or the filters.' },
} satisfies Record<string, Phrase>;

const states: Record<string, { label: Phrase; holds: (report: Report) => boolean }> = {
  draft: { label: reportWords.draft, holds: ({ status }) => status === 'draft' },
  signed: { label: reportPhrases.signed, holds: ({ signatureClientId }) => signatureClientId !== null },
  unsigned: { label: reportWords.unsigned, holds: ({ unsignedKind }) => unsignedKind !== null },
  unsent: {
    label: { de: 'Noch nicht gesendet', en: 'Not sent yet' },
    holds: ({ status, sentAt }) => status === 'approved' && !sentAt,
  },
};

interface ReportRow extends Option {
  readonly report: Report;
  readonly number: string;
  readonly customer: string;
  readonly author: string;
}

function rowOf(store: Store, report: Report): ReportRow {
  const order = store.get('workOrders', report.workOrderId);
  const number = order?.number ?? '';
  const customer = store.get('customers', order?.customerId)?.name ?? '';
  const author = store.get('users', report.authorId)?.name ?? '';
  const detail = [number, customer, author, report.signerName, report.summary].join(' ');
  return { report, number, customer, author, value: report.id, label: order?.title ?? '', detail };
}

function columns(): Column<ReportRow>[] {
  const text = textColumn<ReportRow>;
  return [
    {
      ...text('day', phrases.day, ({ report }) => formatDay(report.date)),
      sortBy: ({ report }) => `${report.date} ${report.recordedAt}`,
      width: '116px',
      phone: 'detail',
    },
    { ...text('order', orderWords.order, ({ label }) => label), phone: 'title' },
    { ...text('customer', customerWords.customer, ({ customer }) => customer), phone: 'detail' },
    {
      ...text('kind', phrases.kind, ({ report }) => t(reportKindLabels[report.kind])),
      width: '150px',
      wideOnly: true,
    },
    { ...text('author', phrases.author, ({ author }) => author), width: '150px', wideOnly: true },
    {
      ...text('sent', phrases.sent, ({ report }) => (report.sentAt ? formatDayOf(report.sentAt) : '')),
      sortBy: ({ report }) => report.sentAt,
      width: '108px',
      wideOnly: true,
    },
    {
      ...text('status', orderWords.status, ({ report }) => statusText(report)),
      cell: ({ report }) => <ReportStatus report={report} />,
      width: '200px',
      phone: 'aside',
    },
  ];
}

function exportColumns(): ExportColumn<ReportRow>[] {
  const all: [Phrase, ExportColumn<ReportRow>['exportAs']][] = [
    [phrases.day, ({ report }) => ({ day: report.date })],
    [phrases.kind, ({ report }) => t(reportKindLabels[report.kind])],
    [phrases.revision, ({ report }) => ({ decimal: String(report.revision) })],
    [customerWords.number, ({ number }) => number],
    [orderWords.order, ({ label }) => label],
    [customerWords.customer, ({ customer }) => customer],
    [phrases.author, ({ author }) => author],
    [orderWords.status, ({ report }) => statusText(report)],
    [phrases.signer, ({ report }) => report.signerName],
    [reportWords.summary, ({ report }) => report.summary],
    [phrases.sent, ({ report }) => report.sentTo],
  ];
  return all.map(([header, exportAs]) => ({ header: t(header), exportAs }));
}

/** Each report once, in its latest revision. */
export default function ReportsPage(): JSX.Element {
  const store = useStore();
  const [query, setQuery] = createAddressState('q');
  const [kind, setKind] = createAddressState('kind', 'push');
  const [state, setState] = createAddressState('status', 'push');
  const period = createPeriod();
  const rows = createMemo(() => {
    const reports = store.all('reports');
    const superseded = supersededIds(reports);
    return reports.filter(({ id }) => !superseded.has(id)).map((report) => rowOf(store, report));
  });
  const isWanted = createMemo(() => {
    const [kinds, span, holds] = [kind(), period(), states[state()]?.holds];
    return ({ report }: ReportRow) =>
      ['', report.kind].includes(kinds) && liesIn(span, report.date) && (holds?.(report) ?? true);
  });
  const hasAny = (): boolean => store.hasAny('reports');
  return (
    <Page title={t(reportPhrases.reports)} width="full">
      <SearchFilterBar words={phrases} query={query()} onQuery={setQuery}>
        <Select
          hideLabel
          label={t(phrases.kind)}
          placeholder={t(phrases.anyKind)}
          options={ReportKind.options.map((value) => ({ value, label: t(reportKindLabels[value]) }))}
          value={kind()}
          onChange={setKind}
        />
        <Select
          hideLabel
          label={t(orderWords.status)}
          placeholder={t(phrases.anyStatus)}
          options={Object.entries(states).map(([value, { label }]) => ({ value, label: t(label) }))}
          value={state()}
          onChange={setState}
        />
        <PeriodFilter />
      </SearchFilterBar>
      <Card flush>
        <DataTable
          label={t(reportPhrases.reports)}
          rows={rows()}
          filter={{ query, textOf: textOfOption }}
          where={isWanted()}
          columns={columns()}
          exportColumns={exportColumns()}
          href={({ value }) => `/reports/${value}`}
          defaultSort="-day"
          empty={
            <EmptyState icon={FileText} title={t(hasAny() ? customerWords.noMatches : reportPhrases.none)}>
              {t(hasAny() ? phrases.loosen : reportPhrases.noneHint)}
            </EmptyState>
          }
        />
      </Card>
    </Page>
  );
}
