import { entryOf } from '@kladde/sync-protocol/maps';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../../base/define-operation';
import { sum } from '../../orders/positions/totals';
import type { BillingSettings } from '../records';
import { type Books, contentsUpTo } from './books';
import { debtorOf } from './debtors';
import { documentPostings, type Posting, paymentPostings } from './postings';
import type { Entry } from './records';
import { type DatevRow, type DebtorPosting, documentRows, type Ledger, paymentRows } from './rows';
import { compareEntries, documentOf } from './waiting';

const ENTRIES_PER_READ = 200;

export interface Bookable {
  readonly state: 'bookable';
  readonly rows: DatevRow[];
  /** By invoice. A final invoice also books to the debtors of its instalments. */
  readonly debtors: ReadonlyMap<string, string>;
}

/** What an export does with an entry. One that is `empty` changes no account, such as work under warranty. */
export type Planned = { readonly entry: Entry } & (
  | Bookable
  | { readonly state: 'refused'; readonly refusal: Refusal }
  | { readonly state: 'manual' | 'empty' }
);

export interface Period {
  readonly firstDay?: string | null | undefined;
  readonly lastDay?: string | null | undefined;
}

export function ledgerOf(settings: BillingSettings): Ledger {
  const { datevChart: chart, datevAccountLength: accountLength, datevServiceDates: serviceDates } = settings;
  return { chart, accountLength, serviceDates };
}

export function inPeriod(entries: readonly Entry[], { firstDay, lastDay }: Period): Entry[] {
  return entries.filter(({ day }) => day >= (firstDay ?? day) && day <= (lastDay ?? day));
}

/** The accounts of an entry that was booked by hand are unknown, so its invoice's later entries go by hand too. */
export function follows(books: Books, entry: Entry, manual: Entry): boolean {
  return entry.invoiceId === manual.invoiceId && compareEntries(books, manual, entry) <= 0;
}

/** `planned` are the payments that come before this entry in the same export. */
export async function postingsOf(
  tx: Reader,
  books: Books,
  entry: Entry,
  planned: readonly Entry[] = [],
): Promise<Posting[]> {
  const { invoiceId, documentId } = entry;
  if (entry.kind === 'document') {
    const history = await contentsUpTo(books.documents.get(invoiceId) ?? [], documentId, books.contentOf);
    return documentPostings(history, (number) => books.legacy.has(books.invoiceIds.get(number) ?? ''));
  }
  const booked = [...(books.exportedPayments.get(invoiceId) ?? []), ...planned];
  return paymentPostings((await tx.invoices.require(invoiceId)).vat, documentOf(books, entry).number, {
    bookedCents: sum(booked.filter((each) => each.invoiceId === invoiceId).map((each) => each.paidCents)),
    cents: entry.paidCents,
  });
}

async function book(
  tx: Reader,
  books: Books,
  entry: Entry,
  postings: readonly Posting[],
  ledger: Ledger,
): Promise<Bookable> {
  const debtors = new Map<string, string>();
  const addressed: DebtorPosting[] = [];
  for (const posting of postings) {
    // Release 0.1.0 booked all rows of a document to one debtor, and that is where they are taken back.
    const other = books.legacy.has(entry.invoiceId) ? undefined : books.invoiceIds.get(posting.openItem);
    const invoiceId = other ?? entry.invoiceId;
    const debtor = debtors.get(invoiceId) ?? (await debtorOf(tx, books, invoiceId, ledger));
    debtors.set(invoiceId, debtor);
    addressed.push({ ...posting, debtor });
  }
  const content = await books.contentOf(entry.documentId);
  const rows =
    entry.kind === 'document'
      ? documentRows(addressed, content, ledger)
      : paymentRows(addressed, content, { day: entry.day, cents: entry.paidCents }, ledger);
  return { state: 'bookable', rows, debtors };
}

/** Fetches in four statements what planning would ask for entry by entry. */
async function readAhead(tx: Reader, entries: readonly Entry[]): Promise<void> {
  const invoiceIds = entries.map(({ invoiceId }) => invoiceId);
  await tx.invoiceOriginals.getMany(entries.map(({ documentId }) => documentId));
  await tx.datevDebtors.getMany(invoiceIds);
  await tx.customers.getMany((await tx.invoices.getMany(invoiceIds)).map(({ customerId }) => customerId));
}

/** `exceptIds` names the documents whose entries are to be booked by hand. */
export async function planExport(
  tx: Reader,
  books: Books,
  entries: readonly Entry[],
  ledger: Ledger,
  exceptIds: readonly string[] = [],
): Promise<Planned[]> {
  const manual = new Map<string, Entry[]>(
    [...books.manual].map(([invoiceId, left]) => [invoiceId, [...left]]),
  );
  const payments = new Map<string, Entry[]>();
  const excepted = new Set(exceptIds);

  async function plan(entry: Entry): Promise<Planned> {
    const paid = entryOf(payments, entry.invoiceId, () => []);
    const byHand = entryOf(manual, entry.invoiceId, () => []);
    const postings = await postingsOf(tx, books, entry, paid);
    if (postings.length === 0) return { entry, state: 'empty' };
    if (excepted.has(entry.documentId)) byHand.push(entry);
    if (byHand.some((other) => follows(books, entry, other))) return { entry, state: 'manual' };
    try {
      const bookable = await book(tx, books, entry, postings, ledger);
      if (entry.kind === 'payment') paid.push(entry);
      return { entry, ...bookable };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const details = { ...Object(error.details), documentId: entry.documentId };
      return { entry, state: 'refused', refusal: new Refusal(error.code, error.phrase, details) };
    }
  }

  const planned: Planned[] = [];
  for (const [index, entry] of entries.entries()) {
    if (index % ENTRIES_PER_READ === 0) await readAhead(tx, entries.slice(index, index + ENTRIES_PER_READ));
    planned.push(await plan(entry));
  }
  return planned;
}
