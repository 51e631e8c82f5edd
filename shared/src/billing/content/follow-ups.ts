import Big from 'big.js';
import { DAY_MS } from '../../base/time-units';
import type { InvoiceContent, InvoiceLine, PrecedingKind, Prepaid } from './content';
import { negatedShares } from './totals';

export interface FollowUp {
  readonly number: string;
  readonly issuedOn: string;
  readonly reason?: string | null | undefined;
}

/** What a document bills, however often it was corrected. */
export function originalKindOf({ kind, preceding }: InvoiceContent): PrecedingKind {
  if (kind === 'correction' || kind === 'cancellation' || kind === 'sheet')
    return preceding?.kind ?? 'invoice';
  return kind;
}

function followUpOf(invoice: InvoiceContent, { number, issuedOn, reason }: FollowUp): InvoiceContent {
  if (invoice.number === null) throw new Error('Only an issued document is followed by another.');
  const preceding = { number: invoice.number, issuedOn: invoice.issuedOn, kind: originalKindOf(invoice) };
  return { ...invoice, number, issuedOn, preceding, prepaid: [], introduction: reason ?? null };
}

/** The same invoice under a new number. The correction replaces the old one, and keeps the days by which to pay. */
export function correctionOf(
  invoice: InvoiceContent,
  followUp: FollowUp,
  prepaid: Prepaid[] = [],
): InvoiceContent {
  const { terms } = invoice;
  const daysSince = (Date.parse(followUp.issuedOn) - Date.parse(invoice.issuedOn)) / DAY_MS;
  const discount = terms?.cashDiscount && {
    ...terms.cashDiscount,
    days: terms.cashDiscount.days - daysSince,
  };
  return {
    ...followUpOf(invoice, followUp),
    kind: 'correction',
    prepaid,
    introduction: [followUp.reason, invoice.introduction].filter(Boolean).join('\n') || null,
    terms: terms && { ...terms, cashDiscount: discount && discount.days >= 0 ? discount : null },
  };
}

/** A credit note over these lines, whose amounts are positive. */
export function creditOf(invoice: InvoiceContent, followUp: FollowUp, lines: InvoiceLine[]): InvoiceContent {
  const nothingElse = { adjustments: [], instalments: [], terms: null, closing: null };
  return { ...followUpOf(invoice, followUp), ...nothingElse, kind: 'credit', lines };
}

const negated = (decimal: string): string => new Big(0).minus(decimal).toFixed();

/**
 * The document with every amount turned round, so that the two add up to nothing. A credit note's positive amounts
 * stand for less to pay, so its cancellation, which is read like an invoice, has them as they are.
 */
export function cancellationOf(invoice: InvoiceContent, followUp: FollowUp): InvoiceContent {
  if (invoice.kind === 'credit') return { ...followUpOf(invoice, followUp), kind: 'cancellation' };
  return {
    ...followUpOf(invoice, followUp),
    kind: 'cancellation',
    lines: invoice.lines.map((line) => ({
      ...line,
      quantity: negated(line.quantity),
      orderedQuantity: null,
    })),
    instalments: invoice.instalments.map((instalment) => ({
      ...instalment,
      billed: negatedShares(instalment.billed),
      received: negatedShares(instalment.received),
      cashDiscountCents: 0 - instalment.cashDiscountCents,
    })),
    terms: null,
    closing: null,
  };
}
