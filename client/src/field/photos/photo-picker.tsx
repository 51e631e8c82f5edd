import { attachPhoto } from '@kladde/shared/field/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Camera from 'lucide-solid/icons/camera';
import Images from 'lucide-solid/icons/images';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { prepareFile } from '../../company/files/files';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { explain } from '../../ui/feedback/failure';
import { ProgressBar } from '../../ui/feedback/progress-bar';
import { FileButton } from '../../ui/fields/file-button';
import { hasCoarsePointer } from '../../ui/layout/media';
import { words } from '../../ui/phrases';
import './photos.css';

const phrases = {
  camera: { de: 'Kamera', en: 'Camera' },
  gallery: { de: 'Galerie', en: 'Gallery' },
  add: { de: 'Fotos hinzufügen', en: 'Add photos' },
  saving: { de: 'Fotos werden gespeichert', en: 'Saving photos' },
  failed: { de: '„{name}“ wurde nicht gespeichert', en: '“{name}” was not saved' },
  retry: { de: 'Noch einmal', en: 'Try again' },
} satisfies Record<string, Phrase>;

interface Unsaved {
  readonly file: File;
  readonly reason: string;
}

export function PhotoPicker(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const { workOrderId } = props;
  const [progress, setProgress] = createSignal({ done: 0, total: 0 });
  // A picture from the camera exists nowhere else, so one that could not be stored is held for another try.
  const [unsaved, setUnsaved] = createSignal<readonly Unsaved[]>([]);

  async function save(files: readonly File[]): Promise<void> {
    setProgress(({ done, total }) =>
      done === total ? { done: 0, total: files.length } : { done, total: total + files.length },
    );
    for (const file of files) {
      try {
        const prepared = await prepareFile(file, 'photo', file.name);
        await store.dispatch(
          attachPhoto,
          { id: newId(), workOrderId, clientId: prepared.clientId },
          { files: [prepared] },
        );
      } catch (failure) {
        setUnsaved((all) => [...all, { file, reason: explain(failure) }]);
      }
      setProgress(({ done, total }) => ({ done: done + 1, total }));
    }
  }

  function discard(entry: Unsaved): void {
    setUnsaved((all) => all.filter((other) => other !== entry));
  }

  function retry(entry: Unsaved): void {
    discard(entry);
    void save([entry.file]);
  }

  return (
    <>
      <For each={unsaved()}>
        {(entry) => (
          <Banner
            tone="danger"
            title={t(phrases.failed, { name: entry.file.name })}
            actions={
              <>
                <Button size="small" onClick={() => retry(entry)}>
                  {t(phrases.retry)}
                </Button>
                <Button size="small" onClick={() => discard(entry)}>
                  {t(words.discard)}
                </Button>
              </>
            }
          >
            {entry.reason}
          </Banner>
        )}
      </For>
      <Show when={progress().total > 1 && progress().done < progress().total}>
        <ProgressBar label={t(phrases.saving)} value={progress().done} max={progress().total} />
      </Show>
      <div class="photo-sources">
        <Show when={hasCoarsePointer()}>
          <FileButton icon={Camera} accept="image/*" capture="environment" onFiles={save}>
            {t(phrases.camera)}
          </FileButton>
        </Show>
        <FileButton icon={Images} accept="image/*" multiple onFiles={save}>
          {t(hasCoarsePointer() ? phrases.gallery : phrases.add)}
        </FileButton>
      </div>
    </>
  );
}
