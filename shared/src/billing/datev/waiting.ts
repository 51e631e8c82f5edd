import { deriveId } from '@kladde/sync-protocol/ids';
import { groupedBy } from '@kladde/sync-protocol/maps';
import type { Reader } from '../../base/define-operation';
import { sum } from '../../orders/positions/totals';
import type { Allocation, InvoiceDocument } from '../records';
import { type Books, byInvoiceId } from './books';
import type { Entry } from './records';

type Money = Pick<Entry, 'day' | 'paidCents'>;

/** Money counts from the day of its payment, or of its move, until its instalment is cancelled. */
function moneyOf(allocation: Allocation, cancelledOn: string | undefined): Money[] {
  const { moved, createdOn, paidOn, amountCents } = allocation;
  const day = moved ? createdOn : paidOn;
  if (!cancelledOn) return [{ day, paidCents: amountCents }];
  if (day >= cancelledOn) return [];
  return [
    { day, paidCents: amountCents },
    { day: cancelledOn, paidCents: 0 - amountCents },
  ];
}

/** For each day, the difference between the money on an instalment and what has been booked of it. */
function waitingPayments(books: Books, first: InvoiceDocument, allocations: readonly Allocation[]): Entry[] {
  const { invoiceId } = first;
  const documents = books.documents.get(invoiceId) ?? [];
  const cancelledOn = documents.find(({ kind }) => kind === 'cancellation')?.issuedOn;
  const exported = books.exportedPayments.get(invoiceId) ?? [];
  const manual = (books.manual.get(invoiceId) ?? []).filter(({ kind }) => kind === 'payment');
  const money = [
    ...allocations.flatMap((allocation) => moneyOf(allocation, cancelledOn)),
    ...[...exported, ...manual].map(({ day, paidCents }) => ({ day, paidCents: 0 - paidCents })),
  ];
  return [...groupedBy(money, ({ day }) => day)].flatMap(([day, ofDay]): Entry[] => {
    const paidCents = sum(ofDay.map((each) => each.paidCents));
    if (paidCents === 0) return [];
    const counts = [exported, manual].map((done) => done.filter((each) => each.day === day).length);
    const named = documents.findLast(({ kind, issuedOn }) => kind === 'correction' && issuedOn <= day);
    const id = deriveId('datevPayment', invoiceId, day, ...counts);
    return [{ id, kind: 'payment', invoiceId, documentId: (named ?? first).id, day, paidCents }];
  });
}

function waitingDocuments(books: Books, documents: readonly InvoiceDocument[]): Entry[] {
  return documents
    .filter(({ datevExportId }) => datevExportId === null)
    .filter(({ id, invoiceId }) => !books.manual.get(invoiceId)?.some((entry) => entry.id === id))
    .map(({ id, invoiceId, issuedOn: day }) => {
      return { id, kind: 'document', invoiceId, documentId: id, day, paidCents: 0 };
    });
}

export function documentOf({ documents }: Books, { invoiceId, documentId }: Entry): InvoiceDocument {
  const document = documents.get(invoiceId)?.find(({ id }) => id === documentId);
  if (!document) throw new Error('An entry names a document of its invoice.');
  return document;
}

/** The order of the file. */
export function compareEntries(books: Books, a: Entry, b: Entry): number {
  if (a.day !== b.day) return a.day < b.day ? -1 : 1;
  const [first, second] = [documentOf(books, a), documentOf(books, b)];
  return first.ordinal - second.ordinal || first.number.localeCompare(second.number);
}

/** All that is neither exported nor left to be booked by hand. Of an instalment that is its money, not its documents. */
export async function waitingEntries(tx: Reader, books: Books): Promise<Entry[]> {
  const allocations = byInvoiceId(await tx.allocations.all());
  const entries = [...books.documents].flatMap(([invoiceId, documents]) => {
    const [first] = documents;
    return first?.kind === 'instalment' && !books.legacy.has(invoiceId)
      ? waitingPayments(books, first, allocations.get(invoiceId) ?? [])
      : waitingDocuments(books, documents);
  });
  return entries.sort((a, b) => compareEntries(books, a, b));
}
