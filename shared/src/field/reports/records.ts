import type { FieldLabels } from '@kladde/sync-protocol/labels';
import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Count, Day, Id, Instant, MaybeText, recordFields } from '../../base/values';
import { priceLabels } from '../../catalogue/records';
import { Mailings, mailingLabels } from '../../company/mail/mailings';
import { companyLabels } from '../../company/settings/records';
import { factReferences } from '../../orders/facts/records';
import { checklistLabels, namedPlaceLabels } from '../../orders/labels';
import { withItsOrder } from '../../orders/order-part';
import { fieldworkTables } from '../records';
import { timeLabels } from '../time/labels';
import { reportKindLabels, reportWords, unsignedLabels } from './phrases';
import { ReportKind, Snapshot } from './snapshot-schema';

export const unsignedKinds = ['absent', 'refused'] as const;
export type UnsignedKind = (typeof unsignedKinds)[number];

export const Report = v.object({
  ...recordFields,
  workOrderId: Id,
  kind: ReportKind,
  date: Day,
  summary: MaybeText,
  status: v.picklist(['draft', 'approved']),
  /** From 1. An approved report never changes, so a second signature makes a new report. */
  revision: Count,
  /** The first revision. */
  revisionOfId: v.nullable(Id),
  authorId: Id,
  recordedAt: Instant,
  approvedAt: v.nullable(Instant),
  signerName: MaybeText,
  signatureClientId: v.nullable(Id),
  /** Why the report was closed with no signature. */
  unsignedKind: v.nullable(v.picklist(unsignedKinds)),
  unsignedReason: MaybeText,
  /** What the customer saw. Null for a draft, which follows the recorded work. */
  snapshot: v.nullable(Snapshot),
  /** The upload that holds the PDF for good, once every file of the snapshot has arrived. */
  pdfClientId: v.nullable(Id),
  /** Until then, the PDF waits for a photo that the snapshot shows and the order does not have. */
  photosAwaitedUntil: v.nullable(Instant),
  /** What somebody wrote into the draft while it was being signed with another text. */
  displacedSummary: MaybeText,
  /** The last e-mail. The audit log has the earlier ones. */
  sentAt: v.nullable(Instant),
  sentTo: MaybeText,
  mailings: Mailings,
  late: v.boolean(),
});
export type Report = v.InferOutput<typeof Report>;

const snapshotLabels = {
  ...namedPlaceLabels,
  ...priceLabels,
  timeZone: { de: 'Zeitzone', en: 'Time zone' },
  company: { de: 'Betrieb', en: 'Company', fields: { ...companyLabels, logo: { de: 'Logo', en: 'Logo' } } },
  order: {
    de: 'Auftrag',
    en: 'Order',
    fields: { reference: { de: 'Bestellnummer des Kunden', en: "Customer's reference" } },
  },
  people: { de: 'Personen', en: 'People' },
  timeEntries: { de: 'Zeiten', en: 'Times', fields: timeLabels },
  person: { de: 'Person', en: 'Person' },
  materials: { de: 'Material', en: 'Material' },
  deviations: {
    de: 'Abweichungen',
    en: 'Deviations',
    fields: { planned: { de: 'Geplant', en: 'Planned' }, used: { de: 'Verbraucht', en: 'Used' } },
  },
  checklist: { de: 'Checkliste', en: 'Checklist', fields: checklistLabels },
  photos: { ...reportWords.photos, fields: fieldworkTables.photos.fieldLabels },
} satisfies FieldLabels;

export const reportTables = {
  reports: defineTable({
    label: { de: 'Bericht', en: 'Report' },
    record: Report,
    indexes: ['workOrderId'],
    sharing: { ...withItsOrder, revision: 1 },
    naming: { after: 'workOrderId' },
    pictures: ['signatureClientId'],
    fieldLabels: {
      ...mailingLabels,
      kind: { values: reportKindLabels },
      summary: { de: 'Zusammenfassung', en: 'Summary' },
      status: { values: { draft: reportWords.draft, approved: { de: 'Abgeschlossen', en: 'Closed' } } },
      revision: { de: 'Fassung', en: 'Revision' },
      revisionOfId: { de: 'Neue Fassung von', en: 'Revision of' },
      approvedAt: { de: 'Abgeschlossen am', en: 'Closed' },
      signerName: { de: 'Unterschrieben von', en: 'Signed by' },
      unsignedKind: { ...reportWords.unsigned, values: unsignedLabels },
      unsignedReason: { de: 'Grund für die fehlende Unterschrift', en: 'Why it is not signed' },
      snapshot: { de: 'Bericht', en: 'Report', fields: snapshotLabels },
      photosAwaitedUntil: { de: 'Wartet auf Fotos bis', en: 'Waits for photos until' },
      displacedSummary: { de: 'Anderer Text im Entwurf', en: 'Other text in the draft' },
    },
    references: {
      ...factReferences,
      revisionOfId: 'reports',
      signatureClientId: 'uploads',
      pdfClientId: 'uploads',
      snapshot: null,
      mailings: null,
    },
    personal: { blank: () => ({ sentTo: null, mailings: null, displacedSummary: null }) },
  }),
};
