import { type Locale, say } from '@kladde/sync-protocol/phrase';
import { isInEea } from '../../base/identifiers/countries';
import { formatAddress, formatCents, formatDay, formatQuantity } from '../../base/language/format';
import { nonEmpty } from '../../base/pdf/text-table';
import type { Adjustment, Instalment, InvoiceContent, InvoicedOrder, InvoiceLine } from '../content/content';
import { originalKindOf } from '../content/follow-ups';
import {
  invoiceKindLabels,
  labels,
  sentences,
  taxCategoryLabels,
  taxMarks,
  taxNotes,
} from '../content/phrases';
import { grossOf, hasRate, type InvoiceTotals, type Tax } from '../content/totals';

// What the letter and the XML both say, so that the two cannot differ.

export function formatPercent(percent: string, locale: Locale): string {
  return `${formatQuantity(percent, locale)}${locale === 'de' ? '\u00a0' : ''}%`;
}

export function formatPeriod({ from, to }: { from: string; to: string }, locale: Locale): string {
  return from === to ? formatDay(from, locale) : `${formatDay(from, locale)} – ${formatDay(to, locale)}`;
}

export function invoiceTitle({ kind, number, locale }: InvoiceContent): string {
  return nonEmpty([invoiceKindLabels[kind][locale], kind === 'sheet' ? null : number]).join(' ');
}

/** Such as `Rechnung_RE-2026-0001.pdf`. */
export function invoiceFileName(content: InvoiceContent, extension: 'pdf' | 'xml'): string {
  const { kind, locale, number, orders } = content;
  const parts = nonEmpty([invoiceKindLabels[kind][locale], (number ?? orders[0]?.number)?.slice(0, 60)]);
  return `${parts
    .join('_')
    .replaceAll('ä', 'ae')
    .replace(/[^\w-]+/g, '-')}.${extension}`;
}

/** The lines' own numbers, or a count of the items where one is missing or two are alike. */
export function lineNumbers(lines: readonly InvoiceLine[]): string[] {
  const own = lines.filter(({ kind }) => kind === 'item').map(({ number }) => number);
  if (new Set(nonEmpty(own)).size === own.length) return lines.map(({ number }) => number ?? '');
  let count = 0;
  return lines.map(({ kind }) => (kind === 'item' ? String(++count) : ''));
}

export function taxName({ category, percent }: Tax, locale: Locale): string {
  if (!hasRate(category)) return taxCategoryLabels[category][locale];
  return say(labels.vatRate, locale, { percent: formatPercent(percent, locale) });
}

/** The rate, or the short name of a case that has none. */
export function taxMark({ category, percent }: Tax, locale: Locale): string {
  return hasRate(category) ? formatPercent(percent, locale) : taxMarks[category][locale];
}

export function adjustmentName({ kind, reason }: Adjustment, locale: Locale): string {
  return reason ?? labels[kind][locale];
}

export function siteLine({ site }: InvoicedOrder, locale: Locale): string | null {
  if (!site) return null;
  const address = formatAddress(site.address);
  return `${labels.site[locale]}: ${nonEmpty([address.includes(site.name) ? null : site.name, address]).join(', ')}`;
}

export function orderName({ number, title }: InvoicedOrder, locale: Locale): string {
  return number ? `${labels.order[locale]} ${number}: ${title}` : title;
}

export function orderDetails(order: InvoicedOrder, locale: Locale): string[] {
  return nonEmpty([
    siteLine(order, locale),
    order.reference && `${labels.reference[locale]}: ${order.reference}`,
    order.servicePeriod && `${labels.period[locale]}: ${formatPeriod(order.servicePeriod, locale)}`,
  ]);
}

/** What sets a sheet, a correction, a credit note or a cancellation apart from an invoice. */
export function statementOf({ kind, preceding, prepaid, locale }: InvoiceContent): string | null {
  if (kind === 'sheet') return sentences.sheet[locale];
  if (!preceding || (kind !== 'correction' && kind !== 'cancellation' && kind !== 'credit')) return null;
  const name = invoiceKindLabels[preceding.kind][locale];
  return say(sentences[kind === 'correction' && prepaid?.length ? 'settledCorrection' : kind], locale, {
    kind: locale === 'de' ? name : name.toLowerCase(),
    number: preceding.number,
    day: formatDay(preceding.issuedOn, locale),
  });
}

export function instalmentName({ number, issuedOn }: Instalment, locale: Locale): string {
  return say(labels.instalment, locale, { number, day: formatDay(issuedOn, locale) });
}

export function cashDiscountTaken({ cashDiscountCents }: Instalment, locale: Locale): string | null {
  if (cashDiscountCents === 0) return null;
  return say(labels.withCashDiscount, locale, { amount: formatCents(cashDiscountCents, locale) });
}

export function instalmentSentence(instalment: Instalment, locale: Locale): string {
  const money = (cents: number): string => formatCents(cents, locale);
  const whole = say(sentences.received, locale, {
    instalment: instalmentName(instalment, locale),
    billed: money(grossOf(instalment.billed)),
    received: money(grossOf(instalment.received)),
  });
  const shares = instalment.received.map((share) =>
    say(sentences.share, locale, {
      net: money(share.netCents),
      tax: taxName(share, locale),
      vat: money(share.vatCents),
    }),
  );
  return nonEmpty([whole, ...shares, cashDiscountTaken(instalment, locale)]).join('; ');
}

/** § 35a (4) EStG holds only for a household in the EU or the European Economic Area. */
function labourNote(
  { kind, locale, buyer, orders }: InvoiceContent,
  { labour }: InvoiceTotals,
): string | null {
  const places =
    orders.length > 0 ? orders.map(({ site }) => site?.address ?? buyer.address) : [buyer.address];
  if (!labour || labour.grossCents <= 0 || buyer.kind === 'public' || !places.every(isInEea)) return null;
  const share = kind === 'credit' ? sentences.labourCredited : sentences.labour;
  return nonEmpty([
    say(share, locale, { amount: formatCents(labour.grossCents, locale) }),
    labour.vatCents > 0
      ? say(sentences.labourVat, locale, { vat: formatCents(labour.vatCents, locale) })
      : null,
  ]).join(' ');
}

export function legalNotes(content: InvoiceContent, totals: InvoiceTotals): string[] {
  const { kind, locale, buyer, instalments } = content;
  const cases = totals.vat.map(({ category }) => category);
  const ofTax = cases.flatMap((category) => (category === 'standard' ? [] : taxNotes[category][locale]));
  if (kind === 'cancellation') return ofTax;
  if (kind === 'credit') return nonEmpty([...ofTax, labourNote(content, totals)]);
  const isInvoice = kind !== 'sheet';
  const hasUnpaid = instalments.some(({ billed, received }) => grossOf(billed) > grossOf(received));
  // § 14b (1) UStG binds a private customer only where the work is taxed in Germany.
  const isTaxed = cases.some(hasRate);
  return nonEmpty([
    ...ofTax,
    originalKindOf(content) === 'instalment' ? sentences.instalment[locale] : null,
    isInvoice && hasUnpaid ? sentences.unpaid[locale] : null,
    labourNote(content, totals),
    isInvoice && isTaxed && buyer.kind === 'private' ? sentences.keep[locale] : null,
  ]);
}
