import { fieldLabel } from '@kladde/shared/base/labels';
import { addContact, updateContact } from '@kladde/shared/customers/contacts';
import type { Contact } from '@kladde/shared/customers/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { TextField } from '../../ui/fields/text-field';
import { createForm, type FieldBinding } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../../ui/forms/form';
import { customerWords } from '../phrases';

export const blankContact = { name: '', role: '', phone: '', email: '' };

export function ContactFields(props: {
  field: (name: keyof typeof blankContact) => FieldBinding<string>;
}): JSX.Element {
  return (
    <>
      <FormRow>
        <TextField label={t(customerWords.name)} required autofocus {...props.field('name')} />
        <TextField label={t(fieldLabel('contacts', 'role'))} {...props.field('role')} />
      </FormRow>
      <FormRow>
        <TextField label={t(customerWords.phone)} type="tel" {...props.field('phone')} />
        <TextField label={t(customerWords.email)} type="email" {...props.field('email')} />
      </FormRow>
    </>
  );
}

export function ContactForm(props: {
  customerId: string;
  contact?: Contact;
  onDone: () => void;
}): JSX.Element {
  const store = useStore();
  const { contact: seen, customerId } = props;
  const initial = seen
    ? { name: seen.name, role: seen.role ?? '', phone: seen.phone ?? '', email: seen.email ?? '' }
    : blankContact;
  const form = createForm({
    initial,
    async submit(entered) {
      if (seen)
        await store.dispatch(updateContact, { id: seen.id, changes: changesBetween(initial, entered) });
      else await store.dispatch(addContact, { id: newId(), customerId, ...entered });
      props.onDone();
    },
  });
  return (
    <Form form={form}>
      <ContactFields field={(name) => form.field(name)} />
      <CancelOrSubmit onCancel={props.onDone} />
    </Form>
  );
}
