import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../../base/define-operation';
import { requirePlausibleDay } from '../invoices/early-day';
import type { Invoice } from '../records';
import type { Part } from './allocations';
import { claimOf } from './balance';

const phrases = {
  settled: {
    de: 'Dieser Abschlag ist mit der Schlussrechnung {number} verrechnet. Bitte buchen Sie Zahlungen und Berichtigungen dort.',
    en: 'This instalment is settled by the final invoice {number}. Please enter payments and corrections there.',
  },
  cancelled: {
    de: 'Die Rechnung {number} ist storniert. Zu ihr lässt sich nur noch eine Erstattung buchen.',
    en: 'Invoice {number} is cancelled. Only a refund can be entered for it.',
  },
  discount: {
    de: 'Das Skonto ist höher als der Betrag, der auf {number} noch offen ist.',
    en: 'The cash discount is more than what is left to pay on {number}.',
  },
  refund: {
    de: 'Das ist mehr, als auf {number} bezahlt oder gutgeschrieben ist.',
    en: 'This is more than was paid or credited on {number}.',
  },
  early: {
    de: 'Die Zahlung liegt mehr als {days} Tage vor ihrer Rechnung. Bitte prüfen oder bestätigen Sie das Datum.',
    en: 'The payment is more than {days} days before its invoice. Please check or confirm the date.',
  },
} satisfies Record<string, Phrase>;

/** Refuses a change to an instalment that a final invoice settles, since that invoice states what was received. */
export async function requireUnsettled(
  tx: Reader,
  invoiceId: string,
  refusal: Phrase = phrases.settled,
): Promise<void> {
  const { settledById } = await tx.invoices.require(invoiceId);
  if (!settledById) return;
  const { id, number } = await tx.invoices.require(settledById);
  throw new Refusal('blocked', fill(refusal, { number }), {
    reason: 'instalment_settled',
    invoiceId: id,
  });
}

/** A cancelled invoice accepts no new payment but a refund. */
export function requireAcceptsPayment({ number, status }: Invoice, { amountCents }: Part): void {
  if (status === 'cancelled' && amountCents >= 0)
    throw new Refusal('blocked', fill(phrases.cancelled, { number }), { reason: 'invoice_cancelled' });
}

/** Checks a payment's part against its invoice, whose sums already include it. `before` is the part's earlier state. */
export function requireWithinClaim(
  invoice: Invoice,
  part: Part,
  before: Part | undefined,
  confirmDate: boolean,
): void {
  const { number, status, paidCents, cashDiscountCents } = invoice;
  const hasGrown = (field: 'amountCents' | 'cashDiscountCents'): boolean =>
    Math.abs(part[field]) > Math.abs(before?.[field] ?? 0);
  const settlesMore = hasGrown('amountCents') || hasGrown('cashDiscountCents');
  const exceedsClaim = paidCents + cashDiscountCents > claimOf(invoice);
  if (status === 'issued' && part.cashDiscountCents > 0 && settlesMore && exceedsClaim)
    throw invalid('cashDiscountCents', fill(phrases.discount, { number }));
  const refundsMore = part.amountCents < Math.min(0, before?.amountCents ?? 0);
  if (refundsMore && paidCents < Math.min(0, claimOf(invoice)))
    throw invalid('amountCents', fill(phrases.refund, { number }));
  if (!confirmDate) requirePlausibleDay('paidOn', part.paidOn, invoice.issuedOn, phrases.early);
}
