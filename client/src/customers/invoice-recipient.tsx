import { fieldLabel } from '@kladde/shared/base/labels';
import { addressLines } from '@kladde/shared/base/language/format';
import type { InvoiceRecipient } from '@kladde/shared/customers/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { useStore } from '../store/store';
import { AddressFields, enteredAddress, noAddress } from '../ui/fields/address-fields';
import { Checkbox } from '../ui/fields/choices';
import { FieldGroup } from '../ui/fields/field';
import { TextField } from '../ui/fields/text-field';
import type { FieldBinding } from '../ui/forms/create-form';
import { FormRow } from '../ui/forms/form';
import { Stack } from '../ui/layout/layout';
import { Description } from '../ui/lists/description-list';
import { CustomerPicker } from './customer-picker';
import { customerWords } from './phrases';

const phrases = {
  differs: { de: 'Rechnungen gehen an jemand anderen', en: 'Invoices go to someone else' },
  account: { de: 'Kundenkonto, falls vorhanden', en: 'Their customer record, if any' },
  careOf: { de: 'c/o (etwa die Verwaltung)', en: 'Care of (such as the manager)' },
} satisfies Record<string, Phrase>;

const noRecipient: InvoiceRecipient = { name: '', careOf: null, address: null, customerId: null };

export function InvoiceRecipientFields(props: FieldBinding<InvoiceRecipient | null>): JSX.Element {
  const store = useStore();
  const change = (patch: Partial<InvoiceRecipient>): void =>
    props.onChange({ ...(props.value ?? noRecipient), ...patch });

  function chooseCustomer(id: string): void {
    const customer = store.get('customers', id);
    change(
      customer ? { customerId: id, name: customer.name, address: customer.address } : { customerId: null },
    );
  }

  return (
    <>
      <Checkbox
        label={t(phrases.differs)}
        value={props.value !== null}
        onChange={(differs) => props.onChange(differs ? { ...noRecipient } : null)}
      />
      <Show when={props.value}>
        {(recipient) => (
          <FieldGroup of={{ ...props, label: t(fieldLabel('sites', 'invoiceRecipient')), hideLabel: true }}>
            <Stack>
              <CustomerPicker
                inUse
                label={t(phrases.account)}
                value={recipient().customerId}
                onChange={chooseCustomer}
              />
              <FormRow>
                <TextField
                  label={t(customerWords.name)}
                  required
                  value={recipient().name}
                  onChange={(name) => change({ name })}
                />
                <TextField
                  label={t(phrases.careOf)}
                  value={recipient().careOf}
                  onChange={(careOf) => change({ careOf })}
                />
              </FormRow>
              <AddressFields
                name={`${props.name}.address`}
                error={undefined}
                value={recipient().address ?? noAddress}
                onChange={(address) => change({ address: enteredAddress(address) })}
              />
            </Stack>
          </FieldGroup>
        )}
      </Show>
    </>
  );
}

export function InvoiceRecipientDescription(props: { recipient: InvoiceRecipient | null }): JSX.Element {
  const lines = ({ name, careOf, address }: InvoiceRecipient): string =>
    [name, careOf && `c/o ${careOf}`, ...addressLines(address)].filter(Boolean).join('\n');
  return (
    <Description term={t(fieldLabel('sites', 'invoiceRecipient'))}>
      {props.recipient && lines(props.recipient)}
    </Description>
  );
}
