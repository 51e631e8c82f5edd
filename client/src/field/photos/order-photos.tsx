import { type Photo, phaseLabels, shownFile } from '@kladde/shared/field/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Camera from 'lucide-solid/icons/camera';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { fileStateOf } from '../../company/files/file-state';
import { useStore } from '../../store/store';
import { IconButton } from '../../ui/controls/button';
import { ConfirmDialog, Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { Byline } from '../byline';
import { keptIds } from '../kept-ids';
import { PhotoDetails } from './photo-details';
import { PhotoDrawing } from './photo-drawing';
import { PhotoPicker } from './photo-picker';
import { PhotoPicture } from './photo-picture';
import './photos.css';

const phrases = {
  photos: { de: 'Fotos', en: 'Photos' },
  photo: { de: 'Foto {number} von {count}', en: 'Photo {number} of {count}' },
  previous: { de: 'Voriges Foto', en: 'Previous photo' },
  next: { de: 'Nächstes Foto', en: 'Next photo' },
  discardDrawing: { de: 'Zeichnung verwerfen?', en: 'Discard the drawing?' },
  unsaved: { de: 'Sie ist noch nicht gespeichert.', en: 'It has not been saved yet.' },
  discard: { de: 'Verwerfen', en: 'Discard' },
} satisfies Record<string, Phrase>;

function labelOf({ phase, caption }: Photo): string | undefined {
  return [phase && t(phaseLabels[phase]), caption].filter(Boolean).join(' · ') || undefined;
}

function PhotoDialog(props: {
  photo: Photo;
  name: string;
  onTurn?: (step: number) => void;
  onClose: () => void;
}): JSX.Element {
  const store = useStore();
  const [drawnOn, setDrawnOn] = createSignal<{ photo: Photo; picture: ImageBitmap }>();
  const [hasMarks, setHasMarks] = createSignal(false);
  const [asking, setAsking] = createSignal(false);

  /** Escape, or a palm that touches beside the dialog, must not discard the drawing. */
  function leave(): void {
    if (drawnOn() && hasMarks()) setAsking(true);
    else props.onClose();
  }

  async function draw(photo: Photo): Promise<void> {
    setDrawnOn({
      photo,
      picture: await createImageBitmap(await store.fileContent(shownFile(photo), 'preview')),
    });
  }

  return (
    <Dialog
      open
      size="large"
      title={props.name}
      description={props.photo.caption ?? undefined}
      onClose={leave}
    >
      <Show when={drawnOn()} keyed>
        {({ photo, picture }) => (
          <PhotoDrawing
            photo={photo}
            picture={picture}
            onMarked={setHasMarks}
            onDone={() => setDrawnOn(undefined)}
          />
        )}
      </Show>
      <ConfirmDialog
        open={asking()}
        danger
        title={t(phrases.discardDrawing)}
        description={t(phrases.unsaved)}
        confirmLabel={t(phrases.discard)}
        onConfirm={props.onClose}
        onClose={() => setAsking(false)}
      />
      <Show when={!drawnOn()}>
        <PhotoPicture photo={props.photo} variant="preview" alt={props.photo.caption ?? props.name} />
        <Show when={fileStateOf(store, shownFile(props.photo)).reason}>
          {(reason) => <Banner tone="danger">{reason()}</Banner>}
        </Show>
        <Cluster justify="space-between">
          <Byline fact={props.photo} />
          <Show when={props.onTurn}>
            <Cluster>
              <IconButton
                variant="secondary"
                icon={ChevronLeft}
                label={t(phrases.previous)}
                onClick={() => props.onTurn?.(-1)}
              />
              <IconButton
                variant="secondary"
                icon={ChevronRight}
                label={t(phrases.next)}
                onClick={() => props.onTurn?.(1)}
              />
            </Cluster>
          </Show>
        </Cluster>
        <Show when={store.may('fieldwork.record')}>
          <PhotoDetails
            photo={props.photo}
            onDraw={() => attempt(() => draw(props.photo))}
            onLeave={props.onClose}
          />
        </Show>
      </Show>
    </Dialog>
  );
}

export function OrderPhotos(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const ids = createMemo(() => keptIds(store, 'photos', props.workOrderId));
  const [viewedId, setViewedId] = createSignal<string>();
  const viewed = (): Photo | undefined =>
    store.get(
      'photos',
      ids().find((id) => id === viewedId()),
    );
  const nameOf = (id: string): string =>
    t(phrases.photo, { number: ids().indexOf(id) + 1, count: ids().length });

  function turn(from: string, step: number): void {
    setViewedId(ids().at((ids().indexOf(from) + step) % ids().length));
  }

  return (
    <Card icon={Camera} title={t(phrases.photos)} meta={ids().length || undefined}>
      <Show when={ids().length > 0}>
        <ul class="photo-grid">
          <For each={ids()}>
            {(id) => (
              <Show when={store.get('photos', id)}>
                {(photo) => (
                  <li>
                    <button type="button" onClick={() => setViewedId(id)}>
                      <PhotoPicture photo={photo()} variant="thumb" alt={nameOf(id)} />
                      <Show when={labelOf(photo())}>
                        {(label) => <span class="photo-label small">{label()}</span>}
                      </Show>
                    </button>
                  </li>
                )}
              </Show>
            )}
          </For>
        </ul>
      </Show>
      <Show when={store.may('fieldwork.record')}>
        <PhotoPicker workOrderId={props.workOrderId} />
      </Show>
      <Show when={viewed()}>
        {(photo) => (
          <PhotoDialog
            photo={photo()}
            name={nameOf(photo().id)}
            onTurn={ids().length > 1 ? (step) => turn(photo().id, step) : undefined}
            onClose={() => setViewedId(undefined)}
          />
        )}
      </Show>
    </Card>
  );
}
