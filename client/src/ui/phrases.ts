import type { Phrase } from '@kladde/sync-protocol/phrase';

/** The words on the buttons of every area. */
export const words = {
  cancel: { de: 'Abbrechen', en: 'Cancel' },
  close: { de: 'Schließen', en: 'Close' },
  discard: { de: 'Verwerfen', en: 'Discard' },
  download: { de: 'Herunterladen', en: 'Download' },
  edit: { de: 'Bearbeiten', en: 'Edit' },
  remove: { de: 'Entfernen', en: 'Remove' },
  rename: { de: 'Umbenennen', en: 'Rename' },
  retry: { de: 'Noch einmal versuchen', en: 'Try again' },
  save: { de: 'Speichern', en: 'Save' },
  undo: { de: 'Rückgängig', en: 'Undo' },
} satisfies Record<string, Phrase>;
