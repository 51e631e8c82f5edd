import type { WorkOrder } from '@kladde/shared/orders/records';
import { isFinal } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { billingAccess } from '../billing/access';
import { OrderBilling } from '../billing/order-billing';
import { isOpenToMe } from '../company/people/access';
import { customerWords } from '../customers/phrases';
import { keptIds } from '../field/kept-ids';
import { OrderMaterials } from '../field/materials/order-materials';
import { OrderNotes } from '../field/notes/order-notes';
import { OrderPhotos } from '../field/photos/order-photos';
import { OrderReports } from '../field/reports/order-reports';
import { OrderTimes } from '../field/time/order-times';
import { ForgottenTimers } from '../field/timesheets/forgotten-timers';
import { OrderVoiceNotes } from '../field/voice-notes/order-voice-notes';
import { useStore } from '../store/store';
import { Menu, MenuItem } from '../ui/controls/menu';
import { Split } from '../ui/layout/layout';
import { type BackLink, Page } from '../ui/layout/page';
import { RecordPage } from '../ui/layout/record-page';
import { type Tab, Tabs } from '../ui/layout/tabs';
import { ChecklistEditor } from './form/checklist-editor';
import { MilestonesEditor } from './form/milestones-editor';
import { OrderOverview } from './order-overview';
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
  work: { de: 'Erfasste Arbeit', en: 'Recorded work' },
  more: { de: 'Weitere Aktionen', en: 'More actions' },
  copy: { de: 'Auftrag kopieren', en: 'Copy order' },
  asTemplate: { de: 'Als Vorlage speichern', en: 'Save as template' },
  billing: { de: 'Meilensteine & Abrechnung', en: 'Milestones & Billing' },
  reports: { de: 'Berichte', en: 'Reports' },
} satisfies Record<string, Phrase>;

type TabId = 'overview' | 'positions' | 'checklist' | 'milestones' | 'work' | 'reports';

function OrderTabs(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  const { id } = props.order;
  const count = (table: 'positions' | 'checklistItems' | 'milestones' | 'timeEntries' | 'reports'): number =>
    store.list(table, 'workOrderId', id).length;
  const remarks = (): number =>
    (['notes', 'photos', 'voiceNotes', 'materials'] as const).flatMap((table) => keptIds(store, table, id))
      .length;

  const editable = (): boolean => store.may('orders.plan') && !isFinal(props.order.status);
  const checklist = checklistSheet(store, id);
  const milestones = milestoneSheet(store, id);

  const tabs = (): Tab<TabId>[] => [
    { id: 'overview', label: t(phrases.overview) },
    { id: 'positions', label: t(orderWords.positions), count: count('positions') },
    { id: 'checklist', label: t(orderWords.checklist), count: count('checklistItems') },
    {
      id: 'milestones',
      label: t(isOpenToMe(billingAccess) ? phrases.billing : orderWords.milestones),
      count: count('milestones'),
    },
    { id: 'work', label: t(phrases.work), count: count('timeEntries') + remarks() },
    ...(store.hasModule('reports')
      ? [{ id: 'reports' as const, label: t(phrases.reports), count: count('reports') }]
      : []),
  ];

  const milestonesEditor = (): JSX.Element => <MilestonesEditor sheet={milestones} editable={editable()} />;
  const panels: Record<TabId, () => JSX.Element> = {
    overview: () => <OrderOverview order={props.order} />,
    positions: () => <OrderPositions order={props.order} />,
    checklist: () => <ChecklistEditor sheet={checklist} editable={editable()} />,
    milestones: () => (
      <Show when={isOpenToMe(billingAccess)} fallback={milestonesEditor()}>
        <OrderBilling workOrderId={id}>{milestonesEditor()}</OrderBilling>
      </Show>
    ),
    work: () => (
      <Split
        aside={
          <>
            <OrderNotes workOrderId={id} shell="office" />
            <OrderVoiceNotes workOrderId={id} shell="office" />
          </>
        }
      >
        <OrderTimes workOrderId={id} />
        <OrderMaterials workOrderId={id} isFinishing={!['draft', 'planned'].includes(props.order.status)} />
        <OrderPhotos workOrderId={id} />
      </Split>
    ),
    reports: () => <OrderReports workOrderId={id} shell="office" />,
  };

  return (
    <Tabs label={t(orderWords.order)} tabs={tabs()}>
      {(tab) => panels[tab]()}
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
          <ForgottenTimers workOrderId={order().id} />
          <OrderTabs order={order()} />
        </Page>
      )}
    </RecordPage>
  );
}
