import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Cents, Count, Day, Id, Instant, recordFields, Text } from '../../base/values';
import { amountLabels, datevLabels } from '../labels';
import { byInvoice, byItself } from '../records';
import { DatevRow, DatevSettings } from './rows';

export const DatevExport = v.object({
  ...recordFields,
  createdAt: Instant,
  createdBy: Id,
  firstDay: Day,
  lastDay: Day,
  documentCount: Count,
  /** Payments on instalments. Null for an export of release 0.1.0, which took none and kept no rows. */
  paymentCount: v.nullable(Count),
  /** As they were, so that the file can be had again. */
  settings: DatevSettings,
});
export type DatevExport = v.InferOutput<typeof DatevExport>;

/** An entry is what is booked as one: a document, or the money of one day on one instalment. */
export const entryFields = {
  /** For a document, its id. */
  id: Id,
  kind: v.picklist(['document', 'payment']),
  invoiceId: Id,
  /** For a payment, the document whose number the instalment had on that day. */
  documentId: Id,
  day: Day,
  /** Negative where money is taken back, and 0 for a document. */
  paidCents: Cents,
};
const Entry = v.object(entryFields);
export type Entry = v.InferOutput<typeof Entry>;

/** An entry as it was exported. A booking never changes, and stays on the server. */
const DatevBooking = v.object({
  ...recordFields,
  ...entryFields,
  datevExportId: Id,
  /** The entry's place in the file. */
  ordinal: Count,
  rows: v.array(DatevRow),
});
export type DatevBooking = v.InferOutput<typeof DatevBooking>;

/** An entry that is left to be booked by hand, and so waits for no export. */
export const DatevManualEntry = v.object({ ...recordFields, ...entryFields });
export type DatevManualEntry = v.InferOutput<typeof DatevManualEntry>;

/** The debtor account to which the invoice of the same id was exported. */
const DatevDebtor = v.object({ ...recordFields, debtorNumber: Text });

export const datevTables = {
  datevExports: defineTable({
    label: { de: 'DATEV-Export', en: 'DATEV export' },
    record: DatevExport,
    indexes: [],
    sharing: { ...byItself, revision: 1 },
    fieldLabels: {
      documentCount: { de: 'Anzahl der Belege', en: 'Number of documents' },
      paymentCount: { de: 'Anzahl der Zahlungen', en: 'Number of payments' },
      settings: { de: 'Einstellungen', en: 'Settings', fields: datevLabels },
    },
    references: { createdBy: 'users' },
  }),
  datevBookings: defineTable({
    label: { de: 'Exportierte Buchung', en: 'Exported booking' },
    record: DatevBooking,
    indexes: ['datevExportId', 'kind'],
    audited: false,
    references: { invoiceId: 'invoices', documentId: null, datevExportId: 'datevExports' },
  }),
  datevManualEntries: defineTable({
    label: { de: 'Buchung von Hand', en: 'Booking by hand' },
    record: DatevManualEntry,
    indexes: ['invoiceId'],
    sharing: byInvoice,
    fieldLabels: {
      ...amountLabels,
      kind: { values: { document: amountLabels.documentId, payment: { de: 'Zahlung', en: 'Payment' } } },
    },
    references: { invoiceId: 'invoices', documentId: null },
  }),
  datevDebtors: defineTable({
    label: { de: 'Debitorenkonto', en: 'Debtor account' },
    record: DatevDebtor,
    indexes: [],
    audited: false,
  }),
};
