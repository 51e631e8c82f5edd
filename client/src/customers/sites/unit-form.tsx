import { fieldLabel } from '@kladde/shared/base/labels';
import type { Unit } from '@kladde/shared/customers/records';
import { addUnit, updateUnit } from '@kladde/shared/customers/units';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { customerWords } from '../phrases';
import { enteredContact, noContact } from './on-site-contact-fields';

const example: Phrase = { de: 'Zum Beispiel „2. OG links“', en: 'Such as “2nd floor, left”' };

export function UnitForm(props: { siteId: string; unit?: Unit; onDone: () => void }): JSX.Element {
  const store = useStore();
  const { unit: seen, siteId } = props;
  const form = createForm({
    initial: {
      name: seen?.name ?? '',
      occupant: seen?.occupant ?? noContact,
      accessNotes: seen?.accessNotes ?? null,
    },
    async submit(values) {
      const entered = { ...values, occupant: enteredContact(values.occupant) };
      if (seen) await store.dispatch(updateUnit, { id: seen.id, changes: changesBetween(seen, entered) });
      else await store.dispatch(addUnit, { id: newId(), siteId, ...entered });
      props.onDone();
    },
  });
  return (
    <Form form={form}>
      <TextField
        label={t(customerWords.designation)}
        hint={t(example)}
        required
        autofocus
        {...form.field('name')}
      />
      <FormRow>
        <TextField label={t(fieldLabel('units', 'occupant'))} {...form.field('occupant.name')} />
        <TextField label={t(customerWords.phone)} type="tel" {...form.field('occupant.phone')} />
      </FormRow>
      <TextArea label={t(customerWords.accessNotes)} rows={2} {...form.field('accessNotes')} />
      <CancelOrSubmit onCancel={props.onDone} />
    </Form>
  );
}
