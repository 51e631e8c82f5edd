import { groupedBy } from '@kladde/sync-protocol/maps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import { addDays } from '../../base/language/zoned';
import { byIssue } from '../account/balance';
import { prepaidOf } from '../account/prepaid';
import { type Credit, type Move, movesFor } from '../account/set-off';
import { formatPercent } from '../letter/wording';
import type { BillingRecord, Invoice } from '../records';
import { jobOf } from '../records';
import { discountLines } from '../shares/discounts';
import type { BillingRows } from '../shares/rows';
import { isBilledLine, type Share, type ShareLine } from '../shares/share';
import { shareOf } from '../shares/shares';
import {
  type Buyer,
  type Instalment,
  InvoiceContent,
  type InvoiceContentInput,
  type OriginalKind,
  type PaymentTerms,
} from './content';
import { invoiceTotals, sharesOfGross } from './totals';

const words = {
  noCharge: { de: 'Ohne Berechnung', en: 'No charge' },
  warranty: { de: 'Gewährleistung, ohne Berechnung', en: 'Under warranty, no charge' },
  discount: { de: 'Nachlass', en: 'Discount' },
} satisfies Record<string, Phrase>;

/** One record on an invoice. */
export interface Billable {
  readonly rows: BillingRows;
  readonly record: BillingRecord;
  readonly share: Share;
}
export type Billables = readonly [Billable, ...Billable[]];

type Line = InvoiceContentInput['lines'][number];

export function billableOf(rows: BillingRows, record: BillingRecord): Billable {
  return { rows, record, share: shareOf(rows, record) };
}

/** A recipient who has no customer record gets nothing of the customer's but, if they have none, the address. */
export function buyerOf({ order, customer, payer }: BillingRows): Buyer {
  const recipient = order.invoiceRecipient;
  return {
    name: recipient?.name ?? customer.name,
    kind: payer?.kind ?? 'private',
    careOf: recipient?.careOf ?? null,
    address: recipient?.address ?? (payer ?? customer).address,
    customerNumber: payer?.number ?? null,
    debtorNumber: payer?.debtorNumber ?? null,
    vatId: payer?.vatId ?? null,
    email: payer?.invoiceEmail ?? payer?.email ?? null,
    leitwegId: payer?.leitwegId ?? null,
  };
}

export function retentionOf({
  retentionPercent: percent,
  retentionUntil,
}: BillingRecord): PaymentTerms['retention'] {
  return percent && percent !== '0' ? { percent, until: retentionUntil ?? null } : undefined;
}

export function termsOf({ rows, record }: Billable, issuedOn: string): PaymentTerms {
  const days = rows.payer?.paymentDays ?? rows.settings.paymentDays;
  const { cashDiscountPercent: percent, cashDiscountDays } = rows.settings;
  const isOffered = percent !== null && percent !== '0' && cashDiscountDays <= days;
  const retention = retentionOf(record);
  return {
    dueOn: addDays(issuedOn, days),
    cashDiscount: isOffered ? { percent, days: cashDiscountDays } : null,
    ...(retention && { retention }),
  };
}

/** The instalment invoices that a final record settles. What was paid on one for nothing stays a credit there. */
export function settledBy({ rows, record }: Billable): Invoice[] {
  if (record.kind !== 'final') return [];
  return rows.invoices
    .filter(
      ({ kind, status, grossCents }) => kind === 'instalment' && status === 'issued' && grossCents !== 0,
    )
    .sort(byIssue);
}

/**
 * The money that pays these records as they are issued: that on their cancelled invoices, and then the chosen credits.
 * Where nothing else of a cancelled invoice is left to bill, all its money comes along, and the letter states the excess.
 */
export function setOffFor(billables: Billables, claimCents: number, chosen: readonly Credit[]): Move[] {
  const wholeJobs = billables.filter(({ record }) => record.kind === 'final' || record.kind === 'direct');
  const isReplaced = ({ id, kind }: Invoice): boolean =>
    kind !== 'collective' &&
    wholeJobs.some(({ rows }) =>
      rows.records.some(({ invoiceId, kind: of }) => invoiceId === id && of !== 'supplementary'),
    );
  const own = billables
    .flatMap(({ rows }) => rows.credits)
    .map((credit) => ({ ...credit, takesAll: isReplaced(credit.invoice) }))
    .sort((a, b) => Number(b.takesAll) - Number(a.takesAll));
  // All that was paid on an instalment is deducted as received, and must not count a second time.
  const deducted = new Set(billables.flatMap(settledBy).map(({ id }) => id));
  const others = chosen.filter(({ invoice }) => !deducted.has(invoice.id));
  const once = groupedBy([...own, ...others], ({ invoice }) => invoice.id).values();
  return movesFor(
    claimCents,
    [...once].flatMap((same) => same.slice(0, 1)),
  );
}

