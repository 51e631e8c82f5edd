import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { howToInstall } from '../../company/sync/advice/phrases';
import { Dialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';
import { QrCode } from '../../ui/graphics/qr-code';
import { Stack } from '../../ui/layout/layout';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

const phrases = {
  title: { de: 'Kladde aufs Tablet bringen', en: 'Put Kladde on a tablet' },
  code: { de: 'QR-Code mit der Adresse von Kladde', en: 'QR code with the address of Kladde' },
  scan: {
    de: 'Scannen Sie den Code mit der Kamera des Tablets, oder tippen Sie die Adresse in den Browser.',
    en: 'Scan the code with the tablet’s camera, or type the address into its browser.',
  },
  signIn: {
    de: 'Öffnen Sie Kladde über das neue Symbol. Wer das Tablet nutzt, meldet sich dort einmal mit Netz an.',
    en: 'Open Kladde from its new icon. Whoever uses the tablet signs in there once, with a network.',
  },
  https: {
    de: 'Installieren und ohne Netz öffnen lässt sich Kladde nur über HTTPS.',
    en: 'Kladde can be installed, and opened with no network, only over HTTPS.',
  },
  local: { de: 'Diese Adresse gilt nur auf diesem Computer', en: 'This address works only on this computer' },
  plain: { de: 'Diese Adresse hat kein HTTPS', en: 'This address has no HTTPS' },
  remedy: {
    de: 'Geben Sie Kladde eine https-Adresse (Anleitung: docs/installation.md, „HTTPS“), und öffnen Sie diese Seite dann dort.',
    en: 'Give Kladde an https address (see docs/installation.md, “HTTPS”), and then open this page there.',
  },
} satisfies Record<string, Phrase>;

export default function TabletDialog(props: { onClose: () => void }): JSX.Element {
  const { origin, hostname, protocol } = location;
  const obstacle = LOOPBACK.test(hostname) ? phrases.local : protocol !== 'https:' && phrases.plain;
  return (
    <Dialog open title={t(phrases.title)} description={t(phrases.https)} onClose={props.onClose}>
      <Stack>
        <Show when={obstacle} keyed>
          {(title) => (
            <Banner tone="warning" title={t(title)}>
              {t(phrases.remedy)}
            </Banner>
          )}
        </Show>
        <QrCode content={origin} label={t(phrases.code)} />
        <p class="tablet-address">{origin}</p>
        <ol class="numbered-steps">
          <li>{t(phrases.scan)}</li>
          <li>{t(howToInstall)}</li>
          <li>{t(phrases.signIn)}</li>
        </ol>
      </Stack>
    </Dialog>
  );
}
