import type { Phrase } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import {
  type Buyer,
  type Instalment,
  InvoiceContent,
  type InvoiceContentInput,
  type OriginalKind,
  type PaymentTerms,
} from '../invoices/content';
import { invoiceTotals, sharesOfGross } from '../invoices/totals';
import { formatPercent } from '../invoices/wording';
import { addDays } from '../language/zoned';
import { groupedBy } from './grouped';
import { eurosOf } from './instalments';
import { meanLabour } from './labour-share';
import type { BillingRecord, Invoice } from './records';
import type { BillingRows } from './rows';
import { isBilledLine, type Share, type ShareLine } from './share';
import { shareOf } from './shares';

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

/** A recipient who has no customer record is billed on the account and the terms of the customer. */
export function buyerOf({ order, customer, payer }: BillingRows): Buyer {
  const account = payer ?? customer;
  const recipient = order.invoiceRecipient;
  return {
    name: recipient?.name ?? customer.name,
    kind: account.kind,
    careOf: recipient?.careOf ?? null,
    address: recipient?.address ?? account.address,
    customerNumber: account.number,
    debtorNumber: account.debtorNumber,
    vatId: payer?.vatId ?? null,
    email: account.invoiceEmail ?? account.email,
    leitwegId: account.leitwegId,
  };
}

export function termsOf({ settings, payer, customer }: BillingRows, issuedOn: string): PaymentTerms {
  const days = (payer ?? customer).paymentDays ?? settings.paymentDays;
  const { cashDiscountPercent: percent, cashDiscountDays } = settings;
  const isOffered = percent !== null && percent !== '0' && cashDiscountDays < days;
  return {
    dueOn: addDays(issuedOn, days),
    cashDiscount: isOffered ? { percent, days: cashDiscountDays } : null,
  };
}

/** The instalment invoices that a final record settles. What was paid on one for nothing stays a credit there. */
export function settledBy({ rows, record }: Billable): Invoice[] {
  if (record.kind !== 'final') return [];
  return rows.invoices
    .filter(
      ({ kind, status, grossCents }) => kind === 'instalment' && status === 'issued' && grossCents !== 0,
    )
    .sort((a, b) => a.issuedOn.localeCompare(b.issuedOn) || a.number.localeCompare(b.number));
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

/** Among several records, a discount holds for one alone, and so becomes a line of it for each rate. */
function discountLines({ rows, share }: Billable): Line[] {
  const lines = share.lines.filter((line) => line.origin !== 'deduction' && isBilledLine(line));
  return invoiceTotals({ lines, adjustments: share.adjustments }).adjustments.flatMap(({ percent, parts }) =>
    parts.map(({ category, percent: vatPercent, cents }) => {
      const taxed = lines.filter((line) => line.taxCategory === category && line.vatPercent === vatPercent);
      return {
        description: `${words.discount[rows.company.locale]} ${formatPercent(percent, rows.company.locale)}`,
        unitPrice: eurosOf(cents),
        taxCategory: category,
        vatPercent,
        ...meanLabour(taxed),
      };
    }),
  );
}

function sectionOf(billable: Billable): Line[] {
  const { order } = billable.rows;
  const { introduction } = billable.record;
  return [
    { kind: 'title', description: [order.number, order.title].filter(Boolean).join(' · ') },
    ...(introduction ? [{ kind: 'text', description: introduction } as const] : []),
    ...linesOf(billable).map((line): Line => (line.kind === 'title' ? { ...line, kind: 'text' } : line)),
    ...discountLines(billable),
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
export function invoiceContentOf(billables: Billables, issuedOn: string): InvoiceContent {
  const [first] = billables;
  const { company, settings, payer, customer } = first.rows;
  const { logoClientId: clientId, logoSha256: sha256 } = company;
  const account = payer ?? customer;
  const isAlone = billables.length === 1;
  const orders = [...groupedBy(billables, ({ record }) => record.workOrderId).values()];
  return parse(InvoiceContent, {
    kind: invoiceKindOf(billables),
    issuedOn,
    locale: company.locale,
    invoiceFormat: account.invoiceFormat ?? (account.leitwegId ? 'xrechnung' : 'zugferd'),
    seller: { ...company, logo: clientId && sha256 ? { clientId, sha256 } : null },
    buyer: buyerOf(first.rows),
    orders: orders.flatMap((ofOrder) =>
      ofOrder.slice(0, 1).map(({ rows: { order, site } }) => ({
        ...order,
        site: site ?? null,
        servicePeriod: orders.length > 1 ? periodOf(ofOrder) : null,
      })),
    ),
    lines: isAlone ? linesOf(first) : billables.flatMap(sectionOf),
    adjustments: isAlone ? first.share.adjustments : [],
    instalments: billables.flatMap(settledBy).map(instalmentOf),
    servicePeriod: periodOf(billables),
    terms: termsOf(first.rows, issuedOn),
    introduction: isAlone ? first.record.introduction : null,
    closing: settings.closing,
  } satisfies InvoiceContentInput);
}
