import type { Phrase } from '@kladde/sync-protocol/phrase';
import X from 'lucide-solid/icons/x';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { IconButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { words } from '../../ui/phrases';

const phrases = {
  title: { de: 'Diese Verbindung ist nicht verschlüsselt', en: 'This connection is not encrypted' },
  text: {
    de: 'Ohne HTTPS sind Passwörter im Netz lesbar, und Kladde lässt sich offline nicht neu öffnen. Bitte sagen Sie es Ihrer Administration.',
    en: 'Without HTTPS, passwords can be read on the network, and Kladde cannot be reopened offline. Please tell your administrator.',
  },
} satisfies Record<string, Phrase>;

const [isNoted, setNoted] = createSignal(false);

/** Once closed, it stays away until the app is next loaded. */
export function InsecureBanner(): JSX.Element {
  return (
    <Show when={!window.isSecureContext && !isNoted()}>
      <Banner
        tone="warning"
        title={t(phrases.title)}
        actions={<IconButton size="small" icon={X} label={t(words.close)} onClick={() => setNoted(true)} />}
      >
        {t(phrases.text)}
      </Banner>
    </Show>
  );
}
