import * as v from 'valibot';
import { defineTable, withItsOrder } from '../../base/define-table';
import { Count, Day, Id, Instant, MaybeText, recordFields } from '../../base/values';
import { Mailings } from '../../company/mail/mailings';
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
  /** Why it was closed with no signature. */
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

export const reportTables = {
  reports: defineTable({
    record: Report,
    indexes: ['workOrderId'],
    sharing: { ...withItsOrder, revision: 1 },
  }),
};
