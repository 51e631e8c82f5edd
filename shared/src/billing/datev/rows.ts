import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { regionOfWork } from '../../base/identifiers/countries';
import { plainVatId } from '../../base/identifiers/vat-id';
import { Cents, Day } from '../../base/values';
import type { InvoiceContent } from '../content/content';
import { originalKindOf } from '../content/follow-ups';
import { invoiceKindLabels } from '../content/phrases';
import { accountOf, charts, needsVatId } from './accounts';
import { isAboutCredit, type Posting } from './postings';

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** The settings that the tax adviser gives to the business. */
export const DatevSettings = v.object({
  chart: v.picklist(charts),
  consultantNumber: between(1001, 9_999_999),
  clientNumber: between(1, 99_999),
  /** The month in which the financial year begins. */
  firstMonth: v.optional(between(1, 12), 1),
  /** The digits of a ledger account. A debtor's has one more. */
  accountLength: v.optional(between(4, 8), 4),
});
export type DatevSettings = v.InferOutput<typeof DatevSettings>;

/** The settings that decide what a row says. */
export interface Ledger extends Pick<DatevSettings, 'chart' | 'accountLength'> {
  readonly serviceDates: boolean;
}

/** One line of the file. */
export const DatevRow = v.object({
  /** Gross. Positive where the debtor owes more. */
  cents: Cents,
  debtor: v.string(),
  account: v.string(),
  day: Day,
  /** The invoice whose open item this belongs to. */
  openItem: v.string(),
  dueOn: v.nullable(Day),
  text: v.string(),
  /** DATEV takes the service date only along with the day that decides the VAT period. */
  service: v.optional(v.object({ day: Day, taxDay: Day })),
  vatId: v.optional(v.string()),
});
export type DatevRow = v.InferOutput<typeof DatevRow>;

/** A posting with the debtor of its open item. */
export type DebtorPosting = Posting & { readonly debtor: string };

const noAccount = {
  de: 'Für den Steuersatz {percent} % der Rechnung {number} gibt es kein DATEV-Konto. Bitte lassen Sie diese Rechnung von Hand buchen.',
  en: 'There is no DATEV account for the rate of {percent}% on invoice {number}. Please have this invoice booked by hand.',
};

function rowOf(
  posting: DebtorPosting,
  { orders, buyer }: InvoiceContent,
  { chart, accountLength }: Ledger,
): Pick<DatevRow, 'cents' | 'debtor' | 'account' | 'openItem' | 'vatId'> {
  const { cents, debtor, openItem, percent } = posting;
  const account = accountOf(posting, regionOfWork(orders[0]?.site?.address, buyer.address), chart);
  if (!account) {
    throw new Refusal('blocked', fill(noAccount, { percent, number: openItem }), { reason: 'vat_rate' });
  }
  const vatId = needsVatId(posting) && buyer.vatId ? { vatId: plainVatId(buyer.vatId) } : {};
  return { cents, debtor, account: account.padEnd(accountLength, '0'), openItem, ...vatId };
}

/** VAT arises when the work is done (§ 13 (1) no. 1a UStG), and a credit note changes it when it is issued (§ 17 (1)). */
function serviceOf(content: InvoiceContent): Pick<DatevRow, 'service'> {
  const day = content.servicePeriod?.to;
  if (!day || originalKindOf(content) === 'instalment') return {};
  return { service: { day, taxDay: isAboutCredit(content) ? content.issuedOn : day } };
}

export function documentRows(
  postings: readonly DebtorPosting[],
  content: InvoiceContent,
  ledger: Ledger,
): DatevRow[] {
  const { kind, number, issuedOn, terms, buyer } = content;
  return postings.map((posting) => ({
    ...rowOf(posting, content, ledger),
    day: issuedOn,
    dueOn: posting.openItem === number ? (terms?.dueOn ?? null) : null,
    text: `${invoiceKindLabels[kind].de} ${number} ${buyer.name}`,
    ...(ledger.serviceDates && serviceOf(content)),
  }));
}

/** Money on this instalment. The rows have no service date, since the VAT arises on the day of the payment. */
export function paymentRows(
  postings: readonly DebtorPosting[],
  instalment: InvoiceContent,
  { day, cents }: Pick<DatevRow, 'day' | 'cents'>,
  ledger: Ledger,
): DatevRow[] {
  return postings.map((posting) => ({
    ...rowOf(posting, instalment, ledger),
    day,
    dueOn: null,
    text: `${cents > 0 ? 'Anzahlung' : 'Rücknahme Anzahlung'} ${posting.openItem} ${instalment.buyer.name}`,
  }));
}
