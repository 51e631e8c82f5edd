import Big from 'big.js';
import type { Context, Reader, Tx } from '../../base/define-operation';
import { wholeCents } from '../../orders/positions/totals';
import type { Invoice } from '../records';
import { addAllocations, type Part, partsOf, reversed, totalOf } from './allocations';
import { outstandingCents } from './balance';
import { followParts } from './payments';

/** An invoice that holds more of the customer's money than it claims. */
export interface Credit {
  readonly invoice: Invoice;
  readonly parts: readonly Part[];
}

/** Money that leaves the invoice of that number. */
export interface Move extends Part {
  readonly number: string;
}

/** What was paid beyond its claim. A claim below zero is not money that could be moved, and takes a refund. */
export function movableCents(invoice: Invoice): number {
  return Math.max(0, Math.min(invoice.paidCents, 0 - outstandingCents(invoice)));
}

export async function readCredit(tx: Reader, invoice: Invoice): Promise<Credit> {
  return { invoice, parts: partsOf(await tx.allocations.list('invoiceId', invoice.id)) };
}

/** The money and the cash discount that settle up to `neededCents`. The discount goes along in proportion. */
function takenFrom(
  invoice: Invoice,
  neededCents: number,
  takesAll: boolean,
): [money: number, discount: number] {
  const money = movableCents(invoice);
  const discount = invoice.status === 'cancelled' && money > 0 ? invoice.cashDiscountCents : 0;
  const settled = Math.max(0, Math.min(neededCents, money + discount));
  const discountTaken =
    settled === 0 ? 0 : wholeCents(new Big(discount).times(settled).div(money + discount));
  return [takesAll ? money : settled - discountTaken, discountTaken];
}

/** What was paid back beyond the invoice's own payments, such as out of its instalments. */
function refundsOf({ invoice, parts }: Credit): Move[] {
  let left = invoice.paidCents;
  return parts.flatMap((part) => {
    const amountCents = Math.min(0, Math.max(left, part.amountCents));
    left -= amountCents;
    return amountCents < 0 ? { ...part, amountCents, cashDiscountCents: 0, number: invoice.number } : [];
  });
}

/**
 * What these credits pay of a claim, in their order and the oldest payment first. One that `takesAll` gives all its
 * money, also beyond the claim, and its refunds.
 */
export function movesFor(
  claimCents: number,
  credits: readonly (Credit & { readonly takesAll?: boolean })[],
): Move[] {
  const moves = credits.filter(({ takesAll }) => takesAll).flatMap(refundsOf);
  let needed = claimCents - totalOf(moves).amountCents;
  for (const { invoice, parts, takesAll = false } of credits) {
    let [money, discount] = takenFrom(invoice, needed, takesAll);
    needed -= money + discount;
    for (const part of parts) {
      const amountCents = Math.max(0, Math.min(money, part.amountCents));
      const cashDiscountCents = Math.min(discount, part.cashDiscountCents);
      money -= amountCents;
      discount -= cashDiscountCents;
      if (amountCents + cashDiscountCents > 0)
        moves.push({ ...part, amountCents, cashDiscountCents, number: invoice.number });
    }
  }
  return moves;
}

export async function applyMoves(
  tx: Tx,
  context: Context,
  moves: readonly Move[],
  invoiceId: string,
): Promise<void> {
  const changes = moves.flatMap((move) => [reversed(move), { ...move, invoiceId }]);
  await addAllocations(tx, context, changes, { moved: true });
  for (const id of new Set(moves.map(({ paymentId }) => paymentId))) await followParts(tx, id);
}
