import * as v from 'valibot';
import { defineTable } from '../base/define-table';
import { Count, Id, Instant, MaybeText, recordFields, Sha256, Text } from '../base/values';

export const ImportStatus = v.picklist([
  'queued',
  'processing',
  'review',
  'failed',
  'confirmed',
  'discarded',
]);
export type ImportStatus = v.InferOutput<typeof ImportStatus>;

export const DocumentFormat = v.picklist([
  'orderX',
  'ubl',
  'cii',
  'gaeb',
  'gaeb90',
  'table',
  'pdf',
  'mail',
  'picture',
  'text',
]);
export type DocumentFormat = v.InferOutput<typeof DocumentFormat>;

/** What a list shows of a reading. The reading itself stays on the server. */
export const readingSummary = {
  format: v.nullable(DocumentFormat),
  failure: v.nullable(v.object({ de: v.string(), en: v.string() })),
  customerName: MaybeText,
  title: MaybeText,
  reference: MaybeText,
  positionCount: Count,
  uncertainCount: Count,
};

/** An order document on its way to being an order. */
export const Import = v.object({
  ...recordFields,
  status: ImportStatus,
  /** The upload of the original. */
  clientId: Id,
  fileName: Text,
  sha256: Sha256,
  ...readingSummary,
  workOrderId: v.nullable(Id),
  createdBy: Id,
  createdAt: Instant,
});
export type Import = v.InferOutput<typeof Import>;

export function isWaiting({ status }: Pick<Import, 'status'>): boolean {
  return status === 'queued' || status === 'processing';
}

/** A document that could not be read is confirmed by hand. */
export function needsReview({ status }: Pick<Import, 'status'>): boolean {
  return status === 'review' || status === 'failed';
}

export const importTables = {
  imports: defineTable({
    record: Import,
    indexes: ['workOrderId'],
    sharing: { root: (record) => record.id, wholeWith: ['imports.write'], needs: 'imports.write' },
  }),
};
