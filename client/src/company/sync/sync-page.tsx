import type { Link } from '@kladde/sync-protocol/device/lanes';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import RefreshCw from 'lucide-solid/icons/refresh-cw';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Page } from '../../ui/layout/page';
import { AttentionList } from './attention/attention-list';
import { RescueCard } from './rescue-card';
import { WaitingList } from './waiting-list';

const phrases = {
  title: { de: 'Synchronisation', en: 'Sync' },
  syncNow: { de: 'Jetzt synchronisieren', en: 'Sync now' },
  paused: { de: 'Das Senden ist angehalten.', en: 'Sending is on hold.' },
} satisfies Record<string, Phrase>;

const connections: Record<Link['connection'], Phrase> = {
  unknown: { de: 'Die Verbindung wird aufgebaut.', en: 'Connecting.' },
  online: { de: 'Mit dem Server verbunden.', en: 'Connected to the server.' },
  offline: {
    de: 'Keine Verbindung. Ihre Arbeit ist auf diesem Gerät gespeichert.',
    en: 'No connection. Your work is saved on this device.',
  },
  troubled: {
    de: 'Der Server ist gerade nicht bereit. Kladde versucht es weiter.',
    en: 'The server is not ready at the moment. Kladde keeps trying.',
  },
};

export default function SyncPage(): JSX.Element {
  const store = useStore();
  const isPaused = (): boolean => store.link().pause !== null && store.isOnline();
  return (
    <Page
      width="narrow"
      title={t(phrases.title)}
      meta={t(isPaused() ? phrases.paused : connections[store.link().connection])}
      actions={
        <Button icon={RefreshCw} onClick={store.syncNow}>
          {t(phrases.syncNow)}
        </Button>
      }
    >
      <AttentionList />
      <WaitingList />
      <RescueCard />
    </Page>
  );
}
