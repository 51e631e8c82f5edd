import type { Phrase } from '@kladde/sync-protocol/phrase';

export const howToInstall: Phrase = {
  de: 'Wählen Sie in Chrome im Menü „App installieren“, auf dem iPad in Safari „Teilen“ und „Zum Home-Bildschirm“.',
  en: 'In Chrome’s menu choose “Install app”. On an iPad, choose “Share” and “Add to Home Screen” in Safari.',
};

export const onlyWhileOpen: Phrase = {
  de: 'Dieses Gerät sendet nur, solange Kladde offen ist. Öffnen Sie es wieder, sobald Sie Netz haben.',
  en: 'This device sends only while Kladde is open. Open it again once you have a signal.',
};
