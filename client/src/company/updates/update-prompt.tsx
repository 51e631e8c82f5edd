import type { Phrase } from '@kladde/sync-protocol/phrase';
import Sparkles from 'lucide-solid/icons/sparkles';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { attempt } from '../../ui/feedback/toast';
import { applyUpdate, updateReady } from './updates';

const phrases = {
  ready: { de: 'Eine neue Version von Kladde ist bereit.', en: 'A new version of Kladde is ready.' },
  later: { de: 'Später', en: 'Later' },
  reload: { de: 'Neu laden', en: 'Reload' },
} satisfies Record<string, Phrase>;

const [postponed, setPostponed] = createSignal(false);

export function UpdatePrompt(): JSX.Element {
  return (
    <Show when={updateReady() && !postponed()}>
      <Banner
        tone="neutral"
        icon={Sparkles}
        actions={
          <>
            <Button size="small" variant="ghost" onClick={() => setPostponed(true)}>
              {t(phrases.later)}
            </Button>
            <Button size="small" onClick={() => attempt(applyUpdate)}>
              {t(phrases.reload)}
            </Button>
          </>
        }
      >
        {t(phrases.ready)}
      </Banner>
    </Show>
  );
}
