import { moveVoiceNote } from '@kladde/shared/field/moves';
import { addNote } from '@kladde/shared/field/operations';
import { updateVoiceNote } from '@kladde/shared/field/voice-notes/operations';
import type { VoiceNote } from '@kladde/shared/field/voice-notes/records';
import { mayRemove } from '@kladde/shared/orders/facts/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudUpload from 'lucide-solid/icons/cloud-upload';
import Download from 'lucide-solid/icons/download';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import Trash from 'lucide-solid/icons/trash';
import { createSignal, type JSX, Show } from 'solid-js';
import { download } from '../../base/download';
import { t } from '../../base/language/locale';
import { fileStateOf } from '../../company/files/file-state';
import { createFileUrl } from '../../company/files/files';
import { api } from '../../store/network/api';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { Badge } from '../../ui/feedback/badge';
import { attempt, toast } from '../../ui/feedback/toast';
import { Cluster } from '../../ui/layout/layout';
import { Byline } from '../byline';
import { MoveDialog, MoveItem } from '../move-entry';
import { fieldWords } from '../phrases';
import { formatLength } from './format-length';
import '../remark.css';

const phrases = {
  voiceNote: { de: 'Sprachnotiz', en: 'Voice note' },
  actions: { de: 'Aktionen für die Sprachnotiz', en: 'Actions for the voice note' },
  refused: { de: 'Der Server hat die Datei abgelehnt.', en: 'The server has refused the file.' },
  onDevice: { de: 'Noch auf dem Gerät vor Ort', en: 'Still on the device on site' },
  offline: { de: 'Nur mit Verbindung zu hören', en: 'Needs a connection' },
  unplayable: {
    de: 'Dieser Browser spielt die Aufnahme nicht ab. Sie können sie herunterladen.',
    en: 'This browser does not play the recording. You can download it.',
  },
  pending: { de: 'Abschrift folgt', en: 'Transcript to follow' },
  failed: { de: 'Abschrift fehlgeschlagen', en: 'Transcription failed' },
  silent: { de: 'Es wurde keine Sprache erkannt.', en: 'No speech was recognised.' },
  retry: { de: 'Noch einmal versuchen', en: 'Try again' },
  copy: { de: 'Als Notiz übernehmen', en: 'Copy to a note' },
  copied: { de: 'Die Abschrift steht jetzt bei den Notizen.', en: 'The transcript is now among the notes.' },
  download: { de: 'Herunterladen', en: 'Download' },
  remove: { de: 'Entfernen', en: 'Remove' },
  removed: { de: 'Die Sprachnotiz wurde entfernt.', en: 'The voice note was removed.' },
} satisfies Record<string, Phrase>;

function Player(props: { note: VoiceNote }): JSX.Element {
  const store = useStore();
  const file = createFileUrl(() => props.note.clientId);
  const [isUnplayable, setUnplayable] = createSignal(false);

  function url(): string | undefined {
    const current = file();
    return typeof current === 'object' && !isUnplayable() ? current.url : undefined;
  }

  function problem(): string | undefined {
    const { status, reason } = fileStateOf(store, props.note.clientId);
    if (status === 'refused') return reason ?? t(phrases.refused);
    if (isUnplayable()) return t(phrases.unplayable);
    if (file() === 'unavailable') return t(status === 'pending' ? phrases.onDevice : phrases.offline);
    return undefined;
  }

  return (
    <>
      <Show when={url()}>
        {/* biome-ignore lint/a11y/useMediaCaption: The transcript stands below it. */}
        <audio
          controls
          preload="metadata"
          src={url()}
          aria-label={t(phrases.voiceNote)}
          onError={() => setUnplayable(true)}
        />
      </Show>
      <Show when={problem()}>
        <p class="muted">{problem()}</p>
      </Show>
    </>
  );
}

/** `internal` is for the note that is made from the transcript. */
export function VoiceNoteEntry(props: { note: VoiceNote; internal: boolean }): JSX.Element {
  const store = useStore();
  const { id, workOrderId, clientId } = props.note;
  const mayRecord = (): boolean => store.may('fieldwork.record');
  const [moving, setMoving] = createSignal(false);
  const setRemoved = (to: boolean): Promise<void> =>
    store.dispatch(updateVoiceNote, { id, changes: { removed: { from: !to, to } } });
  const save = async (): Promise<void> => download(await store.fileContent(clientId), t(phrases.voiceNote));

  async function remove(): Promise<void> {
    await setRemoved(true);
    toast(t(phrases.removed), { undo: () => setRemoved(false) });
  }

  async function copy(text: string): Promise<void> {
    await store.dispatch(addNote, { id: newId(), workOrderId, text, internal: props.internal });
    toast(t(phrases.copied));
  }

  return (
    <article class="remark">
      <div>
        <Player note={props.note} />
        <Show when={props.note.status === 'done'}>
          <p class="typed-text">{props.note.transcript ?? t(phrases.silent)}</p>
        </Show>
        <Byline fact={props.note}>
          <Show when={props.note.seconds}>
            {(seconds) => <span class="muted small">{formatLength(seconds())} min</span>}
          </Show>
          <Show when={fileStateOf(store, clientId).isWaitingHere}>
            <Badge icon={CloudUpload}>{t(fieldWords.unsent)}</Badge>
          </Show>
          <Show when={props.note.status === 'pending'}>
            <Badge>{t(phrases.pending)}</Badge>
          </Show>
        </Byline>
        <Show when={props.note.status === 'failed'}>
          <Cluster>
            <Badge tone="warning">{t(phrases.failed)}</Badge>
            <Show when={mayRecord()}>
              <Button
                icon={RotateCw}
                onClick={() => attempt(() => api.post(`/voice-notes/${id}/transcribe`))}
              >
                {t(phrases.retry)}
              </Button>
            </Show>
          </Cluster>
        </Show>
      </div>
      <Menu label={t(phrases.actions)}>
        <Show when={mayRecord() && props.note.transcript} keyed>
          {(text) => (
            <MenuItem icon={NotebookPen} onSelect={() => attempt(() => copy(text))}>
              {t(phrases.copy)}
            </MenuItem>
          )}
        </Show>
        <MenuItem icon={Download} onSelect={() => attempt(save)}>
          {t(phrases.download)}
        </MenuItem>
        <Show when={mayRecord() && mayRemove(store.me(), props.note)}>
          <MoveItem onSelect={() => setMoving(true)} />
          <MenuItem icon={Trash} danger onSelect={() => attempt(remove)}>
            {t(phrases.remove)}
          </MenuItem>
        </Show>
      </Menu>
      <MoveDialog
        open={moving()}
        operation={moveVoiceNote}
        entry={props.note}
        onClose={() => setMoving(false)}
      />
    </article>
  );
}
