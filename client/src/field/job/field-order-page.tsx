import type { WorkOrder } from '@kladde/shared/orders/records';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { OrderEquipment } from '../../orders/equipment/order-equipment';
import { formatSpan } from '../../orders/format-span';
import { partiesOf } from '../../orders/order-parties';
import { orderWords } from '../../orders/phrases';
import { StatusBadge } from '../../orders/status/status-badge';
import { UnconfirmedBanner } from '../../orders/status/unconfirmed-banner';
import { useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import { type BackLink, Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { Description, DescriptionList } from '../../ui/lists/description-list';
import { OrderChanges } from '../change-orders/order-changes';
import { FieldDocuments } from '../documents/field-documents';
import { OrderMaterials } from '../materials/order-materials';
import { OrderNotes } from '../notes/order-notes';
import { OrderPhotos } from '../photos/order-photos';
import { fieldWords } from '../phrases';
import { OrderReports } from '../reports/order-reports';
import { SiteHistory } from '../site-history/site-history';
import { ForgottenTimers } from '../time/forgotten-timers';
import { OrderTimes } from '../time/order-times';
import { TimerBar } from '../time/timer-bar';
import { OrderVoiceNotes } from '../voice-notes/order-voice-notes';
import { OrderChecklist } from './order-checklist';
import { OrderMilestones } from './order-milestones';
import { PlannedPositions } from './planned-positions';
import { ReopenBanner } from './reopen-banner';
import { SectionLinks } from './section-links';
import { SiteBriefing } from './site-briefing';

function Task(props: { order: WorkOrder }): JSX.Element {
  const store = useStore();
  return (
    <Card>
      <Show when={props.order.description}>
        <p class="typed-text">{props.order.description}</p>
      </Show>
      <DescriptionList>
        <Description term={t(orderWords.when)}>{formatSpan(props.order)}</Description>
        <Description term={t(customerWords.customer)}>
          {partiesOf(store, props.order).customer?.name}
        </Description>
        <Description term={t(orderWords.assignees)}>
          {partiesOf(store, props.order).crew.join(', ')}
        </Description>
      </DescriptionList>
      <SiteBriefing order={props.order} />
    </Card>
  );
}

export default function FieldOrderPage(): JSX.Element {
  const store = useStore();
  const back = (): BackLink => ({ href: '/field', label: t(fieldWords.today) });
  return (
    <RecordPage find={(id) => store.get('workOrders', id)} back={back()}>
      {(order) => (
        <Page
          title={order().title}
          back={back()}
          width="narrow"
          meta={
            <>
              <StatusBadge status={order().status} />
              <span>{order().number ?? t(customerWords.numberFollows)}</span>
            </>
          }
        >
          <ForgottenTimers workOrderId={order().id} />
          <UnconfirmedBanner order={order()} />
          <ReopenBanner order={order()} />
          <SectionLinks />
          <Task order={order()} />
          <FieldDocuments order={order()} />
          <PlannedPositions workOrderId={order().id} />
          <OrderChecklist workOrderId={order().id} />
          <OrderMaterials workOrderId={order().id} />
          <OrderPhotos workOrderId={order().id} />
          <OrderNotes workOrderId={order().id} />
          <OrderVoiceNotes workOrderId={order().id} />
          <OrderMilestones workOrderId={order().id} />
          <OrderChanges order={order()} />
          <OrderTimes workOrderId={order().id} />
          <Show when={store.hasModule('reports')}>
            <OrderReports workOrderId={order().id} shell="field" />
          </Show>
          <Show when={store.get('sites', order().siteId)?.id} keyed>
            {(siteId) => (
              <>
                <OrderEquipment siteId={siteId} workOrderId={order().id} />
                <SiteHistory siteId={siteId} shell="field" exceptOrderId={order().id} />
              </>
            )}
          </Show>
          <Show when={store.may('fieldwork.record')}>
            <TimerBar order={order()} />
          </Show>
        </Page>
      )}
    </RecordPage>
  );
}
