import type { WorkOrder } from '@kladde/shared/orders/records';
import { isFinal } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { isOpenToMe } from '../company/people/access';
import { customerWords } from '../customers/phrases';
import { useStore } from '../store/store';
import { Menu, MenuItem } from '../ui/controls/menu';
import { type BackLink, Page } from '../ui/layout/page';
import { RecordPage } from '../ui/layout/record-page';
import { type Tab, Tabs } from '../ui/layout/tabs';
import { ChecklistEditor } from './form/checklist-editor';
import { MilestonesEditor } from './milestones/milestones-editor';
import { OrderOverview } from './order-overview';
import { type OrderTab, orderPageParts } from './page-parts';
import { orderWords } from './phrases';
import { OrderPositions } from './positions/order-positions';
import { checklistSheet, milestoneSheet } from './positions/sheet/order-sheets';
import { LateWorkBanner } from './status/late-work-banner';
import { StatusActions } from './status/status-actions';
import { StatusBadge } from './status/status-badge';
import { TakeBackEnding } from './status/take-back-ending';
import { UnconfirmedBanner } from './status/unconfirmed-banner';

const phrases = {
  overview: { de: 'Übersicht', en: 'Overview' },
  more: { de: 'Weitere Aktionen', en: 'More actions' },
  copy: { de: 'Auftrag kopieren', en: 'Copy order' },
  asTemplate: { de: 'Als Vorlage speichern', en: 'Save as template' },
} satisfies Record<string, Phrase>;

/** The last of the tabs that share an id, around the earlier ones. */
function NestedPanels(props: { tabs: readonly OrderTab[]; order: WorkOrder }): JSX.Element {
  return (
    <Show when={props.tabs.at(-1)} keyed>
      {({ Panel }) => (
        <Panel order={props.order}>
          <NestedPanels tabs={props.tabs.slice(0, -1)} order={props.order} />
        </Panel>
      )}
    </Show>
  );
}

function OrderTabs(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const { id } = props.order;
  const counter = (table: 'positions' | 'checklistItems' | 'milestones') => () =>
    store.list(table, 'workOrderId', id).length;
  const editable = (): boolean => store.may('orders.plan') && !isFinal(props.order.status);
  const checklist = checklistSheet(store, id);
  const milestones = milestoneSheet(store, id);

  const declared: OrderTab[] = [
    { id: 'overview', label: phrases.overview, Panel: OrderOverview },
    { id: 'positions', label: orderWords.positions, count: counter('positions'), Panel: OrderPositions },
    {
      id: 'checklist',
      label: orderWords.checklist,
      count: counter('checklistItems'),
      Panel: () => <ChecklistEditor sheet={checklist} editable={editable()} />,
    },
    {
      id: 'milestones',
      label: orderWords.milestones,
      count: counter('milestones'),
      Panel: () => <MilestonesEditor sheet={milestones} editable={editable()} />,
    },
    ...orderPageParts.all().flatMap(({ tabs = [] }) => tabs),
  ];
  const open = createMemo(() => declared.filter(isOpenToMe));

  function tabs(): Tab<string>[] {
    const byId = new Map<string, OrderTab>();
    for (const tab of open()) byId.set(tab.id, { ...byId.get(tab.id), ...tab });
    return [...byId.values()].map((tab) => ({
      id: tab.id,
      label: t(tab.label),
      count: tab.count?.(store, id),
    }));
  }

  return (
    <Tabs label={t(orderWords.order)} tabs={tabs()}>
      {(shown) => <NestedPanels tabs={open().filter((tab) => tab.id === shown)} order={props.order} />}
    </Tabs>
  );
}

function MoreActions(props: { id: string }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  return (
    <Show when={store.may('orders.create')}>
      <Menu label={t(phrases.more)} variant="secondary">
        <MenuItem onSelect={() => navigate(`/orders/new?copyOf=${props.id}`)}>{t(phrases.copy)}</MenuItem>
        <Show when={store.may('orders.plan')}>
          <MenuItem onSelect={() => navigate(`/order-templates/new?orderId=${props.id}`)}>
            {t(phrases.asTemplate)}
          </MenuItem>
        </Show>
      </Menu>
    </Show>
  );
}

export default function OrderPage(): JSX.Element {
  const store = useStore();
  const back = (): BackLink => ({ href: '/orders', label: t(orderWords.orders) });
  return (
    <RecordPage find={(id) => store.get('workOrders', id)} back={back()}>
      {(order) => (
        <Page
          title={order().title}
          back={back()}
          meta={
            <>
              <StatusBadge status={order().status} />
              <span>{order().number ?? t(customerWords.numberFollows)}</span>
              <span>{store.get('customers', order().customerId)?.name}</span>
            </>
          }
          actions={
            <>
              <StatusActions order={order()} />
              <TakeBackEnding order={order()} />
              <MoreActions id={order().id} />
            </>
          }
        >
          <UnconfirmedBanner order={order()} />
          <LateWorkBanner order={order()} />
          {orderPageParts.all().map(({ Banner }) => Banner && <Banner workOrderId={order().id} />)}
          <OrderTabs order={order()} />
        </Page>
      )}
    </RecordPage>
  );
}
