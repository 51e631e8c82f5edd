import type { Phrase } from '@kladde/sync-protocol/phrase';

export const libraryWords = {
  title: { de: 'Sicherheitsrichtlinien', en: 'Security policies' },
  setup: { de: 'Angaben', en: 'Settings' },
  edited: { de: 'Angepasst', en: 'Edited' },
  preview: { de: 'Vorschau', en: 'Preview' },
  unsaved: { de: 'Noch nicht gespeichert', en: 'Not saved yet' },
  saved: { de: 'Gespeichert.', en: 'Saved.' },
  language: { de: 'Sprache der Texte', en: 'Language of the texts' },
  startsDraft: {
    de: 'Eine Änderung beginnt einen neuen Entwurf. Freigegebene Versionen bleiben, wie sie sind.',
    en: 'A change starts a new draft. Approved versions stay as they are.',
  },
  nothingFound: { de: 'Nichts gefunden', en: 'Nothing found' },
  widenSearch: {
    de: 'Versuchen Sie ein anderes Wort oder einen anderen Filter.',
    en: 'Try another word or filter.',
  },
} satisfies Record<string, Phrase>;
