import type { Phrase } from '@kladde/sync-protocol/phrase';
import X from 'lucide-solid/icons/x';
import { createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { Button, IconButton } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { attempt } from '../../../ui/feedback/toast';
import { words } from '../../../ui/phrases';
import { onlyWhileOpen } from './phrases';
import { notificationPermission } from './tell-when-left';

const remind: Phrase = { de: 'Erinnern', en: 'Remind me' };

/** Once closed, it stays away while this work waits. */
export function KeepOpenBanner(): JSX.Element {
  const [isNoted, setNoted] = createSignal(false);
  const [permission, setPermission] = createSignal(notificationPermission());

  async function allowReminders(): Promise<void> {
    setPermission(await Notification.requestPermission());
  }

  return (
    <Show when={!isNoted()}>
      <Banner
        tone="neutral"
        actions={
          <>
            <Show when={permission() === 'default'}>
              <Button size="small" onClick={() => attempt(allowReminders)}>
                {t(remind)}
              </Button>
            </Show>
            <IconButton size="small" icon={X} label={t(words.close)} onClick={() => setNoted(true)} />
          </>
        }
      >
        {t(onlyWhileOpen)}
      </Banner>
    </Show>
  );
}
