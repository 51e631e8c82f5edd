import { invoiceKindLabels, taxCategoryLabels } from '@kladde/shared/billing/invoices/phrases';
import { billingKindLabels, billingStatusLabels } from '@kladde/shared/billing/labels';
import { presets, rolePresets } from '@kladde/shared/company/people/role-presets';
import { customerKindLabels } from '@kladde/shared/customers/labels';
import { reportKindLabels, unsignedLabels } from '@kladde/shared/field/reports/phrases';
import { activityLabels, timeKindLabels } from '@kladde/shared/field/time/labels';
import { absenceLabels } from '@kladde/shared/orders/planning/absences';
import { statusLabels } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { deviationLabels } from '../../field/materials/phrases';
import { formatLabels } from '../../imports/phrases';
import { positionKindLabels } from '../../orders/phrases';

type Labels = Readonly<Record<string, Phrase>>;

const kinds: Labels = {
  ...invoiceKindLabels,
  ...billingKindLabels,
  ...absenceLabels,
  ...customerKindLabels,
  ...positionKindLabels,
  ...timeKindLabels,
  ...reportKindLabels,
  customer: { de: 'Kunde', en: 'Customer' },
  order: { de: 'Auftrag', en: 'Order' },
  tick: { de: 'Abhaken', en: 'Tick' },
  value: { de: 'Messwert', en: 'Measured value' },
  photo: { de: 'Foto', en: 'Photo' },
  voice: { de: 'Sprachnotiz', en: 'Voice note' },
  signature: { de: 'Unterschrift', en: 'Signature' },
  document: { de: 'Dokument', en: 'Document' },
  item: { de: 'Position', en: 'Position' },
  discount: { de: 'Nachlass', en: 'Discount' },
  surcharge: { de: 'Zuschlag', en: 'Surcharge' },
};

const statuses: Labels = {
  ...billingStatusLabels,
  ...statusLabels,
  proposed: { de: 'Vorgeschlagen', en: 'Proposed' },
  accepted: { de: 'Angenommen', en: 'Accepted' },
  declined: { de: 'Abgelehnt', en: 'Declined' },
  disabled: { de: 'Ausgeschaltet', en: 'Switched off' },
  pending: { de: 'Ausstehend', en: 'Pending' },
  done: { de: 'Fertig', en: 'Done' },
  failed: { de: 'Fehlgeschlagen', en: 'Failed' },
  present: { de: 'Vorhanden', en: 'Present' },
  sending: { de: 'Unterwegs', en: 'On its way' },
  unknown: { de: 'Unbestätigt', en: 'Unconfirmed' },
  refused: { de: 'Abgewiesen', en: 'Refused' },
  approved: { de: 'Abgeschlossen', en: 'Closed' },
  queued: { de: 'Wartet', en: 'Waiting' },
  processing: { de: 'Wird gelesen', en: 'Being read' },
  review: { de: 'Zu prüfen', en: 'To review' },
  confirmed: { de: 'Übernommen', en: 'Confirmed' },
  discarded: { de: 'Verworfen', en: 'Discarded' },
  issued: { de: 'Ausgestellt', en: 'Issued' },
  Draft: statusLabels.draft,
  'In review': { de: 'In Prüfung', en: 'In review' },
  Approved: { de: 'Freigegeben', en: 'Approved' },
};

const byField: Readonly<Record<string, Labels>> = {
  kind: kinds,
  status: statuses,
  activity: activityLabels,
  direction: deviationLabels,
  unsignedKind: unsignedLabels,
  format: formatLabels,
  taxCategory: taxCategoryLabels,
  category: taxCategoryLabels,
  zeroRateReason: taxCategoryLabels,
  preset: Object.fromEntries(presets.map((preset) => [preset, rolePresets[preset].name])),
  phase: { before: { de: 'Vorher', en: 'Before' }, after: { de: 'Nachher', en: 'After' } },
  origin: {
    position: { de: 'Position', en: 'Position' },
    time: { de: 'Erfasste Zeit', en: 'Recorded time' },
    material: { de: 'Zusätzliches Material', en: 'Additional material' },
    callOut: { de: 'Anfahrt', en: 'Call-out' },
    added: { de: 'Ergänzt', en: 'Added' },
    surcharge: { de: 'Zuschlag', en: 'Surcharge' },
    instalment: billingKindLabels.instalment,
    carried: { de: 'Aus einem Abschlag', en: 'From an instalment' },
    discount: { de: 'Nachlass', en: 'Discount' },
    reduction: { de: 'Minderung', en: 'Reduction' },
    deduction: { de: 'Abzug eines Abschlags', en: 'Deduction of an instalment' },
  },
  billedBy: {
    fixed: { de: 'Wie vereinbart', en: 'As agreed' },
    recorded: { de: 'Nach Aufwand', en: 'As recorded' },
  },
  locale: { de: { de: 'Deutsch', en: 'German' }, en: { de: 'Englisch', en: 'English' } },
  invoiceFormat: {
    zugferd: { de: 'ZUGFeRD', en: 'ZUGFeRD' },
    xrechnung: { de: 'XRechnung', en: 'XRechnung' },
  },
};

/** A field whose value is chosen from a list. */
export function isCoded(field: string): boolean {
  return Object.hasOwn(byField, field);
}

export function codeLabel(field: string, value: unknown): Phrase | undefined {
  const labels = isCoded(field) ? byField[field] : undefined;
  return labels && typeof value === 'string' && Object.hasOwn(labels, value) ? labels[value] : undefined;
}
