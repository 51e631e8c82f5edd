import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Refusal } from '@kladde/sync-protocol/refusal';
import Compass from 'lucide-solid/icons/compass';
import Lock from 'lucide-solid/icons/lock';
import Wrench from 'lucide-solid/icons/wrench';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { Button, LinkButton } from '../controls/button';
import { Card } from '../layout/card';
import { Page } from '../layout/page';
import { EmptyState } from './empty-state';
import { explain } from './failure';

const phrases = {
  home: { de: 'Zur Startseite', en: 'Go to the start page' },
  notFound: { de: 'Nicht gefunden', en: 'Not found' },
  nothingHere: { de: 'Unter dieser Adresse gibt es nichts.', en: 'There is nothing at this address.' },
  checkLink: {
    de: 'Vielleicht ist der Link unvollständig, oder der Eintrag ist für Sie nicht sichtbar.',
    en: 'The link may be incomplete, or the record may not be visible to you.',
  },
  refused: { de: 'Kein Zugriff', en: 'No access' },
  askAdministrator: {
    de: 'Die Administration Ihres Betriebs kann das ändern.',
    en: 'The administrator of your business can change that.',
  },
  crashed: { de: 'Die Seite lässt sich nicht anzeigen', en: 'The page cannot be shown' },
  workIsSafe: { de: 'Was Sie gespeichert haben, bleibt erhalten.', en: 'What you have saved is kept.' },
  reload: { de: 'Neu laden', en: 'Reload' },
} satisfies Record<string, Phrase>;

function HomeButton(): JSX.Element {
  return <LinkButton href="/">{t(phrases.home)}</LinkButton>;
}

/** Also the page for an id that the store does not know. */
export function NotFound(): JSX.Element {
  return (
    <Page title={t(phrases.notFound)} width="narrow">
      <Card>
        <EmptyState icon={Compass} title={t(phrases.nothingHere)} action={<HomeButton />}>
          {t(phrases.checkLink)}
        </EmptyState>
      </Card>
    </Page>
  );
}

export function Refused(props: { refusal: Refusal }): JSX.Element {
  return (
    <Page title={t(phrases.refused)} width="narrow">
      <Card>
        <EmptyState icon={Lock} title={t(props.refusal.phrase)} action={<HomeButton />}>
          {t(phrases.askAdministrator)}
        </EmptyState>
      </Card>
    </Page>
  );
}

export function Crashed(props: { failure: unknown }): JSX.Element {
  return (
    <Page title={t(phrases.crashed)} width="narrow">
      <Card>
        <EmptyState
          icon={Wrench}
          title={t(phrases.workIsSafe)}
          action={<Button onClick={() => location.reload()}>{t(phrases.reload)}</Button>}
        >
          {explain(props.failure)}
        </EmptyState>
      </Card>
    </Page>
  );
}
