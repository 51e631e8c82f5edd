import { formatDuration } from '@kladde/shared/base/language/format';
import { type Material, type TimeEntry, timeKinds } from '@kladde/shared/field/records';
import type { Report } from '@kladde/shared/field/reports/records';
import { durationsOf } from '@kladde/shared/field/time/durations';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import type { Note } from '@kladde/shared/orders/facts/notes';
import type { Position, WorkOrder } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Navigate, useParams } from '@solidjs/router';
import { createEffect, createSignal, For, type JSX, Show } from 'solid-js';
import { formatDayOf, formatQuantity } from '../base/language/format';
import { t } from '../base/language/locale';
import { openFile } from '../company/files/open-file';
import { formatSpan } from '../orders/format-span';
import { partiesOf } from '../orders/order-parties';
import { StatusBadge } from '../orders/status/status-badge';
import { api } from '../store/network/api';
import { useStore } from '../store/store';
import { EmptyState } from '../ui/feedback/empty-state';
import { explain } from '../ui/feedback/failure';
import { attempt } from '../ui/feedback/toast';
import { Card } from '../ui/layout/card';
import { Page } from '../ui/layout/page';
import { Description, DescriptionList } from '../ui/lists/description-list';
import { List, ListRow, type ListRowProps } from '../ui/lists/list';

const phrases = {
  title: { de: 'Älterer Auftrag', en: 'Older order' },
  loading: { de: 'Der Auftrag wird vom Server geholt …', en: 'Fetching the order from the server …' },
  onServer: {
    de: 'Ältere Aufträge liegen nur auf dem Server und lassen sich dort lesen.',
    en: 'Older orders are kept on the server alone, where they can be read.',
  },
  customer: { de: 'Kunde', en: 'Customer' },
  site: { de: 'Objekt', en: 'Site' },
  reference: { de: 'Referenz', en: 'Reference' },
  when: { de: 'Termin', en: 'When' },
  crew: { de: 'Zugewiesen an', en: 'Assigned to' },
  description: { de: 'Beschreibung', en: 'Description' },
  positions: { de: 'Positionen', en: 'Positions' },
  material: { de: 'Material', en: 'Material' },
  notes: { de: 'Notizen', en: 'Notes' },
  reports: { de: 'Berichte', en: 'Reports' },
  report: { de: 'Bericht vom {day} (PDF)', en: 'Report of {day} (PDF)' },
} satisfies Record<string, Phrase>;

type OldOrder = WorkOrder & {
  readonly positions: Position[];
  readonly materials: Material[];
  readonly notes: Note[];
  readonly timeEntries: TimeEntry[];
  readonly reports: Report[];
};

function Lines(props: { title: Phrase; lines: readonly ListRowProps[] }): JSX.Element {
  return (
    <Show when={props.lines.length > 0}>
      <Card flush title={t(props.title)}>
        <List>
          <For each={props.lines}>{(line) => <ListRow {...line} />}</For>
        </List>
      </Card>
    </Show>
  );
}

function quantityLine({ description, quantity, unit }: Position | Material): ListRowProps {
  return { title: description, trailing: Number(quantity) === 0 ? '' : formatQuantity(quantity, unit) };
}

function reportLine({ id, recordedAt }: Report): ListRowProps {
  const title = t(phrases.report, { day: formatDayOf(recordedAt) });
  const open = async (): Promise<void> => openFile(await api.file(`/reports/${id}/pdf`), `${id}.pdf`);
  return { title, onClick: () => attempt(open) };
}

function Content({ order }: { order: OldOrder }): JSX.Element {
  const store = useStore();
  const { customer, site, crew } = partiesOf(store, order);
  const durations = durationsOf(order.timeEntries, order.statusChangedAt);
  const noteLine = ({ text, authorId, recordedAt }: Note): ListRowProps => ({
    title: <span class="typed-text">{text}</span>,
    detail: `${store.get('users', authorId)?.name ?? ''} · ${formatDayOf(recordedAt)}`,
  });
  return (
    <Page
      title={order.title}
      width="narrow"
      meta={
        <>
          <StatusBadge status={order.status} />
          <span>{order.number}</span>
        </>
      }
    >
      <Card>
        <DescriptionList>
          <Description term={t(phrases.customer)}>
            {customer && <a href={`/customers/${customer.id}`}>{customer.name}</a>}
          </Description>
          <Description term={t(phrases.site)}>
            {site && <a href={`/sites/${site.id}`}>{site.name}</a>}
          </Description>
          <Description term={t(phrases.reference)}>{order.reference}</Description>
          <Description term={t(phrases.when)}>{formatSpan(order)}</Description>
          <Description term={t(phrases.crew)}>{crew.join(', ')}</Description>
          <Description term={t(phrases.description)}>
            {order.description && <span class="typed-text">{order.description}</span>}
          </Description>
          <For each={timeKinds.filter((kind) => durations[kind] > 0)}>
            {(kind) => (
              <Description term={t(timeKindLabels[kind])}>{formatDuration(durations[kind])}</Description>
            )}
          </For>
        </DescriptionList>
        <p class="muted small">{t(phrases.onServer)}</p>
      </Card>
      <Lines title={phrases.positions} lines={order.positions.map(quantityLine)} />
      <Lines title={phrases.material} lines={order.materials.map(quantityLine)} />
      <Lines title={phrases.notes} lines={order.notes.map(noteLine)} />
      <Lines title={phrases.reports} lines={order.reports.map(reportLine)} />
    </Page>
  );
}

/** An order that has left the working set, read from the server. */
export default function ArchivedOrderPage(): JSX.Element {
  const store = useStore();
  const { id } = useParams();
  const [order, setOrder] = createSignal<OldOrder>();
  const [failure, setFailure] = createSignal<string>();
  createEffect(() => {
    // Asks again when the network comes back.
    store.isOnline();
    if (order()) return;
    api.get<OldOrder>(`/work-orders/${id}`).then(setOrder, (error: unknown) => setFailure(explain(error)));
  });
  const waiting = (): JSX.Element => (
    <Page title={t(phrases.title)} width="narrow">
      <Card>
        <EmptyState title={failure() ?? t(phrases.loading)}>{t(phrases.onServer)}</EmptyState>
      </Card>
    </Page>
  );
  return (
    <Show when={!store.get('workOrders', id)} fallback={<Navigate href={`/orders/${id}`} />}>
      <Show when={order()} keyed fallback={waiting()}>
        {(found) => <Content order={found} />}
      </Show>
    </Show>
  );
}
