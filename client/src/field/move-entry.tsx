import type { moveNote } from '@kladde/shared/field/moves';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ArrowRightLeft from 'lucide-solid/icons/arrow-right-left';
import { createMemo, type JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { orderChoices } from '../orders/order-choices';
import { useStore } from '../store/store';
import { Dialog } from '../ui/controls/dialog';
import { MenuItem } from '../ui/controls/menu';
import { toast } from '../ui/feedback/toast';
import { Combobox } from '../ui/fields/combobox/combobox';
import { createForm } from '../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../ui/forms/form';

export const moveWords = {
  offer: { de: 'Zu anderem Auftrag', en: 'To another order' },
  title: { de: 'Zu einem anderen Auftrag verschieben', en: 'Move to another order' },
  order: { de: 'Richtiger Auftrag', en: 'The right order' },
  kept: {
    de: 'Wer es wann erfasst hat, bleibt erhalten. Abgeschlossene Berichte ändern sich nicht.',
    en: 'Who recorded it, and when, is kept. Closed reports do not change.',
  },
  move: { de: 'Verschieben', en: 'Move' },
  moved: { de: 'Zu „{title}“ verschoben.', en: 'Moved to “{title}”.' },
} satisfies Record<string, Phrase>;

interface Move {
  operation: typeof moveNote;
  entry: { readonly id: string; readonly workOrderId: string };
}

export function MoveForm(props: Move & { onMoved: () => void; onCancel: () => void }): JSX.Element {
  const store = useStore();
  // The props are read once, since the move removes the entry and this form from the page.
  const { operation, entry, onMoved } = props;
  const options = createMemo(() => orderChoices(store).filter(({ value }) => value !== entry.workOrderId));
  const form = createForm({
    initial: { workOrderId: '' },
    async submit({ workOrderId }) {
      await store.dispatch(operation, { id: entry.id, workOrderId });
      onMoved();
      toast(t(moveWords.moved, { title: store.get('workOrders', workOrderId)?.title ?? '' }));
    },
  });
  return (
    <Form form={form}>
      <Combobox
        required
        autofocus
        label={t(moveWords.order)}
        hint={t(moveWords.kept)}
        options={options()}
        {...form.field('workOrderId')}
      />
      <CancelOrSubmit onCancel={props.onCancel}>{t(moveWords.move)}</CancelOrSubmit>
    </Form>
  );
}

export function MoveDialog(props: Move & { open: boolean; onClose: () => void }): JSX.Element {
  return (
    <Dialog open={props.open} onClose={props.onClose} title={t(moveWords.title)}>
      <MoveForm
        operation={props.operation}
        entry={props.entry}
        onMoved={props.onClose}
        onCancel={props.onClose}
      />
    </Dialog>
  );
}

export function MoveItem(props: { onSelect: () => void }): JSX.Element {
  return (
    <MenuItem icon={ArrowRightLeft} onSelect={props.onSelect}>
      {t(moveWords.offer)}
    </MenuItem>
  );
}
