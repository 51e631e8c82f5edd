import type { Instalment, InvoiceContent, TaxShare } from '../content/content';
import { originalKindOf } from '../content/follow-ups';
import { grossOf, invoiceTotals, sharesOfGross, type Tax } from '../content/totals';
import type { Side } from './accounts';

/** An amount between a debtor and the account of one VAT case. */
export interface Posting extends Tax {
  readonly side: Side;
  /** The number of the invoice whose open item this belongs to. */
  readonly openItem: string;
  /** Gross. Positive where the debtor owes more. */
  readonly cents: number;
}

/** Whether the instalment of this number is booked in full as it is issued, as release 0.1.0 did it. */
export type IsBookedInFull = (number: string) => boolean;

function postingsOf(shares: readonly TaxShare[], side: Side, openItem: string): Posting[] {
  return shares.map((share) => {
    const { category, percent } = share;
    return { category, percent, side, openItem, cents: grossOf([share]) };
  });
}

function negated(postings: readonly Posting[]): Posting[] {
  return postings.map((posting) => ({ ...posting, cents: 0 - posting.cents }));
}

/** One posting for each open item and account, and none of nothing. */
function netted(postings: readonly Posting[]): Posting[] {
  const sums = new Map<string, Posting>();
  for (const posting of postings) {
    const key = [posting.side, posting.category, posting.percent, posting.openItem].join(' ');
    sums.set(key, { ...posting, cents: posting.cents + (sums.get(key)?.cents ?? 0) });
  }
  return [...sums.values()].filter(({ cents }) => cents !== 0);
}

/** Only money is booked on an instalment, while `received` also holds the cash discount. */
function bookedOn(instalment: Instalment, isInFull: IsBookedInFull): TaxShare[] {
  const { number, billed, received, cashDiscountCents } = instalment;
  return isInFull(number) ? billed : sharesOfGross(billed, grossOf(received) - cashDiscountCents);
}

/** A final invoice takes back what was booked on its instalments, and leaves its own open item at what it claims. */
function claimOf(content: InvoiceContent, openItem: string, isInFull: IsBookedInFull): Posting[] {
  const { vat, received } = invoiceTotals(content);
  return [
    ...postingsOf(vat, originalKindOf(content) === 'instalment' ? 'instalment' : 'revenue', openItem),
    ...negated(postingsOf(received, 'instalment', openItem)),
    ...content.instalments.flatMap((instalment) => [
      ...postingsOf(instalment.received, 'instalment', instalment.number),
      ...negated(postingsOf(bookedOn(instalment, isInFull), 'instalment', instalment.number)),
    ]),
  ];
}

/** Whether the document is a credit note, or the cancellation of one. */
export function isAboutCredit(content: InvoiceContent): boolean {
  return originalKindOf(content) === 'credit';
}

/** What the books hold of an invoice after these of its documents. */
function postingsAfter(history: readonly InvoiceContent[], isInFull: IsBookedInFull): Posting[] {
  const latest = history.findLast((content) => !isAboutCredit(content));
  if (!latest?.number || latest.kind === 'cancellation') return [];
  const { number } = latest;
  const credits = history.filter(isAboutCredit).flatMap((content) => {
    const postings = postingsOf(invoiceTotals(content).vat, 'revenue', number);
    return content.kind === 'credit' ? negated(postings) : postings;
  });
  return [...claimOf(latest, number, isInFull), ...credits];
}

/** What the last of an invoice's documents changes in the books. Earlier exports play no part. */
export function documentPostings(history: readonly InvoiceContent[], isInFull: IsBookedInFull): Posting[] {
  const before = postingsAfter(history.slice(0, -1), isInFull);
  return netted([...negated(before), ...postingsAfter(history, isInFull)]);
}

/** Money on an instalment. The sum so far is split over the rates, not each payment, so no cent is lost. */
export function paymentPostings(
  billed: readonly TaxShare[],
  openItem: string,
  { bookedCents, cents }: { readonly bookedCents: number; readonly cents: number },
): Posting[] {
  const at = (total: number): Posting[] => postingsOf(sharesOfGross(billed, total), 'instalment', openItem);
  return netted([...at(bookedCents + cents), ...negated(at(bookedCents))]);
}
