import * as v from 'valibot';
import { defineTable } from '../../define-table';
import { DatevSettings } from '../../invoices/datev-rows';
import { Count, Day, Id, Instant, recordFields } from '../../values';
import { byItself } from '../records';

export const DatevExport = v.object({
  ...recordFields,
  createdAt: Instant,
  createdBy: Id,
  firstDay: Day,
  lastDay: Day,
  documentCount: Count,
  /** As they were, so that the file can be had again. */
  settings: DatevSettings,
});
export type DatevExport = v.InferOutput<typeof DatevExport>;

export const datevTables = {
  datevExports: defineTable({ record: DatevExport, indexes: [], sharing: byItself }),
};
