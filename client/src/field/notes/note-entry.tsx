import { moveNote } from '@kladde/shared/field/moves';
import { updateNote } from '@kladde/shared/field/operations';
import type { Note } from '@kladde/shared/orders/facts/notes';
import { mayRemove } from '@kladde/shared/orders/facts/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudUpload from 'lucide-solid/icons/cloud-upload';
import Lock from 'lucide-solid/icons/lock';
import Pencil from 'lucide-solid/icons/pencil';
import Trash from 'lucide-solid/icons/trash';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Dialog } from '../../ui/controls/dialog';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { Badge } from '../../ui/feedback/badge';
import { attempt, toast } from '../../ui/feedback/toast';
import { Checkbox } from '../../ui/fields/choices';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { Byline } from '../byline';
import { MoveDialog, MoveItem } from '../move-entry';
import { fieldWords } from '../phrases';
import '../remark.css';

export const keepInternal: Phrase = {
  de: 'Intern, nicht im Kundenbericht',
  en: "Internal, not for the customer's eyes",
};

const phrases = {
  internal: { de: 'Intern', en: 'Internal' },
  actions: { de: 'Aktionen für die Notiz', en: 'Actions for the note' },
  edit: { de: 'Notiz bearbeiten', en: 'Edit note' },
  text: { de: 'Text', en: 'Text' },
  remove: { de: 'Entfernen', en: 'Remove' },
  removed: { de: 'Die Notiz wurde entfernt.', en: 'The note was removed.' },
} satisfies Record<string, Phrase>;

function EditForm(props: { note: Note; onDone: () => void }): JSX.Element {
  const store = useStore();
  const seen = props.note;
  const form = createForm({
    draftKey: `note-edit:${seen.id}`,
    editsRecord: 'notes',
    initial: { text: seen.text, internal: seen.internal },
    async submit(entered) {
      const changes = changesBetween(seen, entered);
      if (Object.keys(changes).length > 0) await store.dispatch(updateNote, { id: seen.id, changes });
      props.onDone();
    },
  });
  function cancel(): void {
    form.reset();
    props.onDone();
  }
  return (
    <Form form={form}>
      <TextArea label={t(phrases.text)} required autofocus rows={4} {...form.field('text')} />
      <Checkbox label={t(keepInternal)} {...form.field('internal')} />
      <CancelOrSubmit onCancel={cancel} />
    </Form>
  );
}

export function NoteEntry(props: { note: Note }): JSX.Element {
  const store = useStore();
  const { id } = props.note;
  const [editing, setEditing] = createSignal(false);
  const [moving, setMoving] = createSignal(false);
  const isMine = (): boolean => props.note.authorId === store.me().id;
  const setRemoved = (to: boolean): Promise<void> =>
    store.dispatch(updateNote, { id, changes: { removed: { from: !to, to } } });

  async function remove(): Promise<void> {
    await setRemoved(true);
    toast(t(phrases.removed), { undo: () => setRemoved(false) });
  }

  return (
    <article class="remark">
      <div>
        <p class="typed-text">{props.note.text}</p>
        <Byline fact={props.note}>
          <Show when={props.note.internal}>
            <Badge icon={Lock}>{t(phrases.internal)}</Badge>
          </Show>
          <Show when={store.isPending('notes', id)}>
            <Badge icon={CloudUpload}>{t(fieldWords.unsent)}</Badge>
          </Show>
        </Byline>
      </div>
      <Show when={mayRemove(store.me(), props.note) && store.may('fieldwork.record')}>
        <Menu label={t(phrases.actions)}>
          <Show when={isMine()}>
            <MenuItem icon={Pencil} onSelect={() => setEditing(true)}>
              {t(phrases.edit)}
            </MenuItem>
          </Show>
          <MoveItem onSelect={() => setMoving(true)} />
          <Show when={isMine()}>
            <MenuItem icon={Trash} danger onSelect={() => attempt(remove)}>
              {t(phrases.remove)}
            </MenuItem>
          </Show>
        </Menu>
      </Show>
      <Dialog open={editing()} onClose={() => setEditing(false)} title={t(phrases.edit)}>
        <EditForm note={props.note} onDone={() => setEditing(false)} />
      </Dialog>
      <MoveDialog open={moving()} operation={moveNote} entry={props.note} onClose={() => setMoving(false)} />
    </article>
  );
}
