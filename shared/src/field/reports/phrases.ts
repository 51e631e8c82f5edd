import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { UnsignedKind } from './records';
import type { ReportKind } from './snapshot-schema';

export const reportKindLabels: Record<ReportKind, Phrase> = {
  daily: { de: 'Tagesbericht', en: 'Daily report' },
  completion: { de: 'Abschlussbericht', en: 'Completion report' },
};

export const unsignedLabels: Record<UnsignedKind, Phrase> = {
  absent: { de: 'Kunde nicht anwesend', en: 'Customer absent' },
  refused: { de: 'Unterschrift verweigert', en: 'Refused to sign' },
};

export const reportWords = {
  draft: { de: 'Entwurf', en: 'Draft' },
  revision: { de: 'Fassung {revision}', en: 'Revision {revision}' },
  summary: { de: 'Ausgeführte Arbeiten', en: 'Work carried out' },
  photos: { de: 'Fotos', en: 'Photos' },
  noPhoto: { de: 'Foto nicht verfügbar', en: 'Photo not available' },
  signature: { de: 'Unterschrift', en: 'Signature' },
  noSignature: { de: 'Unterschrift nicht darstellbar', en: 'The signature cannot be shown' },
  unsigned: { de: 'Ohne Unterschrift', en: 'Not signed' },
  confirmation: {
    de: 'Ich bestätige, dass die Angaben in diesem Bericht zutreffen.',
    en: 'I confirm that the details in this report are correct.',
  },
} satisfies Record<string, Phrase>;
