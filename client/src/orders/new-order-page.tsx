import { createOrder } from '@kladde/shared/orders/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { newId } from '../store/new-id';
import { useStore } from '../store/store';
import { createForm } from '../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../ui/forms/form';
import { createAddressState } from '../ui/layout/address-state';
import { Card } from '../ui/layout/card';
import { Split } from '../ui/layout/layout';
import { Page } from '../ui/layout/page';
import { AnewWithRights } from './form/anew-with-rights';
import { ContentFields } from './form/content-fields';
import { PlanningFields, TaskFields } from './form/order-fields';
import { enteredOrder, orderFieldOf, orderValues } from './form/order-values';
import { PlaceFields } from './form/place-fields';
import { RecipientFields } from './form/recipient-fields';
import { storedContent } from './form/stored-content';
import { TemplateField } from './form/template-field';
import { onlySiteOf } from './order-parties';
import { orderWords } from './phrases';
import { contentRows, enteredContent } from './positions/sheet/sheet';

const create: Phrase = { de: 'Auftrag anlegen', en: 'Create order' };

function NewOrderForm(): JSX.Element {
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
      // The rights may have changed since the template was chosen, so the form says who adds its content.
      const templateId = values.broughtIds.length > 0 ? null : values.templateId || null;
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

export default function NewOrderPage(): JSX.Element {
  return (
    <AnewWithRights>
      <NewOrderForm />
    </AnewWithRights>
  );
}
