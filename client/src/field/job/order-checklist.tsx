import { inOrder } from '@kladde/shared/base/ordering';
import { attachPhoto } from '@kladde/shared/field/operations';
import type { Photo } from '@kladde/shared/field/records';
import { blocksCompletion } from '@kladde/shared/orders/checklist';
import { setChecklistItem } from '@kladde/shared/orders/checklist-result';
import { isNotRemoved } from '@kladde/shared/orders/facts/records';
import type { ChecklistItem } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Camera from 'lucide-solid/icons/camera';
import ListChecks from 'lucide-solid/icons/list-checks';
import { createMemo, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js';
import { t } from '../../base/language/locale';
import { prepareFile } from '../../company/files/files';
import { orderWords } from '../../orders/phrases';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { attempt } from '../../ui/feedback/toast';
import { Checkbox } from '../../ui/fields/choices';
import { FileButton } from '../../ui/fields/file-button';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormRow, SubmitButton } from '../../ui/forms/form';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { List } from '../../ui/lists/list';
import { words } from '../../ui/phrases';
import { PhotoPicture } from '../photos/photo-picture';
import './order-checklist.css';

const phrases = {
  required: { de: 'Pflicht', en: 'Required' },
  progress: { de: '{done} von {count}', en: '{done} of {count}' },
  take: { de: 'Foto aufnehmen', en: 'Take a photo' },
  retry: { de: 'Foto noch einmal speichern', en: 'Save the photo again' },
} satisfies Record<string, Phrase>;

function ValueForm(props: { item: ChecklistItem }): JSX.Element {
  const store = useStore();
  const { id } = props.item;
  const seen = { value: props.item.value };
  const form = createForm({
    draftKey: `measured:${id}`,
    initial: { value: props.item.value ?? '' },
    submit: ({ value }) => store.dispatch(setChecklistItem, { id, from: false, to: true, value, seen }),
  });
  return (
    <Form form={form}>
      <FormRow keep columns="minmax(0, 1fr) auto">
        <TextField
          required
          hideLabel
          label={props.item.title}
          suffix={props.item.unit ?? undefined}
          {...form.field('value')}
        />
        <SubmitButton variant="secondary">{t(words.save)}</SubmitButton>
      </FormRow>
    </Form>
  );
}

function PhotoProof(props: { item: ChecklistItem }): JSX.Element {
  const store = useStore();
  // A picture from the camera exists nowhere else, so one that could not be stored is held for another try.
  const [unsaved, setUnsaved] = createSignal<File>();

  async function save(file: File | undefined): Promise<void> {
    if (!file) return;
    const { id, workOrderId, title: caption } = props.item;
    const seen = { photoId: props.item.photoId };
    const photoId = newId();
    const isStored = await attempt(async () => {
      const prepared = await prepareFile(file, 'photo', file.name);
      const photo = { id: photoId, workOrderId, clientId: prepared.clientId, caption };
      await store.dispatch(attachPhoto, photo, { files: [prepared] });
    });
    setUnsaved(isStored ? undefined : file);
    if (isStored)
      await attempt(() => store.dispatch(setChecklistItem, { id, from: false, to: true, photoId, seen }));
  }

  return (
    <Cluster>
      <FileButton icon={Camera} accept="image/*" capture="environment" onFiles={([file]) => save(file)}>
        {t(phrases.take)}
      </FileButton>
      <Show when={unsaved()}>
        <Button onClick={() => save(unsaved())}>{t(phrases.retry)}</Button>
      </Show>
    </Cluster>
  );
}

function ItemRow(props: { item: ChecklistItem }): JSX.Element {
  const store = useStore();
  const photo = (): Photo | undefined => {
    const found = store.get('photos', props.item.photoId ?? undefined);
    return found && isNotRemoved(found) ? found : undefined;
  };
  const needs = (kind: ChecklistItem['kind']): boolean =>
    props.item.kind === kind && !props.item.done && store.may('fieldwork.record');
  const set = (to: boolean): Promise<boolean> =>
    attempt(() => store.dispatch(setChecklistItem, { id: props.item.id, from: !to, to }));

  return (
    <li class="checklist-item">
      <div class="checklist-head">
        <Show
          when={!needs('value') && (!needs('photo') || photo())}
          fallback={<span>{props.item.title}</span>}
        >
          <Checkbox
            label={props.item.title}
            disabled={!store.may('fieldwork.record')}
            value={props.item.done}
            onChange={set}
          />
        </Show>
        <Show when={blocksCompletion(props.item)}>
          <Badge tone="warning">{t(phrases.required)}</Badge>
        </Show>
        <Show when={props.item.done && props.item.value}>
          <strong>{[props.item.value, props.item.unit].filter(Boolean).join(' ')}</strong>
        </Show>
      </div>
      <Show when={photo()}>
        {(proof) => (
          <div class="checklist-photo">
            <PhotoPicture photo={proof()} variant="thumb" alt={props.item.title} />
          </div>
        )}
      </Show>
      <Switch>
        <Match when={needs('value')}>
          <ValueForm item={props.item} />
        </Match>
        <Match when={needs('photo')}>
          <PhotoProof item={props.item} />
        </Match>
      </Switch>
    </li>
  );
}

/** A value or a photo is corrected by unticking its item. */
export function OrderChecklist(props: { workOrderId: string; requiredOnly?: boolean }): JSX.Element {
  const store = useStore();
  const items = createMemo(() =>
    inOrder(store.list('checklistItems', 'workOrderId', props.workOrderId)).filter(
      ({ required }) => required || !props.requiredOnly,
    ),
  );
  const progress = (): string =>
    t(phrases.progress, { done: items().filter(({ done }) => done).length, count: items().length });
  return (
    <Show when={items().length > 0}>
      <Card flush icon={ListChecks} title={t(orderWords.checklist)} meta={progress()}>
        <List>
          <For each={items().map(({ id }) => id)}>
            {(id) => (
              <Show when={store.get('checklistItems', id)}>{(item) => <ItemRow item={item()} />}</Show>
            )}
          </For>
        </List>
      </Card>
    </Show>
  );
}
