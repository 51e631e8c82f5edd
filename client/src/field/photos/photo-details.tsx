import { movePhoto } from '@kladde/shared/field/moves';
import { updatePhoto } from '@kladde/shared/field/operations';
import { type Photo, phaseLabels } from '@kladde/shared/field/records';
import { mayRemove } from '@kladde/shared/orders/facts/records';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import Eraser from 'lucide-solid/icons/eraser';
import PenLine from 'lucide-solid/icons/pen-line';
import Pencil from 'lucide-solid/icons/pencil';
import Trash from 'lucide-solid/icons/trash';
import { createSignal, type JSX, Show } from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { attempt, toast } from '../../ui/feedback/toast';
import { SegmentedControl } from '../../ui/fields/choices';
import { TextField } from '../../ui/fields/text-field';
import { createForm } from '../../ui/forms/create-form';
import { CancelOrSubmit, Form } from '../../ui/forms/form';
import { Cluster } from '../../ui/layout/layout';
import { MoveDialog, MoveItem } from '../move-entry';

const phrases = {
  caption: { de: 'Bildunterschrift', en: 'Caption' },
  describe: { de: 'Beschriften', en: 'Edit caption' },
  phase: { de: 'Zeitpunkt', en: 'Taken' },
  neither: { de: 'Ohne', en: 'Neither' },
  draw: { de: 'Zeichnen', en: 'Draw' },
  more: { de: 'Weitere Aktionen für das Foto', en: 'More actions for the photo' },
  original: { de: 'Original herunterladen', en: 'Download the original' },
  fileName: { de: 'Foto', en: 'Photo' },
  erase: { de: 'Zeichnung entfernen', en: 'Remove the drawing' },
  erased: { de: 'Die Zeichnung wurde entfernt.', en: 'The drawing was removed.' },
  remove: { de: 'Foto entfernen', en: 'Remove the photo' },
  removed: { de: 'Das Foto wurde entfernt.', en: 'The photo was removed.' },
} satisfies Record<string, Phrase>;

type Edit = Pick<Photo, 'phase'> | Pick<Photo, 'drawingClientId'> | Pick<Photo, 'removed'>;

/** The form that these buttons replace has taken the keyboard's focus with it. */
function regainFocus(button: HTMLElement): void {
  setTimeout(() => document.activeElement === document.body && button.focus());
}

function CaptionForm(props: { photo: Photo; onDone: () => void }): JSX.Element {
  const store = useStore();
  const seen = props.photo;
  const form = createForm({
    draftKey: `caption:${seen.id}`,
    editsRecord: 'photos',
    initial: { caption: seen.caption ?? '' },
    async submit({ caption }) {
      const changes = changesBetween(seen, { caption: caption.trim() || null });
      if (changes.caption) await store.dispatch(updatePhoto, { id: seen.id, changes });
      props.onDone();
    },
  });
  function cancel(): void {
    form.reset();
    props.onDone();
  }
  return (
    <Form form={form}>
      <TextField label={t(phrases.caption)} autofocus {...form.field('caption')} />
      <CancelOrSubmit onCancel={cancel} />
    </Form>
  );
}

/** What can be done with the photo that is being looked at. */
export function PhotoDetails(props: { photo: Photo; onDraw: () => void; onLeave: () => void }): JSX.Element {
  const store = useStore();
  const [captioning, setCaptioning] = createSignal<string>();
  const [moving, setMoving] = createSignal(false);

  function edit(seen: Photo, entered: Edit): Promise<void> {
    return store.dispatch(updatePhoto, { id: seen.id, changes: changesBetween(seen, entered) });
  }

  /** The dialog closes, since the toast behind it could not be reached. */
  async function takeAway(entered: Edit, former: Edit, message: Phrase): Promise<void> {
    const { photo, onLeave } = props;
    await edit(photo, entered);
    onLeave();
    toast(t(message), { undo: () => edit({ ...photo, ...entered }, former) });
  }

  const erase = (): Promise<void> =>
    takeAway({ drawingClientId: null }, { drawingClientId: props.photo.drawingClientId }, phrases.erased);
  const remove = (): Promise<void> => takeAway({ removed: true }, { removed: false }, phrases.removed);
  const saveOriginal = async (): Promise<void> =>
    download(await store.fileContent(props.photo.clientId), t(phrases.fileName));

  return (
    <Show
      when={captioning() !== props.photo.id}
      fallback={<CaptionForm photo={props.photo} onDone={() => setCaptioning(undefined)} />}
    >
      <Cluster justify="space-between">
        <SegmentedControl<'before' | 'after' | 'neither'>
          label={t(phrases.phase)}
          hideLabel
          value={props.photo.phase ?? 'neither'}
          onChange={(phase) =>
            attempt(() => edit(props.photo, { phase: phase === 'neither' ? null : phase }))
          }
          options={[
            { value: 'before', label: t(phaseLabels.before) },
            { value: 'after', label: t(phaseLabels.after) },
            { value: 'neither', label: t(phrases.neither) },
          ]}
        />
        <Menu label={t(phrases.more)} variant="secondary">
          <MenuItem icon={Download} onSelect={() => attempt(saveOriginal)}>
            {t(phrases.original)}
          </MenuItem>
          <Show when={props.photo.drawingClientId}>
            <MenuItem icon={Eraser} onSelect={() => attempt(erase)}>
              {t(phrases.erase)}
            </MenuItem>
          </Show>
          <Show when={mayRemove(store.me(), props.photo)}>
            <MoveItem onSelect={() => setMoving(true)} />
            <MenuItem icon={Trash} danger onSelect={() => attempt(remove)}>
              {t(phrases.remove)}
            </MenuItem>
          </Show>
        </Menu>
      </Cluster>
      <div class="photo-sources">
        <Button icon={Pencil} onClick={() => setCaptioning(props.photo.id)}>
          {t(phrases.describe)}
        </Button>
        <Button ref={regainFocus} icon={PenLine} onClick={() => props.onDraw()}>
          {t(phrases.draw)}
        </Button>
      </div>
      <MoveDialog
        open={moving()}
        operation={movePhoto}
        entry={props.photo}
        onClose={() => setMoving(false)}
      />
    </Show>
  );
}
