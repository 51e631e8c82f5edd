import { type Import, type ImportStatus, isWaiting } from '@kladde/shared/imports/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import RefreshCw from 'lucide-solid/icons/refresh-cw';
import Trash from 'lucide-solid/icons/trash';
import { type JSX, Show } from 'solid-js';
import { t } from '../base/language/locale';
import { api } from '../store/network/api';
import { useStore } from '../store/store';
import { Button, IconButton } from '../ui/controls/button';
import { Badge, type Tone } from '../ui/feedback/badge';
import { attempt, toast } from '../ui/feedback/toast';
import type { Icon } from '../ui/graphics/icon';
import { words } from '../ui/phrases';
import { importWords } from './phrases';

const statuses: Record<ImportStatus, Phrase & { readonly tone: Tone }> = {
  queued: { tone: 'neutral', de: 'Wartet', en: 'Waiting' },
  processing: { tone: 'accent', de: 'Wird gelesen', en: 'Reading' },
  review: { tone: 'warning', de: 'Zu prüfen', en: 'To review' },
  failed: { tone: 'danger', de: 'Nicht lesbar', en: 'Not readable' },
  confirmed: { tone: 'success', de: 'Übernommen', en: 'Confirmed' },
  discarded: { tone: 'neutral', de: 'Verworfen', en: 'Discarded' },
};

const discarded: Phrase = { de: '„{name}“ wurde verworfen.', en: '“{name}” was discarded.' };

export function ImportBadge(props: { status: ImportStatus }): JSX.Element {
  return <Badge tone={statuses[props.status].tone}>{t(statuses[props.status])}</Badge>;
}

/** Reading again and discarding, as far as the status allows them. */
export function ImportActions(props: { record: Import; compact?: boolean }): JSX.Element {
  const store = useStore();
  const send = (id: string, action: string): Promise<void> =>
    api.post(`/imports/${id}/${action}`).then(store.syncNow);

  async function discard(): Promise<void> {
    const { id, fileName: name } = props.record;
    await send(id, 'discard');
    toast(t(discarded, { name }), { undo: () => send(id, 'reprocess') });
  }

  const action = (label: Phrase, icon: Icon, act: () => unknown): JSX.Element =>
    props.compact ? (
      <IconButton
        size="small"
        icon={icon}
        label={`${t(label)}: ${props.record.fileName}`}
        onClick={() => attempt(act)}
      />
    ) : (
      <Button icon={icon} onClick={() => attempt(act)}>
        {t(label)}
      </Button>
    );
  return (
    <Show when={props.record.status !== 'confirmed'}>
      <Show when={!isWaiting(props.record)}>
        {action(importWords.reprocess, RefreshCw, () => send(props.record.id, 'reprocess'))}
      </Show>
      <Show when={props.record.status !== 'discarded'}>{action(words.discard, Trash, discard)}</Show>
    </Show>
  );
}
