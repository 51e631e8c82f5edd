import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { Id } from '../../base/values';
import { todayOf } from '../invoices/documents';
import { ConfirmDate, confirmDateLabel } from '../invoices/early-day';
import { type Payment, partFields, paymentFields } from '../records';
import { onlineInBilling } from '../settings';
import { addAllocations, type Part, partsOf, reversed, totalOf } from './allocations';
import { requireAcceptsPayment, requireUnsettled, requireWithinClaim } from './payment-rules';

const MAX_PARTS = 100;

const phrases = {
  nothing: { de: 'Bitte geben Sie einen Betrag an.', en: 'Please give an amount.' },
  noInvoice: { de: 'Bitte nennen Sie die Rechnung.', en: 'Please name the invoice.' },
  future: { de: 'Das Datum liegt in der Zukunft.', en: 'The date lies in the future.' },
  sum: {
    de: 'Die Anteile müssen zusammen den Betrag der Zahlung ergeben.',
    en: 'The parts must add up to the amount of the payment.',
  },
  notRemoved: { de: 'Das ist keine entfernte Zahlung.', en: 'This is no payment that was removed.' },
  split: {
    de: 'Diese Zahlung ist auf mehrere Rechnungen verteilt. Bitte ändern Sie ihre Anteile.',
    en: 'This payment is split over several invoices. Please change its parts.',
  },
} satisfies Record<string, Phrase>;

const WantedPart = v.object({
  ...partFields,
  cashDiscountCents: v.optional(partFields.cashDiscountCents, 0),
});
type WantedPart = v.InferOutput<typeof WantedPart>;
const WantedParts = v.pipe(v.array(WantedPart), v.nonEmpty(), v.maxLength(MAX_PARTS));

async function partsOfPayment(tx: Reader, id: string): Promise<Part[]> {
  return partsOf(await tx.allocations.list('paymentId', id));
}

/** All the parts that a removed payment has ever had. */
async function partsOfRemoved(tx: Reader, id: string): Promise<Part[]> {
  const allocations = await tx.allocations.list('paymentId', id);
  if (allocations.length === 0 || (await tx.payments.get(id)))
    throw invalid('restoresId', phrases.notRemoved);
  return allocations;
}

/** Lets a payment's own fields follow its allocations. */
export async function followParts(tx: Tx, id: string): Promise<void> {
  const parts = await partsOfPayment(tx, id);
  const { invoiceId } = await tx.payments.require(id);
  const first = parts.find((part) => part.invoiceId === invoiceId) ?? parts[0];
  const allocations = parts.map(({ paymentId: _, paidOn: __, ...part }) => part);
  await tx.payments.update(id, { ...totalOf(parts), invoiceId: first?.invoiceId, allocations });
}

/** Gives a payment these parts, by adding allocations for the difference from its present ones. */
async function distribute(
  tx: Tx,
  context: Context,
  { id, paidOn, amountCents }: Payment,
  wanted: readonly WantedPart[],
  options: {
    readonly moved: boolean;
    readonly confirmDate?: boolean | undefined;
    readonly former?: readonly Part[] | undefined;
  },
): Promise<void> {
  const parts = partsOf(wanted.map((part) => ({ ...part, paymentId: id, paidOn })));
  if (parts.length === 0) throw invalid('amountCents', phrases.nothing);
  if (totalOf(parts).amountCents !== amountCents) throw invalid('allocations', phrases.sum);
  if (paidOn > (await todayOf(tx, context))) throw invalid('paidOn', phrases.future);

  const present = await partsOfPayment(tx, id);
  const changes = partsOf([...present.map(reversed), ...parts]);
  const changed = new Set(changes.map(({ invoiceId }) => invoiceId));
  for (const invoiceId of changed) await requireUnsettled(tx, invoiceId);
  await addAllocations(tx, context, changes, options);
  // Money that only changes its invoice may be older than that invoice by any time.
  const confirmDate = options.confirmDate === true || present[0]?.paidOn === paidOn;
  for (const part of parts.filter(({ invoiceId }) => changed.has(invoiceId))) {
    const invoice = await tx.invoices.require(part.invoiceId);
    const isThere = ({ invoiceId }: Part): boolean => invoiceId === invoice.id;
    const before = present.find(isThere);
    if (!before && !options.former?.some(isThere)) requireAcceptsPayment(invoice, part);
    requireWithinClaim(invoice, part, before, confirmDate);
  }
  await followParts(tx, id);
}

