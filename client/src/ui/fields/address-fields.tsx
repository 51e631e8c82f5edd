import type { Address } from '@kladde/shared/base/values';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import type { FieldBinding } from '../forms/create-form';
import { FormRow } from '../forms/form';
import { Stack } from '../layout/layout';
import { FieldGroup } from './field';
import { TextField } from './text-field';

const label = { de: 'Adresse', en: 'Address' };

const phrases = {
  street: { de: 'Straße und Hausnummer', en: 'Street and number' },
  postalCode: { de: 'PLZ', en: 'Postal code' },
  city: { de: 'Ort', en: 'Town' },
} satisfies Record<string, Phrase>;

export const noAddress: Address = { street: '', postalCode: '', city: '' };

export function enteredAddress(address: Address): Address | null {
  return `${address.street}${address.postalCode}${address.city}`.trim() ? address : null;
}

export function AddressFields(props: FieldBinding<Address>): JSX.Element {
  const part = (name: keyof typeof phrases): JSX.Element => (
    <TextField
      label={t(phrases[name])}
      value={props.value[name]}
      onChange={(text) => props.onChange({ ...props.value, [name]: text })}
    />
  );
  return (
    <FieldGroup of={{ ...props, label: t(label), hideLabel: true }}>
      <Stack>
        {part('street')}
        <FormRow columns="1fr 2fr" keep>
          {part('postalCode')}
          {part('city')}
        </FormRow>
      </Stack>
    </FieldGroup>
  );
}
