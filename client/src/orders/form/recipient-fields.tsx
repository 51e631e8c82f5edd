import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { AddressFields } from '../../ui/forms/address-fields';
import { FormRow } from '../../ui/forms/form';
import { TextField } from '../../ui/forms/text-field';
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
            // The customer record that the site named belongs to the former name.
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
