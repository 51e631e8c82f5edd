import { attachVoiceNote } from '@kladde/shared/field/voice-notes/operations';
import { MAX_RECORDING_SECONDS } from '@kladde/shared/field/voice-notes/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import FileUp from 'lucide-solid/icons/file-up';
import Mic from 'lucide-solid/icons/mic';
import Square from 'lucide-solid/icons/square';
import { createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { prepareFile } from '../../company/files/files';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { FileButton } from '../../ui/fields/file-button';
import { formatLength } from './format-length';
import { canRecord, type Recorded, type Recording, startRecording } from './recording';
import { saveRecording } from './unsaved-recordings';

const phrases = {
  record: { de: 'Sprachnotiz aufnehmen', en: 'Record a voice note' },
  stop: { de: 'Beenden', en: 'Stop recording' },
  length: { de: '{length} von {limit}', en: '{length} of {limit}' },
  pick: { de: 'Tondatei wählen', en: 'Choose an audio file' },
  refused: {
    de: 'Kladde darf das Mikrofon nicht benutzen. Erlauben Sie es in den Website-Einstellungen des Browsers, oder wählen Sie eine Aufnahme aus einer anderen App.',
    en: "Kladde may not use the microphone. Allow it in the browser's site settings, or choose a recording from another app.",
  },
  missing: {
    de: 'Es ist kein Mikrofon verfügbar. Sie können eine Aufnahme aus einer anderen App wählen.',
    en: 'No microphone is available. You can choose a recording from another app.',
  },
  insecure: {
    de: 'Der Browser nimmt hier nicht auf; dafür braucht er eine Adresse mit https. Sie können eine Aufnahme aus einer anderen App wählen.',
    en: 'The browser does not record here; it needs an https address for that. You can choose a recording from another app.',
  },
  unsaved: { de: 'Eine Aufnahme wurde noch nicht gespeichert.', en: 'A recording has not been saved yet.' },
  retry: { de: 'Noch einmal', en: 'Try again' },
} satisfies Record<string, Phrase>;

export function VoiceRecorder(props: { workOrderId: string }): JSX.Element {
  const store = useStore();
  const { workOrderId } = props;
  const [recording, setRecording] = createSignal<Recording | 'starting'>();
  const [seconds, setSeconds] = createSignal(0);
  const [obstacle, setObstacle] = createSignal<Phrase>();
  const [unsaved, setUnsaved] = createSignal<readonly Recorded[]>([]);
  const isRunning = (): boolean => typeof recording() === 'object';
  let hasLeft = false;

  function stop(): void {
    const running = recording();
    if (typeof running === 'object') running.stop();
  }

  onCleanup(() => {
    hasLeft = true;
    stop();
  });

  async function save(recorded: Recorded): Promise<void> {
    setUnsaved((all) => all.filter((other) => other !== recorded));
    const isSaved = await attempt(() => saveRecording(store, recorded.info, recorded.content));
    if (!isSaved) setUnsaved((all) => [...all, recorded]);
  }

  async function record(): Promise<void> {
    setObstacle(canRecord() ? undefined : phrases.insecure);
    if (!canRecord()) return;
    setSeconds(0);
    setRecording('starting');
    try {
      const started = setRecording(await startRecording(store, workOrderId, setSeconds));
      if (hasLeft) started.stop();
      const recorded = await started.ended;
      if (recorded.content.size > 0) await save(recorded);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      setObstacle(error.name === 'NotAllowedError' ? phrases.refused : phrases.missing);
    } finally {
      setRecording(undefined);
    }
  }

  async function add([picked]: readonly File[]): Promise<void> {
    if (!picked) return;
    const file = await prepareFile(picked, 'voice', picked.name);
    await store.dispatch(
      attachVoiceNote,
      { id: newId(), workOrderId, clientId: file.clientId },
      { files: [file] },
    );
    setObstacle(undefined);
  }

  return (
    <>
      <For each={unsaved()}>
        {(recorded) => (
          <Banner
            tone="danger"
            actions={
              <Button size="small" onClick={() => save(recorded)}>
                {t(phrases.retry)}
              </Button>
            }
          >
            {t(phrases.unsaved)}
          </Banner>
        )}
      </For>
      <Show when={obstacle()}>
        {(reason) => (
          <Banner
            tone="warning"
            actions={
              <FileButton icon={FileUp} accept="audio/*" onFiles={(files) => attempt(() => add(files))}>
                {t(phrases.pick)}
              </FileButton>
            }
          >
            {t(reason())}
          </Banner>
        )}
      </Show>
      <Button
        wide
        variant={isRunning() ? 'danger' : 'secondary'}
        icon={isRunning() ? Square : Mic}
        busy={recording() === 'starting'}
        onClick={() => (isRunning() ? stop() : attempt(record))}
      >
        <Show when={isRunning()} fallback={t(phrases.record)}>
          {t(phrases.stop)} ·{' '}
          {t(phrases.length, { length: formatLength(seconds()), limit: formatLength(MAX_RECORDING_SECONDS) })}
        </Show>
      </Button>
    </>
  );
}
