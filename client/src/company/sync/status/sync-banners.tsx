import type { Phrase } from '@kladde/sync-protocol/phrase';
import CloudOff from 'lucide-solid/icons/cloud-off';
import { type JSX, Show } from 'solid-js';
import { locale, t } from '../../../base/language/locale';
import { useStore } from '../../../store/store';
import { Banner } from '../../../ui/feedback/banner';
import { ProgressBar } from '../../../ui/feedback/progress-bar';
import { WaitingForPasswordBanner } from '../../sign-in/pin/password-needed';
import { InsecureBanner } from '../../updates/insecure-banner';
import { isAppMissing } from '../../updates/updates';
import { DeviceAdvice } from '../advice/device-advice';
import { PauseBanner } from './pause-banner';
import { quotaMessage } from './status';

const phrases = {
  loading: { de: 'Ihre Daten werden auf dieses Gerät geladen', en: 'Loading your data onto this device' },
  progress: { de: '{done} von {total}', en: '{done} of {total}' },
  incomplete: {
    de: 'Auf diesem Gerät fehlen noch Daten. Sie werden geladen, sobald es eine Verbindung gibt.',
    en: 'This device does not have all of your data yet. It is loaded as soon as there is a connection.',
  },
  appMissing: {
    de: 'Kladde ist noch nicht ganz auf diesem Gerät',
    en: 'Kladde is not fully on this device yet',
  },
  appMissingText: {
    de: 'Ohne Netz lässt es sich deshalb noch nicht öffnen. Lassen Sie es mit Netz offen, bis dieser Hinweis verschwindet.',
    en: 'So it cannot be opened without a network yet. Leave it open with a network until this notice goes away.',
  },
  quota: {
    de: 'Ein Teil Ihrer Arbeit bleibt vorerst auf diesem Gerät',
    en: 'Some of your work stays on this device for now',
  },
  quotaText: { de: 'Ihre Arbeit wird dann von selbst gesendet.', en: 'Your work is then sent by itself.' },
  failing: { de: 'Dieses Gerät kann gerade nicht speichern', en: 'This device cannot save right now' },
  failingText: {
    de: 'Bitte schaffen Sie Platz oder starten Sie den Browser neu. Löschen Sie nicht die Browserdaten: Dort liegt Ihre ungesendete Arbeit.',
    en: "Please free some space or restart the browser. Do not clear the browser's data: it holds your unsent work.",
  },
  nearlyFull: {
    de: 'Der Speicher dieses Geräts ist fast voll',
    en: 'The storage of this device is nearly full',
  },
  nearlyFullText: {
    de: 'Bitte schaffen Sie Platz, damit Sie weiter Fotos und Arbeit erfassen können.',
    en: 'Please free some space, so that you can keep recording photos and work.',
  },
} satisfies Record<string, Phrase>;

function FirstSync(): JSX.Element {
  const store = useStore();
  const detail = (): string | undefined => {
    const { progress } = store.link();
    if (!progress) return undefined;
    const { done, total } = progress;
    return t(phrases.progress, {
      done: done.toLocaleString(locale()),
      total: total.toLocaleString(locale()),
    });
  };
  return (
    <Show
      when={store.isOnline()}
      fallback={
        <Banner tone="neutral" icon={CloudOff}>
          {t(phrases.incomplete)}
        </Banner>
      }
    >
      <ProgressBar
        label={t(phrases.loading)}
        value={store.link().progress?.done}
        max={store.link().progress?.total}
        detail={detail()}
      />
    </Show>
  );
}

export function SyncBanners(): JSX.Element {
  const store = useStore();
  return (
    <>
      <Show when={store.link().pause}>{(pause) => <PauseBanner pause={pause()} />}</Show>
      <Show when={!store.hasSynced() && !store.link().pause}>
        <FirstSync />
      </Show>
      <Show when={quotaMessage(store.backlog(), store.link())}>
        {(message) => (
          <Banner tone="warning" title={t(phrases.quota)}>
            {message()} {t(phrases.quotaText)}
          </Banner>
        )}
      </Show>
      <WaitingForPasswordBanner />
      <Show when={isAppMissing()}>
        <Banner tone="warning" title={t(phrases.appMissing)}>
          {t(phrases.appMissingText)}
        </Banner>
      </Show>
      <Show when={store.link().storageFault}>
        <Banner tone="danger" title={t(phrases.failing)}>
          {t(phrases.failingText)}
        </Banner>
      </Show>
      <Show when={store.isStorageNearlyFull() && !store.link().storageFault}>
        <Banner tone="warning" title={t(phrases.nearlyFull)}>
          {t(phrases.nearlyFullText)}
        </Banner>
      </Show>
      <InsecureBanner />
      <DeviceAdvice />
    </>
  );
}