export const recordPayment = defineOperation({
  type: 'payment.record',
  label: { de: 'Zahlung gebucht', en: 'Payment entered' },
  ...onlineInBilling,
  onStale: 'append',
  subject: 'payments',
  payload: v.object({
    id: Id,
    ...WantedPart.entries,
    invoiceId: v.optional(Id),
    /** For a payment that is split over invoices, in place of `invoiceId` and `cashDiscountCents`. */
    allocations: v.optional(WantedParts),
    /** Absent: today. */
    paidOn: v.optional(paymentFields.paidOn),
    note: v.optional(paymentFields.note, null),
    confirmDate: ConfirmDate,
    /** A removed payment that this one brings back, which it may do on a cancelled invoice too. */
    restoresId: v.optional(Id),
  }),
  fieldLabels: {
    ...confirmDateLabel,
    restoresId: { de: 'Anstelle der entfernten Zahlung', en: 'In place of the removed payment' },
  },
  async apply(tx, { allocations, confirmDate, restoresId, ...given }, context) {
    const invoiceId = allocations?.[0]?.invoiceId ?? given.invoiceId;
    if (!invoiceId) throw invalid('invoiceId', phrases.noInvoice);
    const paidOn = given.paidOn ?? (await todayOf(tx, context));
    const payment = await tx.payments.create({ ...given, invoiceId, paidOn, allocations: [] });
    const former = restoresId ? await partsOfRemoved(tx, restoresId) : undefined;
    await distribute(tx, context, payment, allocations ?? [payment], { moved: false, confirmDate, former });
  },
});

/** Another `invoiceId` puts the whole payment on that invoice. */
export const updatePayment = defineOperation({
  type: 'payment.update',
  label: { de: 'Zahlung berichtigt', en: 'Payment corrected' },
  ...onlineInBilling,
  onStale: 'merge',
  subject: 'payments',
  payload: v.object({ id: Id, changes: changesOf(paymentFields) }),
  async apply(tx, { id, changes }, context) {
    const before = await tx.payments.require(id);
    const after = await tx.payments.update(id, context.merge(before, changes));
    const present = await partsOfPayment(tx, id);
    const staysSplit = present.length > 1 && after.invoiceId === before.invoiceId;
    const hasOtherAmounts =
      after.amountCents !== before.amountCents || after.cashDiscountCents !== before.cashDiscountCents;
    if (staysSplit && hasOtherAmounts) throw invalid('amountCents', phrases.split);
    await distribute(tx, context, after, staysSplit ? present : [after], { moved: false });
  },
});

export const allocatePayment = defineOperation({
  type: 'payment.allocate',
  label: { de: 'Zahlung berichtigt oder umgebucht', en: 'Payment corrected or moved' },
  ...onlineInBilling,
  onStale: 'strict',
  subject: 'payments',
  payload: v.object({
    id: Id,
    /** All its parts, as they are to be. */
    allocations: WantedParts,
    ...v.partial(v.pick(v.object(paymentFields), ['amountCents', 'paidOn', 'note'])).entries,
    confirmDate: ConfirmDate,
  }),
  fieldLabels: confirmDateLabel,
  async apply(tx, { id, allocations, confirmDate, ...corrections }, context) {
    const before = await tx.payments.require(id);
    const after = await tx.payments.update(id, corrections);
    const moved = after.amountCents === before.amountCents && after.paidOn === before.paidOn;
    await distribute(tx, context, after, allocations, { moved, confirmDate });
  },
});

export const removePayment = defineOperation({
  type: 'payment.remove',
  label: { de: 'Zahlung entfernt', en: 'Payment removed' },
  ...onlineInBilling,
  onStale: 'strict',
  subject: 'payments',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    await tx.payments.remove(id);
    const parts = await partsOfPayment(tx, id);
    for (const { invoiceId } of parts) await requireUnsettled(tx, invoiceId);
    await addAllocations(tx, context, parts.map(reversed), { moved: false });
  },
});

export const paymentOperations = [recordPayment, updatePayment, allocatePayment, removePayment];
