import { addNote } from '@kladde/shared/field/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Checkbox } from '../../ui/fields/choices';
import { TextArea } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { keptIds } from '../kept-ids';
import { keepInternal, NoteEntry } from './note-entry';

const phrases = {
  notes: { de: 'Notizen', en: 'Notes' },
  newNote: { de: 'Neue Notiz', en: 'New note' },
  prompt: { de: 'Was gibt es festzuhalten?', en: 'What is there to note?' },
  save: { de: 'Notiz speichern', en: 'Save note' },
} satisfies Record<string, Phrase>;

function NoteForm(props: { workOrderId: string; internal: boolean }): JSX.Element {
  const store = useStore();
  const { workOrderId } = props;
  const form = createForm({
    draftKey: `note:${workOrderId}`,
    initial: { text: '', internal: props.internal },
    submit: (entered) => store.dispatch(addNote, { id: newId(), workOrderId, ...entered }),
  });
  return (
    <Form form={form}>
      <TextArea
        label={t(phrases.newNote)}
        hideLabel
        required
        rows={2}
        placeholder={t(phrases.prompt)}
        {...form.field('text')}
      />
      <Checkbox label={t(keepInternal)} {...form.field('internal')} />
      <FormActions>
        <SubmitButton variant="secondary">{t(phrases.save)}</SubmitButton>
      </FormActions>
    </Form>
  );
}

/** In the office, a new note is internal unless its writer says otherwise. */
export function OrderNotes(props: { workOrderId: string; shell?: 'office' }): JSX.Element {
  const store = useStore();
  return (
    <Card icon={NotebookPen} title={t(phrases.notes)}>
      <For each={keptIds(store, 'notes', props.workOrderId)}>
        {(id) => <Show when={store.get('notes', id)}>{(note) => <NoteEntry note={note()} />}</Show>}
      </For>
      <Show when={store.may('fieldwork.record')}>
        <NoteForm workOrderId={props.workOrderId} internal={props.shell === 'office'} />
      </Show>
    </Card>
  );
}
