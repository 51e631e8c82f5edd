import type { Phrase } from '@kladde/sync-protocol/phrase';

export const importWords = {
  import: { de: 'Importieren', en: 'Import' },
  preview: { de: 'Vorschau', en: 'Preview' },
  row: { de: 'Zeile {line}', en: 'Row {line}' },
  offline: { de: 'Zum Importieren brauchen Sie eine Verbindung.', en: 'Importing needs a connection.' },
} satisfies Record<string, Phrase>;
