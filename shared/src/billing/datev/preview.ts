import * as v from 'valibot';
import type { Reader } from '../../base/define-operation';
import { Day, Id } from '../../base/values';
import { readSettings } from '../settings';
import { type Books, readBooks } from './books';
import { inPeriod, ledgerOf, type Period, type Planned, planExport, postingsOf } from './plan';
import { type Entry, entryFields } from './records';
import { waitingEntries } from './waiting';
import { endOfFinancialYear } from './year';

const PreviewEntry = v.object({
  ...entryFields,
  /** A `manual` entry follows one of its invoice that is booked by hand, and so is left to be booked by hand too. */
  state: v.picklist(['bookable', 'refused', 'manual']),
  /** Why the entry is refused. */
  problem: v.nullable(v.object({ de: v.string(), en: v.string() })),
  /** Whose debtor number is refused. */
  customerId: v.nullable(Id),
});
export type PreviewEntry = v.InferOutput<typeof PreviewEntry>;

export const DatevPreview = v.object({ firstDay: Day, lastDay: Day, entries: v.array(PreviewEntry) });
export type DatevPreview = v.InferOutput<typeof DatevPreview>;

const OfCustomer = v.object({ customerId: Id });

function shown(planned: Planned): PreviewEntry[] {
  if (planned.state === 'empty') return [];
  const refusal = planned.state === 'refused' ? planned.refusal : undefined;
  const customerId = v.is(OfCustomer, refusal?.details) ? refusal.details.customerId : null;
  return [{ ...planned.entry, state: planned.state, problem: refusal?.phrase ?? null, customerId }];
}

async function firstDayToBook(tx: Reader, books: Books, waiting: readonly Entry[]): Promise<string | null> {
  for (const entry of waiting) if ((await postingsOf(tx, books, entry)).length > 0) return entry.day;
  return null;
}

/** What an export of these days would do. They run from the first waiting entry until today, within its financial year. */
export async function previewExport(tx: Reader, period: Period, today: string): Promise<DatevPreview> {
  const settings = await readSettings(tx);
  const books = await readBooks(tx);
  const waiting = await waitingEntries(tx, books);
  const firstDay = period.firstDay ?? (await firstDayToBook(tx, books, waiting)) ?? today;
  const yearEnd = endOfFinancialYear(firstDay, settings.datevFirstMonth);
  const lastDay = period.lastDay ?? (today < yearEnd ? today : yearEnd);
  const entries = inPeriod(waiting, { firstDay, lastDay });
  const planned = await planExport(tx, books, entries, ledgerOf(settings));
  return { firstDay, lastDay, entries: planned.flatMap(shown) };
}
