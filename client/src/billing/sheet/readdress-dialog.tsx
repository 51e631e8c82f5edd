import type { Billable } from '@kladde/shared/billing/content/from-records';
import { readdressDirectRecord } from '@kladde/shared/billing/drafts/direct';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { CustomerPicker } from '../../customers/customer-picker';
import { customerWords } from '../../customers/phrases';
import { useStore } from '../../store/store';
import { Dialog } from '../../ui/controls/dialog';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { billingWords } from '../phrases';

export const readdress: Phrase = {
  de: 'Kunde und Betreff bearbeiten',
  en: 'Edit the customer and the subject',
};

export function ReaddressDialog(props: { billable: Billable; onClose: () => void }): JSX.Element {
  const store = useStore();
  const { billable, onClose } = props;
  const { id, customerId, title } = billable.record;
  const form = createForm({
    initial: { customerId: billable.rows.customer.id, title: title ?? '' },
    async submit(values) {
      const changes = changesBetween({ customerId: customerId ?? '', title: title ?? '' }, values);
      if (Object.keys(changes).length > 0) await store.dispatch(readdressDirectRecord, { id, changes });
      onClose();
    },
  });
  return (
    <Dialog open title={t(readdress)} onClose={onClose}>
      <Form form={form}>
        <CustomerPicker required inUse label={t(customerWords.customer)} {...form.field('customerId')} />
        <TextField required label={t(billingWords.subject)} {...form.field('title')} />
        <CancelOrSubmit onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
