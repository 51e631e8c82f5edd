import type { Phrase } from '@kladde/sync-protocol/phrase';

export const catalogueWords = {
  catalogue: { de: 'Katalog', en: 'Catalogue' },
  suppliers: { de: 'Großhändler', en: 'Wholesalers' },
  importDatanorm: { de: 'DATANORM importieren', en: 'Import DATANORM' },
  inactive: { de: 'Inaktiv', en: 'Inactive' },
  purchase: { de: 'EK', en: 'Cost' },
  onRequest: { de: 'Preis auf Anfrage', en: 'Price on request' },
  noMatches: { de: 'Keine Treffer', en: 'No matches' },
  more: { de: 'Tippen Sie weiter, um mehr zu finden.', en: 'Keep typing to find more.' },
} satisfies Record<string, Phrase>;
