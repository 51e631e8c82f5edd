import type { Phrase } from '@kladde/sync-protocol/phrase';
import AudioLines from 'lucide-solid/icons/audio-lines';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Card } from '../../ui/layout/card';
import { keptIds } from '../kept-ids';
import { VoiceNoteEntry } from './voice-note-entry';
import { VoiceRecorder } from './voice-recorder';

const title: Phrase = { de: 'Sprachnotizen', en: 'Voice notes' };

export function OrderVoiceNotes(props: { workOrderId: string; shell?: 'office' }): JSX.Element {
  const store = useStore();
  const ids = createMemo(() => keptIds(store, 'voiceNotes', props.workOrderId));
  return (
    <Card icon={AudioLines} title={t(title)} meta={ids().length || undefined}>
      <For each={ids()}>
        {(id) => (
          <Show when={store.get('voiceNotes', id)}>
            {(note) => <VoiceNoteEntry note={note()} internal={props.shell === 'office'} />}
          </Show>
        )}
      </For>
      <Show when={store.may('fieldwork.record')}>
        <VoiceRecorder workOrderId={props.workOrderId} />
      </Show>
    </Card>
  );
}
