import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createSignal, type JSX, Show } from 'solid-js';
import { type Plural, plural, t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Button, LinkButton } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Banner } from '../../../ui/feedback/banner';
import { attempt } from '../../../ui/feedback/toast';
import { installOffer, setInstallOffer } from './install-offer';
import { howToInstall } from './phrases';

const POSTPONED_KEY = 'kladde.installPostponedAt';
const POSTPONE_MS = 24 * 3_600_000;

const phrases = {
  title: { de: 'Installieren Sie Kladde, bevor Sie loslegen', en: 'Install Kladde before you start' },
  why: {
    de: 'In einem Tab darf der Browser Arbeit löschen, die noch nicht gesendet ist.',
    en: 'In a tab, the browser may delete work that has not been sent yet.',
  },
  install: { de: 'Installieren', en: 'Install' },
  later: { de: 'Später', en: 'Later' },
  stepsTitle: { de: 'Kladde installieren', en: 'Install Kladde' },
  nothingWaits: {
    de: 'In diesem Tab wartet nichts. Sie können jetzt umziehen.',
    en: 'Nothing is waiting in this tab, so you can move now.',
  },
  signIn: {
    de: 'Öffnen Sie Kladde über das neue Symbol, und melden Sie sich dort einmal mit Netz an.',
    en: 'Open Kladde from its new icon, and sign in there once, with a network.',
  },
  closeTab: {
    de: 'Schließen Sie diesen Tab, und arbeiten Sie nur noch in der App.',
    en: 'Close this tab, and work only in the app from then on.',
  },
  sendFirst: { de: 'Erst senden, dann installieren', en: 'Send first, then install' },
  stay: {
    de: 'Die installierte App übernimmt das nicht immer, und der Browser darf es löschen. Bleiben Sie mit Netz hier, bis oben „Alles gespeichert“ steht.',
    en: 'The installed app may not take that along, and the browser may delete it. Stay here with a network until the header reads “All saved”.',
  },
  others: {
    de: 'Die installierte App übernimmt das nicht immer. Bleiben Sie mit Netz hier, bis dieser Hinweis verschwindet. Wer abgemeldet ist, muss sich dafür hier noch einmal anmelden.',
    en: 'The installed app may not take that along. Stay here with a network until this notice goes away. Whoever is signed out has to sign in here once more for that.',
  },
  show: { de: 'Anzeigen', en: 'Show' },
} satisfies Record<string, Phrase>;

const onlyHere: Plural = {
  one: { de: '1 Änderung liegt nur in diesem Tab.', en: '1 change is only in this tab.' },
  other: { de: '{count} Änderungen liegen nur in diesem Tab.', en: '{count} changes are only in this tab.' },
};

const ofOthers: Plural = {
  one: {
    de: '1 Änderung einer anderen Person liegt nur in diesem Tab.',
    en: '1 change by somebody else is only in this tab.',
  },
  other: {
    de: '{count} Änderungen anderer Personen liegen nur in diesem Tab.',
    en: '{count} changes by other people are only in this tab.',
  },
};

export function OthersFirstBanner(props: { count: number }): JSX.Element {
  return (
    <Banner tone="warning" title={t(phrases.sendFirst)}>
      {plural(ofOthers, props.count)} {t(phrases.others)}
    </Banner>
  );
}

export function SendFirstBanner(): JSX.Element {
  const store = useStore();
  return (
    <Banner
      tone="warning"
      title={t(phrases.sendFirst)}
      actions={
        <LinkButton size="small" href="/sync">
          {t(phrases.show)}
        </LinkButton>
      }
    >
      {plural(onlyHere, store.unsentCount())} {t(phrases.stay)}
    </Banner>
  );
}

export function InstallBanner(): JSX.Element {
  const postponedAt = Number(localStorage.getItem(POSTPONED_KEY));
  const [isPostponed, setPostponed] = createSignal(Math.abs(Date.now() - postponedAt) < POSTPONE_MS);
  const [showsSteps, setShowsSteps] = createSignal(false);

  function postpone(): void {
    setPostponed(true);
    localStorage.setItem(POSTPONED_KEY, String(Date.now()));
  }

  async function install(): Promise<void> {
    const offer = installOffer();
    setInstallOffer(undefined);
    if (offer) await offer.prompt();
    else setShowsSteps(true);
  }

  return (
    <Show when={!isPostponed()}>
      <Banner
        title={t(phrases.title)}
        actions={
          <>
            <Button size="small" variant="ghost" onClick={() => attempt(async () => postpone())}>
              {t(phrases.later)}
            </Button>
            <Button size="small" onClick={() => attempt(install)}>
              {t(phrases.install)}
            </Button>
          </>
        }
      >
        {t(phrases.why)}
      </Banner>
      <Dialog
        open={showsSteps()}
        title={t(phrases.stepsTitle)}
        description={t(phrases.nothingWaits)}
        onClose={() => setShowsSteps(false)}
      >
        <ol class="numbered-steps">
          <li>{t(howToInstall)}</li>
          <li>{t(phrases.signIn)}</li>
          <li>{t(phrases.closeTab)}</li>
        </ol>
      </Dialog>
    </Show>
  );
}
