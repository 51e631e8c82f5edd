import type { Reader } from '../../base/define-operation';
import { byOrdinal } from '../../base/ordering';
import { contentsUpTo, isLegacyExport } from './books';
import { sharedDebtor } from './debtors';
import { type DatevFile, datevFile } from './file';
import { documentPostings } from './postings';
import type { DatevExport } from './records';
import { type DatevRow, documentRows } from './rows';

/** Release 0.1.0 kept no rows. It booked instalments in full, to the frozen debtor, and gave no service date. */
async function legacyRows(tx: Reader, { id, settings }: DatevExport): Promise<DatevRow[]> {
  const documents = (await tx.invoiceDocuments.list('datevExportId', id)).sort(
    (a, b) =>
      a.issuedOn.localeCompare(b.issuedOn) || a.ordinal - b.ordinal || a.number.localeCompare(b.number),
  );
  const ledger = { ...settings, serviceDates: false };
  const rows: DatevRow[] = [];
  for (const document of documents) {
    const ofInvoice = await tx.invoiceDocuments.list('invoiceId', document.invoiceId);
    const history = await contentsUpTo(
      ofInvoice.sort(byOrdinal),
      document.id,
      async (documentId) => (await tx.invoiceOriginals.require(documentId)).content,
    );
    const content = history.at(-1);
    if (!content) throw new Error('A document is the last of its own history.');
    const debtor = content.buyer.debtorNumber ?? sharedDebtor(ledger);
    const postings = documentPostings(history, () => true).map((posting) => ({ ...posting, debtor }));
    rows.push(...documentRows(postings, content, ledger));
  }
  return rows;
}

/** The rows of an export's file, which are the same whatever has happened since. */
export async function exportedRows(tx: Reader, datevExportId: string): Promise<DatevRow[]> {
  const batch = await tx.datevExports.require(datevExportId);
  if (isLegacyExport(batch)) return legacyRows(tx, batch);
  const bookings = await tx.datevBookings.list('datevExportId', datevExportId);
  return bookings.sort(byOrdinal).flatMap(({ rows }) => rows);
}

export async function exportedFile(tx: Reader, datevExportId: string): Promise<DatevFile> {
  const { settings, createdAt } = await tx.datevExports.require(datevExportId);
  return datevFile(await exportedRows(tx, datevExportId), settings, createdAt);
}
