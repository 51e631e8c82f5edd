import type { Reader } from '../../base/define-operation';
import type { Prepaid } from '../content/content';
import { liveCreditNotes } from '../invoices/credit-notes';
import type { Invoice } from '../records';
import { type Part, readCountingParts } from './allocations';
import { unpaidCents } from './balance';

/** Payments as a document lists them. */
export function prepaidOf(parts: readonly (Part & { readonly number?: string })[]): Prepaid[] {
  return parts
    .flatMap(({ amountCents, cashDiscountCents, paidOn: day, number = null }): Prepaid[] => [
      { kind: 'payment', cents: amountCents, day, number },
      { kind: 'cashDiscount', cents: cashDiscountCents, day, number },
    ])
    .filter(({ cents }) => cents !== 0);
}

/** All that has been set against an invoice, which its correction does not ask for again. */
export async function readPrepaid(tx: Reader, invoice: Invoice): Promise<Prepaid[]> {
  const notes = liveCreditNotes(await tx.invoiceDocuments.list('invoiceId', invoice.id));
  const final = invoice.settledById ? await tx.invoices.require(invoice.settledById) : undefined;
  const rest = final && { cents: unpaidCents(invoice), day: final.issuedOn, number: final.number };
  return [
    ...notes.map(
      ({ number, issuedOn: day, creditCents: cents }): Prepaid => ({ kind: 'credit', cents, day, number }),
    ),
    ...prepaidOf(await readCountingParts(tx, invoice)),
    ...(rest?.cents ? [{ kind: 'final', ...rest } as const] : []),
  ];
}
