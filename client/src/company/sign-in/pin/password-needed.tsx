import { needsPassword } from '@kladde/sync-protocol/device/transport';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { LinkButton } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { Page } from '../../../ui/layout/page';
import { loginAddress } from '../return-address';
import { isHiddenByPin } from './office-work';
import { pinWords } from './phrases';

const phrases = {
  title: { de: 'Passwort nötig', en: 'Password needed' },
  page: { de: 'Die PIN öffnet nur Ihre Montageansicht.', en: 'A PIN opens only your field view.' },
  changes: {
    de: 'Änderungen aus der Büroansicht warten auf diesem Gerät, bis Sie sich mit dem Passwort anmelden.',
    en: 'Changes from the office view wait on this device until you sign in with your password.',
  },
} satisfies Record<string, Phrase>;

function AskForPassword(props: { reason: Phrase }): JSX.Element {
  const location = useLocation();
  const link = (
    <LinkButton size="small" href={loginAddress(location)}>
      {t(pinWords.withPassword)}
    </LinkButton>
  );
  return (
    <Banner tone="warning" actions={link}>
      {t(props.reason)}
    </Banner>
  );
}

/** Stands in for a page that a PIN does not open. */
export function PasswordNeededPage(): JSX.Element {
  return (
    <Page title={t(phrases.title)} width="narrow">
      <AskForPassword reason={phrases.page} />
    </Page>
  );
}

export function WaitingForPasswordBanner(): JSX.Element {
  const store = useStore();
  const waits = (): boolean => {
    const { waiting, refused } = store.backlog();
    return [...waiting, ...refused].some(
      (entry) => isHiddenByPin(entry) || needsPassword(entry.answer?.error),
    );
  };
  return (
    <Show when={waits()}>
      <AskForPassword reason={phrases.changes} />
    </Show>
  );
}
