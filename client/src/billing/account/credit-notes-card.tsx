import { liveCreditNotes } from '@kladde/shared/billing/invoices/credit-notes';
import type { Invoice, InvoiceDocument } from '@kladde/shared/billing/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { formatCents, formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { billingWords } from '../phrases';
import { createServerCall } from '../server-call';
import { ServerDialog } from '../server-dialog';

const phrases = {
  notes: { de: 'Gutschriften', en: 'Credit notes' },
  actions: { de: 'Aktionen für {number}', en: 'Actions for {number}' },
  cancel: { de: 'Gutschrift stornieren', en: 'Cancel the credit note' },
  cancels: {
    de: 'Zu {number} entsteht ein Storno mit der nächsten Nummer. Die {amount} sind dann wieder zu zahlen.',
    en: 'A cancellation of {number} is issued under the next number. The {amount} is then payable again.',
  },
} satisfies Record<string, Phrase>;

function CancelCreditDialog(props: { note: InvoiceDocument; onClose: () => void }): JSX.Element {
  const store = useStore();
  const call = createServerCall();
  const { note, onClose } = props;
  const form = createForm({
    initial: { reason: '' },
    async submit(values) {
      await call(`/invoice-documents/${note.id}/cancel`, values, () =>
        store
          .list('invoiceDocuments', 'invoiceId', note.invoiceId)
          .some((each) => each.creditNoteId === note.id),
      );
      onClose();
    },
  });
  return (
    <ServerDialog
      danger
      title={t(phrases.cancel)}
      description={t(phrases.cancels, { number: note.number, amount: formatCents(note.creditCents) })}
      form={form}
      submitLabel={t(phrases.cancel)}
      onClose={onClose}
    >
      <TextArea
        required
        autofocus
        label={t(billingWords.reason)}
        hint={t(billingWords.printed)}
        {...form.field('reason')}
      />
    </ServerDialog>
  );
}

export function CreditNotesCard(props: { invoice: Invoice }): JSX.Element {
  const store = useStore();
  const [cancelled, setCancelled] = createSignal<InvoiceDocument>();
  const notes = createMemo(() =>
    liveCreditNotes(store.list('invoiceDocuments', 'invoiceId', props.invoice.id)),
  );
  return (
    <>
      <Show when={notes().length > 0}>
        <Card flush title={t(phrases.notes)}>
          <List>
            <For each={notes()}>
              {(note) => (
                <ListRow
                  title={note.number}
                  detail={`${formatDay(note.issuedOn)} · ${note.reason}`}
                  trailing={
                    <>
                      <span class="billing-amount">{formatCents(note.creditCents)}</span>
                      <Menu label={t(phrases.actions, { number: note.number })}>
                        <MenuItem danger onSelect={() => setCancelled(note)}>
                          {t(phrases.cancel)}
                        </MenuItem>
                      </Menu>
                    </>
                  }
                />
              )}
            </For>
          </List>
        </Card>
      </Show>
      <Show when={cancelled()} keyed>
        {(note) => <CancelCreditDialog note={note} onClose={() => setCancelled(undefined)} />}
      </Show>
    </>
  );
}
