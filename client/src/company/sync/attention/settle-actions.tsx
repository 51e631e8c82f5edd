import type { Way } from '@kladde/shared/company/sync/settling/assess';
import type { Choice } from '@kladde/shared/company/sync/settling/choice';
import type { OutboxEntry } from '@kladde/sync-protocol/device/storage';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog, Dialog } from '../../../ui/controls/dialog';
import { attempt } from '../../../ui/feedback/toast';
import { Select } from '../../../ui/fields/select';
import { createForm } from '../../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../../ui/forms/form';
import { Cluster } from '../../../ui/layout/layout';
import { words } from '../../../ui/phrases';
import { syncPageParts } from '../../page-parts';
import { AmendmentForm } from '../settling/amendment-form';
import { collisionsIn, fieldName } from '../settling/comparison';
import { noteText } from '../settling/note-text';
import { type Assessed, dispatchChoice } from '../settling/on-device';

const phrases = {
  keepMine: { de: 'Meine Eingabe behalten', en: 'Keep mine' },
  anyway: { de: 'Trotzdem ausführen', en: 'Do it anyway' },
  takeTheirs: { de: 'Gespeichertes behalten', en: 'Take theirs' },
  without: { de: 'Ohne „{fields}“ senden', en: 'Send without “{fields}”' },
  oneByOne: { de: 'Einzeln wählen', en: 'Choose one by one' },
  editTitle: { de: 'Bearbeiten und erneut senden', en: 'Edit and send again' },
  send: { de: 'Erneut senden', en: 'Send again' },
  note: { de: 'Als Notiz am Auftrag behalten', en: 'Keep as a note on the order' },
  move: { de: 'Zu anderem Auftrag', en: 'Put on another order' },
  order: { de: 'Auftrag', en: 'Order' },
  choose: { de: 'Bitte wählen', en: 'Please choose' },
  noOrder: { de: 'Auf diesem Gerät ist kein offener Auftrag.', en: 'There is no open order on this device.' },
  saveThere: { de: 'Dort speichern', en: 'Save there' },
  question: { de: 'Ihre Eingabe verwerfen?', en: 'Discard what you entered?' },
  consequence: {
    de: 'Nichts von dieser Änderung wird übernommen. Das lässt sich nicht rückgängig machen.',
    en: 'Nothing of this change will be saved. This cannot be undone.',
  },
  others: {
    de: 'Was darauf wartet, wird danach gesendet. Passt es dann nicht mehr, erscheint es hier.',
    en: 'What waits for it is sent afterwards. If it no longer fits, it appears here.',
  },
} satisfies Record<string, Phrase>;

/** With nothing else left of the change, taking theirs is a discard. */
function discardTakesTheirs(change: Assessed): boolean {
  return collisionsIn(change).length > 0 && !change.ways.includes('partly');
}

/** The two sides of a collision stand next to each other. */
function inOrderShown(change: Assessed): readonly Way[] {
  const sides: Way[] = discardTakesTheirs(change) ? ['keep', 'discard'] : [];
  return [...new Set([...sides.filter((way) => change.ways.includes(way)), ...change.ways])];
}

function labelOf(way: Way, change: Assessed, { answer }: OutboxEntry): string {
  const collisions = collisionsIn(change).length;
  const takesTheirs = change.ways.includes('partly') && change.without.length === collisions;
  const isOvertaken = answer?.status === 'conflict' && change.fields.length === 0;
  const fields = change.without.map((field) => fieldName(change, field)).join(', ');
  const labels: Record<Way, Phrase> = {
    keep: collisions > 0 ? phrases.keepMine : isOvertaken ? phrases.anyway : words.retry,
    retry: words.retry,
    partly: takesTheirs ? phrases.takeTheirs : phrases.without,
    edit: collisions > 1 ? phrases.oneByOne : words.edit,
    attach: phrases.move,
    note: phrases.note,
    discard: discardTakesTheirs(change) ? phrases.takeTheirs : words.discard,
  };
  return t(labels[way], { fields });
}

function MoveForm(props: { onSubmit: (choice: Choice) => unknown; onClose: () => void }): JSX.Element {
  const store = useStore();
  const orders = syncPageParts.all().flatMap(({ openOrders }) => openOrders(store));
  const form = createForm({
    initial: { workOrderId: '' },
    submit: ({ workOrderId }) => props.onSubmit({ how: 'attach', workOrderId }),
  });
  return (
    <Form form={form}>
      <Select
        required
        autofocus
        label={t(phrases.order)}
        placeholder={t(phrases.choose)}
        hint={orders.length === 0 ? t(phrases.noOrder) : undefined}
        options={orders}
        {...form.field('workOrderId')}
      />
      <CancelOrSubmit onCancel={props.onClose}>{t(phrases.saveThere)}</CancelOrSubmit>
    </Form>
  );
}

export function SettleActions(props: {
  entry: OutboxEntry;
  change: Assessed;
  holdsUpOthers: boolean;
}): JSX.Element {
  const store = useStore();
  /** With the change as it stood when the dialog was opened. */
  const [dialog, setDialog] = createSignal<{ way: Way; change: Assessed }>();
  const [busy, setBusy] = createSignal<Way>();
  const close = (): void => void setDialog(undefined);
  // What the server has only put off may still be applied.
  const ways = (): readonly Way[] =>
    props.entry.state === 'refused' ? inOrderShown(props.change) : ['discard'];
  const send = (choice: Choice): Promise<unknown> =>
    dispatchChoice(store, dialog()?.change ?? props.change, choice, { resolves: props.entry.clientOpId });

  // A draft belongs to the version that it was typed over, so it never undoes a later edit unseen.
  const draftKey = (): string => `settle:${props.entry.clientOpId}:${props.change.row?.version}`;

  async function take(way: Way): Promise<void> {
    const { change } = props;
    if (way === 'edit' || way === 'attach' || way === 'discard') return void setDialog({ way, change });
    if (busy()) return;
    setBusy(way);
    if (way === 'partly') await attempt(() => send({ how: 'edit', without: change.without }));
    else
      await attempt(() => send(way === 'note' ? { how: way, text: noteText(store, change) } : { how: way }));
    setBusy(undefined);
  }

  return (
    <Cluster>
      <For each={ways()}>
        {(way) => (
          <Button busy={busy() === way} onClick={() => take(way)}>
            {labelOf(way, props.change, props.entry)}
          </Button>
        )}
      </For>
      <Dialog open={dialog()?.way === 'edit'} onClose={close} title={t(phrases.editTitle)}>
        <AmendmentForm of={props.change} draftKey={draftKey()} onSubmit={send}>
          <CancelOrSubmit onCancel={close}>{t(phrases.send)}</CancelOrSubmit>
        </AmendmentForm>
      </Dialog>
      <Dialog open={dialog()?.way === 'attach'} onClose={close} title={t(phrases.move)}>
        <MoveForm onSubmit={send} onClose={close} />
      </Dialog>
      <ConfirmDialog
        danger
        open={dialog()?.way === 'discard'}
        onClose={close}
        title={t(phrases.question)}
        description={t(phrases.consequence)}
        confirmLabel={t(words.discard)}
        onConfirm={() => send({ how: 'discard' })}
      >
        <Show when={props.holdsUpOthers}>
          <p>{t(phrases.others)}</p>
        </Show>
      </ConfirmDialog>
    </Cluster>
  );
}
