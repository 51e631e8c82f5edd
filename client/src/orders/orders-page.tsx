import { formatAddress } from '@kladde/shared/base/language/format';
import { needLabels, needs } from '@kladde/shared/orders/needs';
import { orderStatuses, type WorkOrder } from '@kladde/shared/orders/records';
import { hasEnded, statusLabels } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ClipboardList from 'lucide-solid/icons/clipboard-list';
import { type Accessor, createMemo, type JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { customerWords } from '../customers/phrases';
import { type Store, useStore } from '../store/store';
import { EmptyState } from '../ui/feedback/empty-state';
import { Select } from '../ui/fields/select';
import { createAddressState } from '../ui/layout/address-state';
import { Card } from '../ui/layout/card';
import { Page } from '../ui/layout/page';
import { SearchFilterBar } from '../ui/lists/search-filter-bar';
import { type Column, DataTable } from '../ui/tables/data-table';
import { textColumn } from '../ui/tables/text-column';
import type { TextFilter } from '../ui/tables/text-filter';
import { formatSpan } from './format-span';
import { createListedOrders, partyTables } from './listed-orders';
import { NewOrderButton } from './order-list';
import { crewNamesOf, type Parties, partiesOf } from './order-parties';
import { createOrdersInNeed } from './orders-in-need';
import { orderWords } from './phrases';
import { StatusBadge } from './status/status-badge';

const phrases = {
  filter: { de: 'Aufträge filtern', en: 'Filter orders' },
  filterBy: { de: 'Titel, Nummer, Kunde, Adresse, Person', en: 'Title, number, customer, address, person' },
  all: { de: 'Alle Status', en: 'Any status' },
  open: { de: 'Alle offenen', en: 'All open' },
  loosen: { de: 'Ändern Sie den Suchtext oder den Status.', en: 'Change the search or the status.' },
} satisfies Record<string, Phrase>;

function textOf(order: WorkOrder, { customer, site, address, crew }: Parties): string {
  const place = [customer?.name, site?.name, formatAddress(address)];
  return [order.title, order.number, order.reference, ...place, ...crew].join(' ');
}

function columns(store: Store): Column<WorkOrder>[] {
  return [
    {
      id: 'number',
      header: t(customerWords.number),
      width: '140px',
      cell: (order) => <span class="muted">{order.number ?? t(customerWords.numberFollows)}</span>,
      // An order that waits for its number is the newest.
      sortBy: (order) => order.number ?? `zz${order.createdAt}`,
    },
    { ...textColumn<WorkOrder>('title', orderWords.title, (order) => order.title), phone: 'title' },
    {
      ...textColumn<WorkOrder>(
        'customer',
        customerWords.customer,
        ({ customerId }) => store.get('customers', customerId)?.name,
      ),
      phone: 'detail',
    },
    {
      id: 'when',
      header: t(orderWords.when),
      width: '160px',
      phone: 'detail',
      cell: (order) => formatSpan({ ...order, plannedEnd: null }),
      sortBy: (order) => order.plannedStart,
    },
    {
      ...textColumn<WorkOrder>('crew', orderWords.assignees, (order) => crewNamesOf(store, order).join(', ')),
      width: '16%',
      wideOnly: true,
    },
    {
      id: 'status',
      header: t(orderWords.status),
      width: '124px',
      phone: 'aside',
      cell: (order) => <StatusBadge status={order.status} />,
      sortBy: (order) => orderStatuses.indexOf(order.status),
    },
  ];
}

function createStatusFilter(status: Accessor<string>): Accessor<((order: WorkOrder) => boolean) | undefined> {
  const need = createMemo(() => needs.find((name) => name === status()));
  const inNeed = createMemo(() => need() && createOrdersInNeed());
  return createMemo(() => {
    const [wanted, waitingFor] = [status(), need()];
    if (wanted === '') return undefined;
    if (wanted === 'open') return (order) => !hasEnded(order);
    if (!waitingFor) return (order) => order.status === wanted;
    const waiting = new Set(inNeed()?.()[waitingFor].map(({ id }) => id));
    return ({ id }) => waiting.has(id);
  });
}

export default function OrdersPage(): JSX.Element {
  const store = useStore();
  const [query, setQuery] = createAddressState('q');
  const [status, setStatus] = createAddressState('status', 'push');
  const [sort] = createAddressState('sort');
  const listed = createListedOrders(status, () => query() !== '' || sort() !== '');
  const byText: TextFilter<WorkOrder> = {
    query,
    textOf: (order) => textOf(order, partiesOf(store, order)),
    quoted: () => partyTables.map(store.all),
  };
  const hasStatus = createStatusFilter(status);
  const isFiltered = (): boolean => query() !== '' || status() !== '';
  return (
    <Page title={t(orderWords.orders)} width="full" actions={<NewOrderButton />}>
      <SearchFilterBar words={phrases} query={query()} onQuery={setQuery}>
        <Select
          label={t(orderWords.status)}
          hideLabel
          placeholder={t(phrases.all)}
          options={[
            { value: 'open', label: t(phrases.open) },
            ...orderStatuses.map((value) => ({ value, label: t(statusLabels[value]) })),
            ...needs.map((value) => ({ value, label: t(needLabels[value]) })),
          ]}
          value={status()}
          onChange={setStatus}
        />
      </SearchFilterBar>
      <Card flush>
        <DataTable
          label={t(orderWords.orders)}
          rows={listed.orders()}
          showRest={listed.isTop() ? listed.readAll : undefined}
          fetchAllRows={listed.isTop() ? listed.readAll : undefined}
          filter={listed.hasAll() ? byText : undefined}
          where={hasStatus()}
          columns={columns(store)}
          href={(order) => `/orders/${order.id}`}
          defaultSort="-number"
          empty={
            <EmptyState
              icon={ClipboardList}
              title={t(isFiltered() ? customerWords.noMatches : orderWords.noOrders)}
            >
              {t(isFiltered() ? phrases.loosen : orderWords.firstOrder)}
            </EmptyState>
          }
        />
      </Card>
    </Page>
  );
}
