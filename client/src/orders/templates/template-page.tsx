import { templateContent } from '@kladde/shared/orders/templates/content';
import { createTemplate, updateTemplate } from '@kladde/shared/orders/templates/operations';
import type { OrderTemplate } from '@kladde/shared/orders/templates/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import { useNavigate, useParams } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { showsPrices } from '../../company/people/shows-prices';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { type BackLink, Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { AnewWithRights } from '../form/anew-with-rights';
import { ContentFields } from '../form/content-fields';
import { storedContent } from '../form/stored-content';
import { orderWords } from '../phrases';
import { contentRows, enteredContent } from '../positions/sheet/sheet';
import { templateWords } from './template-words';

const back = (): BackLink => ({
  href: '/order-templates',
  label: t(templateWords.templates),
});

function TemplateForm(props: { template?: OrderTemplate }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const [orderId] = createAddressState('orderId');
  const seen = props.template;
  const lacksPrices = seen !== undefined && !showsPrices(store);
  const source = seen ?? store.get('workOrders', orderId());
  const content = seen ? templateContent(seen) : storedContent(store, orderId());
  const form = createForm({
    // A draft belongs to the version that it was typed over, so it never undoes a later edit unseen.
    draftKey: `template:${seen ? `${seen.id}:${seen.version}${lacksPrices ? ':outline' : ''}` : orderId()}`,
    initial: { title: source?.title ?? '', description: source?.description ?? '', ...contentRows(content) },
    async submit(values) {
      const entered = {
        title: values.title,
        description: values.description || null,
        ...enteredContent(values),
      };
      if (seen)
        await store.dispatch(updateTemplate, {
          id: seen.id,
          changes: changesBetween({ ...seen, ...content }, entered),
        });
      else await store.dispatch(createTemplate, { id: newId(), ...entered });
      navigate(back().href);
    },
  });

  function cancel(): void {
    form.reset();
    navigate(back().href);
  }

  return (
    <Page title={seen?.title ?? t(templateWords.newTemplate)} back={back()}>
      <Form form={form}>
        <Card>
          <TextField label={t(orderWords.title)} required autofocus {...form.field('title')} />
          <TextArea label={t(orderWords.description)} {...form.field('description')} />
        </Card>
        <ContentFields form={form} lacksPrices={lacksPrices} />
        <CancelOrSubmit onCancel={cancel} />
      </Form>
    </Page>
  );
}

export default function TemplatePage(): JSX.Element {
  const store = useStore();
  const form = (template?: () => OrderTemplate): JSX.Element => (
    <AnewWithRights>
      <TemplateForm template={template?.()} />
    </AnewWithRights>
  );
  if (useParams().id === 'new') return form();
  return (
    <RecordPage find={(id) => store.get('orderTemplates', id)} back={back()}>
      {form}
    </RecordPage>
  );
}
