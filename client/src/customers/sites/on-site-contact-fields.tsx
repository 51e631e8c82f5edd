import type { OnSiteContact } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { TextField } from '../../ui/fields/text-field';
import type { FieldBinding } from '../../ui/forms/create-form';
import { FormRow } from '../../ui/forms/form';
import { customerWords } from '../phrases';

const phone: Phrase = { de: 'Telefon vor Ort', en: 'On-site phone' };

export const noContact: OnSiteContact = { name: '', phone: null, email: null };

export function enteredContact(contact: OnSiteContact): OnSiteContact | null {
  return contact.name.trim() || contact.phone?.trim() ? contact : null;
}

export function OnSiteContactFields(props: {
  name: FieldBinding<string>;
  phone: FieldBinding<string | null>;
}): JSX.Element {
  return (
    <FormRow>
      <TextField label={t(customerWords.onSiteContact)} {...props.name} />
      <TextField label={t(phone)} type="tel" {...props.phone} />
    </FormRow>
  );
}
