import type { Pause } from '@kladde/sync-protocol/device/transport';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useLocation } from '@solidjs/router';
import { type JSX, Match, Switch } from 'solid-js';
import { t } from '../../../base/language/locale';
import { Button, LinkButton } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { attempt } from '../../../ui/feedback/toast';
import { loginAddress } from '../../sign-in/return-address';
import { applyUpdate } from '../../updates/updates';

const phrases = {
  signIn: { de: 'Anmelden', en: 'Sign in' },
  update: { de: 'Aktualisieren', en: 'Update' },
} satisfies Record<string, Phrase>;

const pauses: Record<Pause, { title: Phrase; text: Phrase; remedy?: 'signIn' | 'update' }> = {
  signIn: {
    title: { de: 'Bitte melden Sie sich erneut an', en: 'Please sign in again' },
    text: {
      de: 'Sie können weiterarbeiten. Alles bleibt auf diesem Gerät und wird nach der Anmeldung gesendet.',
      en: 'You can keep working. Everything stays on this device, and is sent once you have signed in.',
    },
    remedy: 'signIn',
  },
  otherUser: {
    title: {
      de: 'In diesem Browser ist jemand anderes angemeldet',
      en: 'Someone else is signed in on this browser',
    },
    text: {
      de: 'Ihre Arbeit wird erst gesendet, wenn Sie sich wieder selbst anmelden.',
      en: 'Your work will not be sent until you sign in as yourself again.',
    },
    remedy: 'signIn',
  },
  revoked: {
    title: { de: 'Dieses Gerät wurde gesperrt', en: 'This device has been locked out' },
    text: {
      de: 'Die Daten des Betriebs wurden entfernt. Was Sie noch nicht gesendet haben, bleibt erhalten, bis Sie sich wieder anmelden.',
      en: 'The data of the business has been removed. What you have not sent yet is kept until you sign in again.',
    },
    remedy: 'signIn',
  },
  forbidden: {
    title: { de: 'Der Server nimmt von Ihnen gerade nichts an', en: 'The server is not accepting your work' },
    text: {
      de: 'Ihre Arbeit bleibt auf diesem Gerät. Bitte wenden Sie sich an die Person, die Kladde in Ihrem Betrieb verwaltet.',
      en: 'Your work stays on this device. Please ask the person who looks after Kladde in your business.',
    },
  },
  unknownHost: {
    title: {
      de: 'Der Server antwortet nicht unter dieser Adresse',
      en: 'The server does not answer at this address',
    },
    text: {
      de: 'Ihre Arbeit bleibt auf diesem Gerät. Sie wird gesendet, sobald am Server „{host}“ in ALLOWED_HOSTS steht. Bitte sagen Sie das der Person, die Kladde betreibt.',
      en: 'Your work stays on this device. It is sent once “{host}” is listed in ALLOWED_HOSTS on the server. Please tell the person who runs Kladde.',
    },
  },
  outdated: {
    title: { de: 'Kladde muss aktualisiert werden', en: 'Kladde needs an update' },
    text: {
      de: 'Ihre Arbeit bleibt erhalten und wird danach gesendet.',
      en: 'Your work is kept, and is sent afterwards.',
    },
    remedy: 'update',
  },
};

/** Says why nothing is being sent, and what ends that. */
export function PauseBanner(props: { pause: Pause }): JSX.Element {
  const location = useLocation();
  const actions = (
    <Switch>
      <Match when={pauses[props.pause].remedy === 'signIn'}>
        <LinkButton size="small" href={loginAddress(location)}>
          {t(phrases.signIn)}
        </LinkButton>
      </Match>
      <Match when={pauses[props.pause].remedy === 'update'}>
        <Button size="small" onClick={() => attempt(applyUpdate)}>
          {t(phrases.update)}
        </Button>
      </Match>
    </Switch>
  );
  return (
    <Banner tone="warning" title={t(pauses[props.pause].title)} actions={actions}>
      {t(pauses[props.pause].text, { host: window.location.hostname })}
    </Banner>
  );
}
