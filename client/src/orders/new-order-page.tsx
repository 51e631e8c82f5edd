import { createOrder } from '@kladde/shared/orders/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { t } from '../language/locale';
import { newId } from '../store/new-id';
import { useStore } from '../store/store';
import { createAddressState } from '../ui/address-state';
import { Card } from '../ui/card';
import { createForm } from '../ui/create-form';
import { CancelOrSubmit, Form } from '../ui/form';
import { Split } from '../ui/layout';
import { Page } from '../ui/page';
import { ContentFields } from './content-fields';
import { PlanningFields, TaskFields } from './order-fields';
import { onlySiteOf } from './order-parties';
import { enteredOrder, orderFieldOf, orderValues } from './order-values';
import { orderWords } from './phrases';
import { PlaceFields } from './place-fields';
import { RecipientFields } from './recipient-fields';
import { contentRows, enteredContent } from './sheet/sheet';
import { storedContent } from './stored-content';
import { copiesTemplates, TemplateField } from './template-field';

const create: Phrase = { de: 'Auftrag anlegen', en: 'Create order' };

export default function NewOrderPage(): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const [customerId] = createAddressState('customerId');
  const [siteId] = createAddressState('siteId');
  const site = store.get('sites', siteId()) ?? onlySiteOf(store, customerId());
  const [copyOf] = createAddressState('copyOf');
  const original = store.get('workOrders', copyOf());
  const form = createForm({
    draftKey: `order:new:${customerId()}:${siteId()}:${copyOf()}`,
    initial: original
      ? {
          ...orderValues({
            ...original,
            reference: null,
            plannedStart: null,
            plannedEnd: null,
            assigneeIds: [],
            teamId: null,
          }),
          ...contentRows(storedContent(store, original.id)),
        }
      : orderValues({
          customerId: customerId(),
          siteId: site?.id,
          onSiteContact: site?.onSiteContact,
          invoiceRecipient: site?.invoiceRecipient,
        }),
    fieldOf: orderFieldOf,
    async submit(values) {
      const id = newId();
      const templateId = copiesTemplates(store) ? null : values.templateId || null;
      await store.dispatch(createOrder, {
        id,
        ...enteredOrder(values),
        ...enteredContent(values),
        templateId,
      });
      navigate(`/orders/${id}`, { replace: true });
    },
  });

  function cancel(): void {
    form.reset();
    navigate('/orders');
  }

  return (
    <Page title={t(orderWords.newOrder)} back={{ href: '/orders', label: t(orderWords.orders) }}>
      <Form form={form}>
        <Split
          aside={
            <Card title={t(orderWords.planning)}>
              <PlanningFields form={form} />
            </Card>
          }
        >
          <Card title={t(orderWords.order)}>
            <PlaceFields form={form} autofocus />
            <TemplateField form={form} />
            <TaskFields form={form} />
            <RecipientFields form={form} />
          </Card>
        </Split>
        <ContentFields form={form} />
        <CancelOrSubmit onCancel={cancel}>{t(create)}</CancelOrSubmit>
      </Form>
    </Page>
  );
}
