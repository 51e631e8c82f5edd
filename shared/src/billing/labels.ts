import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { BillingKind, BillingStatus } from './records';

export const billingKindLabels: Record<BillingKind, Phrase> = {
  instalment: { de: 'Abschlag', en: 'Instalment' },
  final: { de: 'Schlussabrechnung', en: 'Final billing' },
  supplementary: { de: 'Nachberechnung', en: 'Supplementary billing' },
  direct: { de: 'Rechnung ohne Auftrag', en: 'Invoice with no order' },
};

export const billingStatusLabels: Record<BillingStatus, Phrase> = {
  open: { de: 'Offen', en: 'Open' },
  billed: { de: 'Abgerechnet', en: 'Billed' },
  cancelled: { de: 'Storniert', en: 'Cancelled' },
};
