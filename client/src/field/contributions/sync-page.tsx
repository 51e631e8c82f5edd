import { ownName } from '@kladde/shared/base/naming';
import { addNote, attachPhoto } from '@kladde/shared/field/operations';
import { attachVoiceNote } from '@kladde/shared/field/voice-notes/operations';
import { finalStatuses } from '@kladde/shared/orders/status/status';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import type { SettleProps, SyncPageParts } from '../../company/page-parts';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Select } from '../../ui/fields/select';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';

const phrases = {
  title: { de: 'Zu anderem Auftrag', en: 'Put on another order' },
  order: { de: 'Auftrag', en: 'Order' },
  choose: { de: 'Bitte wählen', en: 'Please choose' },
  none: { de: 'Auf diesem Gerät ist kein offener Auftrag.', en: 'There is no open order on this device.' },
  move: { de: 'Dort speichern', en: 'Save there' },
} satisfies Record<string, Phrase>;

function isMovable({ state, envelope }: OutboxEntry): boolean {
  return (
    state === 'refused' && [addNote.type, attachPhoto.type, attachVoiceNote.type].includes(envelope.opType)
  );
}

function MoveForm(props: SettleProps & { onClose: () => void }): JSX.Element {
  const store = useStore();
  const orders = createMemo(() =>
    store
      .all('workOrders')
      .filter(({ status }) => !finalStatuses.includes(status))
      .sort((a, b) => b.createdAt.localeCompare(a.createdAt))
      .map((row) => ({ value: row.id, label: ownName('workOrders', row) })),
  );
  const form = createForm({
    initial: { workOrderId: '' },
    submit: ({ workOrderId }) =>
      props.resend({ ...Object(props.entry.envelope.payload), id: newId(), workOrderId }),
  });
  return (
    <Form form={form}>
      <Select
        required
        autofocus
        label={t(phrases.order)}
        placeholder={t(phrases.choose)}
        hint={orders().length === 0 ? t(phrases.none) : undefined}
        options={orders()}
        {...form.field('workOrderId')}
      />
      <CancelOrSubmit onCancel={props.onClose}>{t(phrases.move)}</CancelOrSubmit>
    </Form>
  );
}

/** Puts a refused note, photo or voice note on another order. */
function MoveChange(props: SettleProps): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const close = (): unknown => setOpen(false);
  return (
    <Show when={isMovable(props.entry)}>
      <Button onClick={() => setOpen(true)}>{t(phrases.title)}</Button>
      <Dialog open={open()} onClose={close} title={t(phrases.title)}>
        <MoveForm {...props} onClose={close} />
      </Dialog>
    </Show>
  );
}

export default { Action: MoveChange } satisfies SyncPageParts;
