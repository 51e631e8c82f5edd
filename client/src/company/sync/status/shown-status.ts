import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import CircleAlert from 'lucide-solid/icons/circle-exclamation-point';
import Clock from 'lucide-solid/icons/clock';
import CloudCheck from 'lucide-solid/icons/cloud-check';
import CloudDownload from 'lucide-solid/icons/cloud-download';
import CloudOff from 'lucide-solid/icons/cloud-off';
import CloudUpload from 'lucide-solid/icons/cloud-upload';
import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { type Plural, plural, t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import type { Icon } from '../../../ui/graphics/icon';
import { type SyncState, type SyncStatus, statusOf } from './status';

/** A change that reaches the server within this time is never shown as on its way. */
const PATIENCE_MS = 1200;

const phrases = {
  saved: { de: 'Alles gespeichert', en: 'All saved' },
  loading: { de: 'Daten werden geladen', en: 'Loading data' },
  offline: { de: 'Offline', en: 'Offline' },
} satisfies Record<string, Phrase>;

const counted = {
  sending: {
    one: { de: '1 Änderung wird gesendet', en: 'Sending 1 change' },
    other: { de: '{count} Änderungen werden gesendet', en: 'Sending {count} changes' },
  },
  waiting: {
    one: { de: '1 Änderung wartet', en: '1 change waiting' },
    other: { de: '{count} Änderungen warten', en: '{count} changes waiting' },
  },
  attention: {
    one: { de: '1 muss geprüft werden', en: '1 needs attention' },
    other: { de: '{count} müssen geprüft werden', en: '{count} need attention' },
  },
} satisfies Record<string, Plural>;

export const statusIcons: Record<SyncState, Icon> = {
  saved: CloudCheck,
  loading: CloudDownload,
  sending: CloudUpload,
  waiting: Clock,
  offline: CloudOff,
  attention: CircleAlert,
};

export function statusText({ state, count }: SyncStatus): string {
  if (state === 'saved' || state === 'loading') return t(phrases[state]);
  if (state !== 'offline') return plural(counted[state], count);
  return count === 0 ? t(phrases.offline) : `${t(phrases.offline)}, ${plural(counted.waiting, count)}`;
}

export function createStatus(): Accessor<SyncStatus> {
  const store = useStore();
  return createMemo(() => statusOf(store.backlog(), store.link(), store.hasSynced()), undefined, {
    equals: isSame,
  });
}

/** The status without the flicker of each tap that is sent at once. */
export function withoutFlicker(status: Accessor<SyncStatus>): Accessor<SyncStatus> {
  const isSending = createMemo(() => status().state === 'sending');
  const [isSlow, setSlow] = createSignal(false);
  createEffect(() => {
    setSlow(false);
    if (!isSending()) return;
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    onCleanup(() => clearTimeout(timer));
  });
  return createMemo((shown) => (isSending() && !isSlow() && shown?.state === 'saved' ? shown : status()));
}