function instalmentOf({ number, issuedOn, vat, paidCents, cashDiscountCents }: Invoice): Instalment {
  const received = sharesOfGross(vat, paidCents + cashDiscountCents);
  return { number, issuedOn, billed: vat, received, cashDiscountCents };
}

function headsNothing(lines: readonly ShareLine[], index: number): boolean {
  return lines[index]?.kind === 'title' && (lines[index + 1]?.kind ?? 'title') === 'title';
}

function linesOf({ rows, record, share }: Billable): Line[] {
  const free = (record.warranty ? words.warranty : words.noCharge)[rows.company.locale];
  const shown = share.lines.filter(
    (line) => line.origin !== 'deduction' && (line.kind !== 'item' || isBilledLine(line)),
  );
  return shown
    .filter((_, index) => !headsNothing(shown, index))
    .map((line) => (line.noCharge && line.kind === 'item' ? { ...line, longText: free } : line));
}

function sectionOf(billable: Billable): Line[] {
  const { order, company } = billable.rows;
  const { introduction } = billable.record;
  // Among several records, a discount holds for one alone, and so becomes its lines.
  const discounts = billable.share.adjustments.flatMap(({ percent }) => {
    const description = `${words.discount[company.locale]} ${formatPercent(percent, company.locale)}`;
    return discountLines('', description, percent, billable.share.lines);
  });
  return [
    { kind: 'title', description: [order.number, order.title].filter(Boolean).join(' · ') },
    ...(introduction ? [{ kind: 'text', description: introduction } as const] : []),
    ...linesOf(billable).map((line): Line => (line.kind === 'title' ? { ...line, kind: 'text' } : line)),
    ...discounts,
  ];
}

function periodOf(billables: readonly Billable[]): InvoiceContent['servicePeriod'] {
  const periods = billables.map(({ share }) => share.servicePeriod);
  const [from, to] = [
    periods.map((period) => period.from).sort()[0],
    periods
      .map((period) => period.to)
      .sort()
      .at(-1),
  ];
  return from && to ? { from, to } : null;
}

export function invoiceKindOf(billables: Billables): OriginalKind {
  if (billables.every(({ record }) => record.kind === 'instalment')) return 'instalment';
  if (billables.length > 1) return 'collective';
  return settledBy(billables[0]).length > 0 ? 'final' : 'invoice';
}

/** The invoice for these records of one recipient, as yet with no number. */
export function invoiceContentOf(
  billables: Billables,
  issuedOn: string,
  credits: readonly Credit[] = [],
): InvoiceContent {
  const [first] = billables;
  const { company, settings, payer } = first.rows;
  const { logoClientId: clientId, logoSha256: sha256 } = company;
  const isAlone = billables.length === 1;
  // Among several, a record with no order is listed too, so that no order's site and date stand for its lines.
  const listed = isAlone && !first.record.workOrderId ? [] : billables;
  const orders = [...groupedBy(listed, ({ record }) => jobOf(record)).values()];
  const content = parse(InvoiceContent, {
    kind: invoiceKindOf(billables),
    issuedOn,
    locale: company.locale,
    invoiceFormat: payer?.invoiceFormat ?? (payer?.leitwegId ? 'xrechnung' : 'zugferd'),
    seller: { ...company, logo: clientId && sha256 ? { clientId, sha256 } : null },
    buyer: buyerOf(first.rows),
    orders: orders.flatMap((ofOrder) =>
      ofOrder.slice(0, 1).map(({ rows: { order, site } }) => ({
        ...order,
        site: site ?? null,
        servicePeriod: orders.length > 1 ? periodOf(ofOrder) : null,
      })),
    ),
    ...(isAlone && first.record.kind === 'direct' && { subject: first.rows.order.title }),
    lines: isAlone ? linesOf(first) : billables.flatMap(sectionOf),
    adjustments: isAlone ? first.share.adjustments : [],
    instalments: billables.flatMap(settledBy).map(instalmentOf),
    servicePeriod: periodOf(billables),
    terms: termsOf(first, issuedOn),
    introduction: isAlone ? first.record.introduction : null,
    closing: settings.closing,
  } satisfies InvoiceContentInput);
  const hasCredit = credits.length > 0 || billables.some(({ rows }) => rows.credits.length > 0);
  if (!hasCredit) return content;
  return { ...content, prepaid: prepaidOf(setOffFor(billables, invoiceTotals(content).claimCents, credits)) };
}
