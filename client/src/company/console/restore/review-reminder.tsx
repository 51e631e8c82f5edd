import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { LinkButton } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';

const phrases = {
  due: {
    de: 'Seit der Wiederherstellung hat noch niemand geprüft, wer Zugang hat.',
    en: 'Nobody has reviewed who has access since the restore.',
  },
  review: { de: 'Jetzt prüfen', en: 'Review now' },
} satisfies Record<string, Phrase>;

/** The reminder stays until every step is confirmed. Only those who manage sync have the steps on their device. */
export function ReviewReminder(): JSX.Element {
  const store = useStore();
  return (
    <Show when={store.all('restoreChecks').some(({ doneAt }) => doneAt === null)}>
      <Banner
        tone="warning"
        actions={
          <LinkButton size="small" href="/admin/sync?tab=restore">
            {t(phrases.review)}
          </LinkButton>
        }
      >
        {t(phrases.due)}
      </Banner>
    </Show>
  );
}
