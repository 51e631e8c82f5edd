import { updateSite } from '@kladde/shared/customers/operations';
import type { Site } from '@kladde/shared/customers/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { RetirementPreview } from '../../company/retirement-preview';
import { useStore } from '../../store/store';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { CustomerPicker } from '../customer-picker';
import { InvoiceRecipientFields } from '../invoice-recipient';

const phrases = {
  next: { de: 'Künftiger Kunde', en: 'Customer from now on' },
  stays: {
    de: 'Verlauf, Einheiten und Dokumente bleiben beim Objekt, bisherige Aufträge bei ihrem Kunden.',
    en: 'History, units and documents stay with the site, and earlier orders with their customer.',
  },
  follows: {
    de: 'Zum künftigen Kunden wechselt auch: {records}.',
    en: 'Also goes to the new customer: {records}.',
  },
} satisfies Record<string, Phrase>;

/** Gives a site to a new owner or manager. The invoice recipient is shown, since it usually changes too. */
export function HandoverForm(props: { site: Site; onDone: () => void }): JSX.Element {
  const store = useStore();
  const seen = props.site;
  const form = createForm({
    initial: { customerId: '', invoiceRecipient: seen.invoiceRecipient },
    async submit(entered) {
      await store.dispatch(updateSite, { id: seen.id, changes: changesBetween(seen, entered) });
      props.onDone();
    },
  });
  return (
    <Form form={form}>
      <CustomerPicker
        inUse
        label={t(phrases.next)}
        hint={t(phrases.stays)}
        required
        autofocus
        except={seen.customerId}
        {...form.field('customerId')}
      />
      <InvoiceRecipientFields {...form.field('invoiceRecipient')} />
      <RetirementPreview table="sites" record={seen} kind="handedOver" sentence={phrases.follows} />
      <CancelOrSubmit onCancel={props.onDone} />
    </Form>
  );
}
