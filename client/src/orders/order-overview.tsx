import { formatAddress } from '@kladde/shared/base/language/format';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { isFinal } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CalendarClock from 'lucide-solid/icons/calendar-clock';
import Pencil from 'lucide-solid/icons/pencil';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../base/language/format';
import { t } from '../base/language/locale';
import { customerWords } from '../customers/phrases';
import { OnSiteContactDescription } from '../customers/sites/on-site-contact';
import { useStore } from '../store/store';
import { PhoneLink } from '../ui/controls/contact-links';
import { Avatar } from '../ui/graphics/avatar';
import { Card } from '../ui/layout/card';
import { Split, Stack } from '../ui/layout/layout';
import { Description, DescriptionList } from '../ui/lists/description-list';
import { words } from '../ui/phrases';
import { OrderEquipment } from './equipment/order-equipment';
import { EditOrder } from './form/edit-order';
import { PlanningFields, TaskFields } from './form/order-fields';
import { PlaceFields } from './form/place-fields';
import { RecipientFields } from './form/recipient-fields';
import { formatSpan } from './format-span';
import { partiesOf } from './order-parties';
import { orderPageParts } from './page-parts';
import { orderWords } from './phrases';
import { OrderAppointments } from './planning/order-appointments';

const phrases = {
  editOrder: { de: 'Auftrag bearbeiten', en: 'Edit order' },
  plan: { de: 'Einplanen', en: 'Plan' },
  planOrder: { de: 'Termin und Zuweisung', en: 'Date and assignment' },
  nobody: { de: 'Noch niemand', en: 'Nobody yet' },
  created: { de: 'Angelegt', en: 'Created' },
} satisfies Record<string, Phrase>;

function recipientLine({ invoiceRecipient }: WorkOrder): string {
  const { name, careOf, address } = invoiceRecipient ?? {};
  return [name, careOf && `c/o ${careOf}`, formatAddress(address)].filter(Boolean).join(', ');
}

function OrderDetails(props: { order: WorkOrder; editable: boolean }): JSX.Element {
  const store = useStore();
  const parties = createMemo(() => partiesOf(store, props.order));
  return (
    <Card
      title={t(customerWords.details)}
      actions={
        <Show when={props.editable && store.may('orders.edit')}>
          <EditOrder
            order={props.order}
            icon={Pencil}
            label={t(words.edit)}
            part="details"
            title={t(phrases.editOrder)}
            fields={(form) => (
              <>
                <Show when={store.may('orders.plan')}>
                  <PlaceFields form={form} />
                </Show>
                <TaskFields form={form} />
                <Show when={store.may('orders.plan')}>
                  <RecipientFields form={form} />
                </Show>
              </>
            )}
          />
        </Show>
      }
    >
      <DescriptionList>
        <Description term={t(customerWords.customer)}>
          <a href={`/customers/${props.order.customerId}`}>{parties().customer?.name}</a>
        </Description>
        <Description term={t(customerWords.phone)}>
          <PhoneLink phone={parties().customer?.phone} />
        </Description>
        <Description term={t(customerWords.site)}>
          <Show when={parties().site}>
            {(site) => <a href={`/sites/${props.order.siteId}`}>{site().name}</a>}
          </Show>
        </Description>
        <Description term={t(orderWords.siteUnit)}>
          {store.get('units', props.order.unitId)?.name}
        </Description>
        <Description term={t(customerWords.address)}>{formatAddress(parties().address)}</Description>
        <Description term={t(customerWords.accessNotes)}>{parties().site?.accessNotes}</Description>
        <OnSiteContactDescription contact={props.order.onSiteContact} />
        <Description term={t(orderWords.description)}>{props.order.description}</Description>
        <Description term={t(orderWords.reference)}>{props.order.reference}</Description>
        <Description term={t(orderWords.invoiceRecipient)}>{recipientLine(props.order)}</Description>
        {orderPageParts.all().map(({ Detail }) => Detail && <Detail workOrderId={props.order.id} />)}
        <Description term={t(phrases.created)}>
          {[formatDateTime(props.order.createdAt), store.get('users', props.order.createdBy)?.name]
            .filter(Boolean)
            .join(' · ')}
        </Description>
      </DescriptionList>
    </Card>
  );
}

function OrderPlanning(props: { order: WorkOrder; editable: boolean }): JSX.Element {
  const store = useStore();
  return (
    <Card
      title={t(orderWords.planning)}
      actions={
        <Show when={props.editable && store.may('orders.plan')}>
          <EditOrder
            order={props.order}
            icon={CalendarClock}
            label={t(phrases.plan)}
            part="plan"
            title={t(phrases.planOrder)}
            fields={(form) => <PlanningFields form={form} />}
          />
        </Show>
      }
    >
      <DescriptionList stacked>
        <Description term={t(orderWords.when)}>
          {formatSpan(props.order) || t(orderWords.undated)}
        </Description>
        <Description term={t(orderWords.assignees)}>
          <Stack gap={1}>
            <For each={partiesOf(store, props.order).crew} fallback={t(phrases.nobody)}>
              {(name) => (
                <span class="beside-avatar">
                  <Avatar name={name} size="small" decorative />
                  {name}
                </span>
              )}
            </For>
          </Stack>
        </Description>
      </DescriptionList>
    </Card>
  );
}

export function OrderOverview(props: { order: WorkOrder }): JSX.Element {
  const editable = (): boolean => !isFinal(props.order.status);
  return (
    <Split
      aside={
        <>
          <OrderPlanning order={props.order} editable={editable()} />
          <OrderAppointments workOrderId={props.order.id} />
        </>
      }
    >
      <OrderDetails order={props.order} editable={editable()} />
      <Show when={props.order.siteId}>
        {(siteId) => <OrderEquipment siteId={siteId()} workOrderId={props.order.id} />}
      </Show>
      {orderPageParts.all().map(({ LastCard }) => LastCard && <LastCard workOrderId={props.order.id} />)}
    </Split>
  );
}
