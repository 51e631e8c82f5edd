import type { Phrase } from '@kladde/sync-protocol/phrase';

export const materialWords = {
  material: { de: 'Material', en: 'Material' },
  additional: { de: 'Zusätzliches Material', en: 'Additional material' },
  reason: { de: 'Grund', en: 'Reason' },
  unit: { de: 'Einheit', en: 'Unit' },
  usedOf: { de: '{used} von {planned} verbraucht', en: '{used} of {planned} used' },
} satisfies Record<string, Phrase>;
