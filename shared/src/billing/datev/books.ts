import { entryOf, groupedBy } from '@kladde/sync-protocol/maps';
import type { Reader } from '../../base/define-operation';
import { byOrdinal } from '../../base/ordering';
import type { InvoiceContent } from '../content/content';
import type { InvoiceDocument } from '../records';
import type { DatevBooking, DatevExport, DatevManualEntry } from './records';

/** What every export has to know of all invoices, and of the exports before it. */
export interface Books {
  /** By invoice, in the order of issue. A billing sheet is booked from the program that wrote its invoice, and is not here. */
  readonly documents: ReadonlyMap<string, readonly InvoiceDocument[]>;
  /** By each number that an invoice has had. */
  readonly invoiceIds: ReadonlyMap<string, string>;
  /** The invoices that release 0.1.0 has exported, and the instalments that it took back with a final invoice. */
  readonly legacy: ReadonlySet<string>;
  /** Both by invoice. */
  readonly exportedPayments: ReadonlyMap<string, readonly DatevBooking[]>;
  readonly manual: ReadonlyMap<string, readonly DatevManualEntry[]>;
  contentOf(documentId: string): Promise<InvoiceContent>;
}

/** Whether release 0.1.0 made the export. Brought back from the journal by a restore, it lacks the field. */
export function isLegacyExport({ paymentCount }: DatevExport): boolean {
  return typeof paymentCount !== 'number';
}

export function byInvoiceId<Row extends { readonly invoiceId: string }>(
  rows: readonly Row[],
): Map<string, Row[]> {
  return groupedBy(rows, ({ invoiceId }) => invoiceId);
}

export async function readBooks(tx: Reader): Promise<Books> {
  const all = (await tx.invoiceDocuments.all()).sort(byOrdinal);
  const invoiceIds = new Map(all.map(({ number, invoiceId }) => [number, invoiceId]));
  const documents = byInvoiceId(all.filter(({ kind }) => kind !== 'sheet'));
  const contents = new Map<string, Promise<InvoiceContent>>();
  const contentOf = (id: string): Promise<InvoiceContent> =>
    entryOf(contents, id, async () => (await tx.invoiceOriginals.require(id)).content);

  const legacyExports = new Set((await tx.datevExports.all()).filter(isLegacyExport).map(({ id }) => id));
  const legacy = new Set<string>();
  for (const [invoiceId, history] of documents) {
    const exported = history.find(({ datevExportId }) => legacyExports.has(datevExportId ?? ''));
    if (!exported) continue;
    legacy.add(invoiceId);
    if (!history.some(({ kind }) => kind === 'final' || kind === 'collective')) continue;
    for (const { number } of (await contentOf(exported.id)).instalments)
      legacy.add(invoiceIds.get(number) ?? invoiceId);
  }
  return {
    documents,
    invoiceIds,
    legacy,
    exportedPayments: byInvoiceId(await tx.datevBookings.list('kind', 'payment')),
    manual: byInvoiceId(await tx.datevManualEntries.all()),
    contentOf,
  };
}

/** The contents of a document and of those before it, out of all that its invoice has. */
export async function contentsUpTo(
  documents: readonly InvoiceDocument[],
  documentId: string,
  contentOf: Books['contentOf'],
): Promise<InvoiceContent[]> {
  const contents: InvoiceContent[] = [];
  for (const { id } of documents.slice(0, documents.findIndex((each) => each.id === documentId) + 1))
    contents.push(await contentOf(id));
  return contents;
}
