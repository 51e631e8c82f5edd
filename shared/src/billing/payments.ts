import { changesOf } from '@kladde/sync-protocol/merge';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../define-operation';
import { sum } from '../orders/totals';
import { Id } from '../values';
import { todayOf } from './documents';
import { type Invoice, type Payment, paymentFields } from './records';
import { inBilling } from './settings';

const MAX_PAYMENTS = 200;

const phrases = {
  settled: {
    de: 'Dieser Abschlag ist mit der Schlussrechnung {number} verrechnet. Bitte buchen Sie Zahlungen und Berichtigungen dort.',
    en: 'This instalment is settled by the final invoice {number}. Please enter payments and corrections there.',
  },
  cancelled: {
    de: 'Die Rechnung ist storniert. Zu ihr lässt sich nur noch eine Erstattung buchen.',
    en: 'The invoice is cancelled. Only a refund can be entered for it.',
  },
  nothing: { de: 'Bitte geben Sie einen Betrag an.', en: 'Please give an amount.' },
  future: { de: 'Das Datum liegt in der Zukunft.', en: 'The date lies in the future.' },
  discount: {
    de: 'Das Skonto ist höher als der Betrag, der noch offen ist.',
    en: 'The cash discount is more than what is left to pay.',
  },
  tooMany: {
    de: 'Eine Rechnung hat höchstens {limit} Zahlungen.',
    en: 'An invoice has at most {limit} payments.',
  },
} satisfies Record<string, Phrase>;

/** The final invoice has said what was received on an instalment, so that stays as it is. */
async function requireUnsettled(tx: Reader, invoiceId: string): Promise<Invoice> {
  const invoice = await tx.invoices.require(invoiceId);
  if (!invoice.settledById) return invoice;
  const { id, number } = await tx.invoices.require(invoice.settledById);
  throw new Refusal('blocked', fill(phrases.settled, { number }), {
    reason: 'instalment_settled',
    invoiceId: id,
  });
}

export async function addUp(tx: Tx, invoiceId: string): Promise<Invoice> {
  const payments = await tx.payments.list('invoiceId', invoiceId);
  if (payments.length > MAX_PAYMENTS)
    throw invalid('invoiceId', fill(phrases.tooMany, { limit: MAX_PAYMENTS }));
  return tx.invoices.derive(invoiceId, {
    paidCents: sum(payments.map(({ amountCents }) => amountCents)),
    cashDiscountCents: sum(payments.map(({ cashDiscountCents }) => cashDiscountCents)),
  });
}

async function book(tx: Tx, context: Context, payment: Payment, isNewThere: boolean): Promise<void> {
  const { status } = await requireUnsettled(tx, payment.invoiceId);
  if (status === 'cancelled' && isNewThere && payment.amountCents >= 0) {
    throw new Refusal('blocked', phrases.cancelled, { reason: 'invoice_cancelled' });
  }
  if (payment.amountCents === 0 && payment.cashDiscountCents === 0)
    throw invalid('amountCents', phrases.nothing);
  if (payment.paidOn > (await todayOf(tx, context))) throw invalid('paidOn', phrases.future);
  const { dueCents, paidCents, cashDiscountCents } = await addUp(tx, payment.invoiceId);
  if (payment.cashDiscountCents > 0 && paidCents + cashDiscountCents > dueCents) {
    throw invalid('cashDiscountCents', phrases.discount);
  }
}

/** What was paid on a cancelled invoice counts for the one that bills its work again. */
export async function movePayments(tx: Tx, from: Invoice, toId: string): Promise<void> {
  for (const { id } of await tx.payments.list('invoiceId', from.id))
    await tx.payments.update(id, { invoiceId: toId });
  await addUp(tx, from.id);
  await addUp(tx, toId);
}

export const recordPayment = defineOperation({
  type: 'payment.record',
  label: { de: 'Zahlung gebucht', en: 'Payment entered' },
  ...inBilling,
  reach: 'online',
  onStale: 'append',
  subject: 'payments',
  payload: v.object({
    id: Id,
    ...paymentFields,
    /** Absent: today. */
    paidOn: v.optional(paymentFields.paidOn),
    cashDiscountCents: v.optional(paymentFields.cashDiscountCents, 0),
    note: v.optional(paymentFields.note, null),
  }),
  async apply(tx, payment, context) {
    const paidOn = payment.paidOn ?? (await todayOf(tx, context));
    await book(tx, context, await tx.payments.create({ ...payment, paidOn }), true);
  },
});

export const updatePayment = defineOperation({
  type: 'payment.update',
  label: { de: 'Zahlung berichtigt', en: 'Payment corrected' },
  ...inBilling,
  reach: 'online',
  onStale: 'merge',
  subject: 'payments',
  payload: v.object({ id: Id, changes: changesOf(paymentFields) }),
  async apply(tx, { id, changes }, context) {
    const before = await tx.payments.require(id);
    await requireUnsettled(tx, before.invoiceId);
    const after = await tx.payments.update(id, context.merge(before, changes));
    await book(tx, context, after, after.invoiceId !== before.invoiceId);
    await addUp(tx, before.invoiceId);
  },
});

export const removePayment = defineOperation({
  type: 'payment.remove',
  label: { de: 'Zahlung entfernt', en: 'Payment removed' },
  ...inBilling,
  reach: 'online',
  onStale: 'strict',
  subject: 'payments',
  payload: v.object({ id: Id }),
  async apply(tx, { id }) {
    const { invoiceId } = await tx.payments.require(id);
    await requireUnsettled(tx, invoiceId);
    await tx.payments.remove(id);
    await addUp(tx, invoiceId);
  },
});

export const paymentOperations = [recordPayment, updatePayment, removePayment];
