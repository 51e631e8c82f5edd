import { ChecklistContent } from '@kladde/shared/orders/content';
import { checklistLabels } from '@kladde/shared/orders/labels';
import { checklistKinds } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { Checkbox } from '../../ui/fields/choices';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { orderWords } from '../phrases';
import type { ChecklistRow, Sheet } from '../positions/sheet/sheet';
import { type ItemFormProps, ItemList } from './item-list';

const phrases = {
  title: orderWords.checklist,
  add: { de: 'Punkt hinzufügen', en: 'Add item' },
  edit: { de: 'Punkt bearbeiten', en: 'Edit item' },
  none: { de: 'Noch keine Punkte', en: 'No items yet' },
  task: { de: 'Was ist zu tun?', en: 'What is to be done?' },
  ...checklistLabels.kind.values,
  unit: { de: 'Einheit', en: 'Unit' },
  required: { de: 'Pflicht', en: 'Required' },
  done: { de: 'Erledigt', en: 'Done' },
} satisfies Record<string, Phrase>;

function ItemForm(props: ItemFormProps<ChecklistRow>): JSX.Element {
  const { title = '', kind = 'tick', required = false, unit } = props.row ?? {};
  const form = createForm({
    initial: { title, kind, required, unit: unit ?? '' },
    submit: (item) =>
      props.save(parse(ChecklistContent, { ...item, unit: item.kind === 'value' ? item.unit : null })),
  });
  return (
    <Form form={form}>
      <TextField label={t(phrases.task)} required autofocus {...form.field('title')} />
      <FormRow>
        <Select
          label={t(customerWords.kind)}
          options={checklistKinds.map((value) => ({ value, label: t(phrases[value]) }))}
          {...form.field('kind')}
        />
        <Show when={form.values.kind === 'value'}>
          <TextField label={t(phrases.unit)} {...form.field('unit')} />
        </Show>
      </FormRow>
      <Checkbox label={t(phrases.required)} {...form.field('required')} />
      <CancelOrSubmit onCancel={props.onCancel} />
    </Form>
  );
}

export function ChecklistEditor(props: { sheet: Sheet<ChecklistRow>; editable: boolean }): JSX.Element {
  const store = useStore();
  function result({ id, unit }: ChecklistRow): string | undefined {
    const item = store.get('checklistItems', id);
    if (!item?.done) return undefined;
    return item.value ? `${item.value} ${unit ?? ''}` : t(phrases.done);
  }
  return (
    <ItemList
      {...props}
      words={phrases}
      form={ItemForm}
      detail={({ kind, unit, required }) =>
        [t(phrases[kind]), unit, required && t(phrases.required)].filter(Boolean).join(' · ')
      }
      badge={(row) => <Show when={result(row)}>{(text) => <Badge tone="success">{text()}</Badge>}</Show>}
    />
  );
}
