import type { Phrase } from '@kladde/sync-protocol/phrase';

export const fieldWords = {
  today: { de: 'Heute', en: 'Today' },
  week: { de: 'Woche', en: 'Week' },
  reports: { de: 'Berichte', en: 'Reports' },
  directory: { de: 'Verzeichnis', en: 'Directory' },
  unsent: { de: 'Noch zu senden', en: 'To be sent' },
} satisfies Record<string, Phrase>;
