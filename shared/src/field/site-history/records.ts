import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, Instant, MaybeText, recordFields, Text } from '../../base/values';

export const siteEventKinds = ['visit', 'report', 'photo', 'material'] as const;

/**
 * A line of a site's history. Lines are synced with their site, so the next technician learns what was done there
 * without getting the orders of others.
 */
export const SiteEvent = v.object({
  ...recordFields,
  siteId: Id,
  // Absent for a user who may not see every order.
  workOrderId: v.optional(Id),
  kind: v.picklist(siteEventKinds),
  at: Instant,
  userId: Id,
  title: Text,
  text: MaybeText,
  /** The upload of a photo. */
  clientId: v.nullable(Id),
  /** What a visit was about. */
  equipmentIds: v.array(Id),
});
export type SiteEvent = v.InferOutput<typeof SiteEvent>;

export const siteHistoryTables = {
  siteEvents: defineTable({
    label: { de: 'Eintrag im Objektverlauf', en: 'Entry in a site’s history' },
    record: SiteEvent,
    indexes: ['siteId', 'workOrderId'],
    // The office has the orders themselves, and reads a whole history online.
    sharing: { root: (event) => event.siteId, wholeWith: [], secrets: { workOrderId: 'orders.readAll' } },
    audited: false,
    fieldLabels: {
      kind: {
        values: {
          visit: { de: 'Besuch', en: 'Visit' },
          report: { de: 'Bericht', en: 'Report' },
          photo: { de: 'Foto', en: 'Photo' },
          material: { de: 'Material', en: 'Material' },
        },
      },
      equipmentIds: { de: 'Anlagen', en: 'Equipment' },
    },
    references: {
      workOrderId: 'workOrders',
      siteId: 'sites',
      userId: 'users',
      clientId: 'uploads',
      equipmentIds: 'equipment',
    },
    personal: { files: ['clientId'] },
  }),
};
