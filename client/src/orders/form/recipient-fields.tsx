import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { AddressFields } from '../../ui/fields/address-fields';
import { TextField } from '../../ui/fields/text-field';
import { FormRow } from '../../ui/forms/form';
import { orderWords } from '../phrases';
import type { OrderForm } from './order-values';

const theCustomer = { de: 'Der Kunde', en: 'The customer' };

export function RecipientFields(props: { form: OrderForm }): JSX.Element {
  const { form } = props;
  const name = form.field('recipient.name');
  return (
    <>
      <FormRow>
        <TextField
          label={t(orderWords.invoiceRecipient)}
          placeholder={t(theCustomer)}
          {...name}
          onChange={(text) => {
            name.onChange(text);
            // A new name is no longer the customer record that the site named as recipient.
            form.field('recipient.customerId').onChange('');
          }}
        />
        <Show when={name.value}>
          <TextField label="c/o" {...form.field('recipient.careOf')} />
        </Show>
      </FormRow>
      <Show when={name.value}>
        <AddressFields {...form.field('recipient.address')} />
      </Show>
    </>
  );
}
