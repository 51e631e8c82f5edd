import { createSite, updateSite } from '@kladde/shared/customers/operations';
import type { Site } from '@kladde/shared/customers/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Copy from 'lucide-solid/icons/copy';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { AddressFields, enteredAddress, noAddress } from '../../ui/fields/address-fields';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { Cluster } from '../../ui/layout/layout';
import { words } from '../../ui/phrases';
import { InvoiceRecipientFields } from '../invoice-recipient';
import { customerWords } from '../phrases';
import { enteredContact, noContact, OnSiteContactFields } from './on-site-contact-fields';

const phrases = {
  create: { de: 'Objekt anlegen', en: 'Create site' },
  sameAddress: { de: 'Adresse des Kunden übernehmen', en: "Use the customer's address" },
  accessHint: {
    de: 'Schlüssel, Klingel, Parken, Weg zur Anlage',
    en: 'Keys, bell, parking, way to the plant',
  },
} satisfies Record<string, Phrase>;

interface SiteFormProps {
  customerId: string;
  /** Absent for a new site. */
  site?: Site;
  /** What was typed in the search for a site that turned out to be new. */
  name?: string;
  onSaved: (id: string) => void;
  onCancel: () => void;
}

export function SiteForm(props: SiteFormProps): JSX.Element {
  const store = useStore();
  const { site: seen, customerId } = props;
  const form = createForm({
    draftKey: `site:${seen?.id ?? `new:${customerId}:${props.name ?? ''}`}`,
    editsRecord: seen && 'sites',
    initial: {
      name: seen?.name ?? props.name ?? '',
      address: seen?.address ?? noAddress,
      accessNotes: seen?.accessNotes ?? null,
      onSiteContact: seen?.onSiteContact ?? noContact,
      invoiceRecipient: seen?.invoiceRecipient ?? null,
    },
    async submit(values) {
      const id = seen?.id ?? newId();
      const entered = {
        ...values,
        address: enteredAddress(values.address),
        onSiteContact: enteredContact(values.onSiteContact),
      };
      if (seen) await store.dispatch(updateSite, { id, changes: changesBetween(seen, entered) });
      else await store.dispatch(createSite, { id, customerId, ...entered });
      props.onSaved(id);
    },
  });

  function cancel(): void {
    form.reset();
    props.onCancel();
  }

  return (
    <Form form={form}>
      <TextField label={t(customerWords.designation)} required autofocus {...form.field('name')} />
      <Show when={!seen && store.get('customers', customerId)?.address}>
        {(address) => (
          <Cluster>
            <Button size="small" icon={Copy} onClick={() => form.field('address').onChange({ ...address() })}>
              {t(phrases.sameAddress)}
            </Button>
          </Cluster>
        )}
      </Show>
      <AddressFields {...form.field('address')} />
      <TextArea
        label={t(customerWords.accessNotes)}
        hint={t(phrases.accessHint)}
        rows={2}
        {...form.field('accessNotes')}
      />
      <OnSiteContactFields
        name={form.field('onSiteContact.name')}
        phone={form.field('onSiteContact.phone')}
      />
      <InvoiceRecipientFields {...form.field('invoiceRecipient')} />
      <CancelOrSubmit onCancel={cancel}>{t(seen ? words.save : phrases.create)}</CancelOrSubmit>
    </Form>
  );
}
