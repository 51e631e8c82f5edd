import { customerKindLabels } from '@kladde/shared/customers/labels';
import { createCustomer, updateCustomer } from '@kladde/shared/customers/operations';
import { type Customer, customerKinds } from '@kladde/shared/customers/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Plus from 'lucide-solid/icons/plus';
import Receipt from 'lucide-solid/icons/receipt';
import Trash from 'lucide-solid/icons/trash';
import { createSignal, Index, type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { newId } from '../store/new-id';
import { useStore } from '../store/store';
import { Button, IconButton } from '../ui/controls/button';
import { AddressFields, enteredAddress, noAddress } from '../ui/fields/address-fields';
import { SegmentedControl } from '../ui/fields/choices';
import { TextArea, TextField } from '../ui/fields/text-field';
import { createForm } from '../ui/forms/create-form';
import { CancelOrSubmit, Form, FormRow } from '../ui/forms/form';
import { Section } from '../ui/layout/card';
import { Cluster } from '../ui/layout/layout';
import { words } from '../ui/phrases';
import { BillingFields, billingValuesOf, enteredBilling, hasBillingValues } from './billing-fields';
import { blankContact, ContactFields } from './contacts/contact-form';
import { DuplicateWarning } from './merge/duplicate-warning';
import { customerWords } from './phrases';

const phrases = {
  create: { de: 'Kunde anlegen', en: 'Create customer' },
  removeContact: { de: 'Ansprechperson entfernen', en: 'Remove contact' },
  contact: { de: 'Ansprechperson {number}', en: 'Contact {number}' },
  billing: { de: 'Angaben zur Abrechnung', en: 'Billing details' },
} satisfies Record<string, Phrase>;

interface CustomerFormProps {
  /** Absent for a new customer. */
  customer?: Customer;
  /** What was typed in the search for a customer who turned out to be new. */
  name?: string;
  /** Also gets the id of an existing customer that was chosen instead. */
  onSaved: (id: string) => void;
  onCancel: () => void;
}

export function CustomerForm(props: CustomerFormProps): JSX.Element {
  const store = useStore();
  const seen = props.customer;
  const form = createForm({
    draftKey: `customer:${seen?.id ?? `new:${props.name ?? ''}`}`,
    editsRecord: seen && 'customers',
    initial: {
      name: seen?.name ?? props.name ?? '',
      kind: seen?.kind ?? 'private',
      address: seen?.address ?? noAddress,
      phone: seen?.phone ?? null,
      email: seen?.email ?? null,
      notes: seen?.notes ?? null,
      ...billingValuesOf(seen),
      contacts: [] as (typeof blankContact)[],
    },
    async submit({ contacts, ...values }) {
      const id = seen?.id ?? newId();
      const entered = { ...values, ...enteredBilling(values, seen), address: enteredAddress(values.address) };
      if (seen) await store.dispatch(updateCustomer, { id, changes: changesBetween(seen, entered) });
      else await store.dispatch(createCustomer, { id, ...entered, contacts });
      props.onSaved(id);
    },
  });

  const [showsBilling, setShowsBilling] = createSignal(hasBillingValues(form.values));

  function chooseExisting(id: string): void {
    form.reset();
    props.onSaved(id);
  }

  function cancel(): void {
    form.reset();
    props.onCancel();
  }

  const contactFields = (index: number): JSX.Element => (
    <Section
      title={t(phrases.contact, { number: index + 1 })}
      actions={
        <IconButton
          icon={Trash}
          label={t(phrases.removeContact)}
          onClick={() => form.setValues('contacts', (all) => all.toSpliced(index, 1))}
        />
      }
    >
      <ContactFields field={(name) => form.field(`contacts.${index}.${name}`)} />
    </Section>
  );

  return (
    <Form form={form}>
      <TextField label={t(customerWords.name)} required autofocus {...form.field('name')} />
      <DuplicateWarning
        candidate={{ ...form.values, id: seen?.id }}
        onUse={seen ? undefined : chooseExisting}
      />
      <SegmentedControl
        label={t(customerWords.kind)}
        options={customerKinds.map((value) => ({ value, label: t(customerKindLabels[value]) }))}
        {...form.field('kind')}
      />
      <AddressFields {...form.field('address')} />
      <FormRow>
        <TextField label={t(customerWords.phone)} type="tel" {...form.field('phone')} />
        <TextField label={t(customerWords.email)} type="email" {...form.field('email')} />
      </FormRow>
      <TextArea label={t(customerWords.notes)} rows={2} {...form.field('notes')} />
      <Show when={showsBilling()}>
        <Section title={t(phrases.billing)}>
          <BillingFields field={(name) => form.field(name)} />
        </Section>
      </Show>
      <Index each={form.values.contacts}>{(_, index) => contactFields(index)}</Index>
      <Cluster>
        <Show when={!seen}>
          <Button
            icon={Plus}
            onClick={() => form.setValues('contacts', (all) => [...all, { ...blankContact }])}
          >
            {t(customerWords.addContact)}
          </Button>
        </Show>
        <Show when={!showsBilling() && store.may('customers.write')}>
          <Button icon={Receipt} onClick={() => setShowsBilling(true)}>
            {t(phrases.billing)}
          </Button>
        </Show>
      </Cluster>
      <CancelOrSubmit onCancel={cancel}>{t(seen ? words.save : phrases.create)}</CancelOrSubmit>
    </Form>
  );
}
