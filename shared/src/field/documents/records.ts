import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, Instant, MaybeText, recordFields, Text } from '../../base/values';

/** What a document belongs to. Exactly one is set. */
export const documentOwner = { siteId: v.nullable(Id), workOrderId: v.nullable(Id) };

/** A plan, a manual or any other file that is kept with a site or an order. */
export const Document = v.object({
  ...recordFields,
  ...documentOwner,
  title: Text,
  clientId: Id,
  /** The name for a download, which does not change with the title. */
  fileName: MaybeText,
  createdBy: Id,
  createdAt: Instant,
});
export type Document = v.InferOutput<typeof Document>;

export function rootOfDocument({ siteId, workOrderId }: Pick<Document, 'siteId' | 'workOrderId'>): string {
  const root = workOrderId ?? siteId;
  if (root === null) throw new Error('A document belongs to a site or to an order.');
  return root;
}

export const documentTables = {
  documents: defineTable({
    label: { de: 'Dokument', en: 'Document' },
    record: Document,
    indexes: ['siteId', 'workOrderId'],
    sharing: { root: rootOfDocument, wholeWith: ['orders.readAll'] },
    naming: { fields: ['title'] },
    references: { workOrderId: 'workOrders', siteId: 'sites', clientId: 'uploads', createdBy: 'users' },
    personal: { under: 'siteId', files: ['clientId'], countedAs: 'documents' },
  }),
};
