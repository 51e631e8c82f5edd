import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { Id } from '../../base/values';
import { isDone } from '../../orders/status/status';
import type { BillingRecord } from '../records';
import { onlineInBilling } from '../settings';
import { reservesItsWork } from '../work/unbilled';
import { blankRecord, openRecord, passOnEdits, withdraw } from './opening';

export const orderCancelled = {
  de: 'Der Auftrag ist storniert. Was schon geleistet wurde, berechnen Sie mit „Neue Rechnung“.',
  en: 'The order is cancelled. Bill what was already done with “New invoice”.',
};

const phrases = {
  notCancelled: { de: 'Diese Abrechnung ist nicht storniert.', en: 'This billing record is not cancelled.' },
  reopened: {
    de: 'Diese Abrechnung wurde schon wieder geöffnet.',
    en: 'This record has already been reopened.',
  },
  withdrawn: {
    de: 'Diese Abrechnung öffnet sich von selbst wieder, sobald ihr Meilenstein erreicht oder ihr Auftrag erledigt ist.',
    en: 'This record opens again by itself once its milestone is reached or its order is completed.',
  },
  inFinal: {
    de: 'Dieser Anteil ist mit der Schlussrechnung abgerechnet.',
    en: 'This share has been billed with the final invoice.',
  },
  running: {
    de: 'Der Auftrag ist wieder in Arbeit. Bitte erledigen Sie ihn zuerst.',
    en: 'The order is in progress again. Please complete it first.',
  },
  orderCancelled,
  takenIn: { de: 'In die Schlussabrechnung übernommen.', en: 'Taken into the final record.' },
} satisfies Record<string, Phrase>;

function blocked(reason: keyof typeof phrases): Refusal {
  return new Refusal('blocked', phrases[reason], { reason: 'billing_status' });
}

async function reopen(tx: Tx, context: Context, record: BillingRecord): Promise<void> {
  const { workOrderId, customerId, kind, milestoneId, title, openedAt } = record;
  if (!workOrderId) {
    const id = deriveId('billingRecord', record.id);
    const successor = await tx.billingRecords.create({
      ...blankRecord,
      id,
      customerId,
      kind,
      title,
      openedAt,
    });
    return passOnEdits(tx, record, successor);
  }
  const order = await tx.workOrders.require(workOrderId);
  if (order.status === 'cancelled') throw blocked('orderCancelled');
  const records = (await tx.billingRecords.list('workOrderId', workOrderId)).filter(reservesItsWork);
  if (kind === 'instalment' && records.some((other) => other.kind === 'final' && other.status === 'billed')) {
    throw blocked('inFinal');
  }
  if (kind !== 'instalment' && !isDone(order)) throw blocked('running');

  // An order has at most one open record that follows the recorded work.
  const open =
    kind === 'instalment'
      ? undefined
      : records.find((other) => !other.milestoneId && other.status === 'open');
  if (open && kind === 'supplementary') return passOnEdits(tx, record, open);
  if (open) await withdraw(tx, context, open, phrases.takenIn);
  const successor = await openRecord(tx, { workOrderId, kind, milestoneId, title, openedAt });
  await passOnEdits(tx, record, successor);
  if (open) await passOnEdits(tx, open, successor);
}

/** Reopens a record that was cancelled only because it shared a collective invoice with another. */
export async function reopenAlong(tx: Tx, context: Context, record: BillingRecord): Promise<void> {
  const isReady = !record.workOrderId || isDone(await tx.workOrders.require(record.workOrderId));
  await (isReady ? reopen(tx, context, record) : withdraw(tx, context, record, phrases.running));
}

/** The cancelled record stays as it is, and names the new one in `reopenedAsId`. */
export const reopenBilling = defineOperation({
  type: 'billing.reopen',
  label: { de: 'Abrechnung wieder geöffnet', en: 'Billing record reopened' },
  ...onlineInBilling,
  onStale: 'append',
  subject: 'billingRecords',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    const record = await tx.billingRecords.require(id);
    if (record.status !== 'cancelled') throw blocked('notCancelled');
    if (record.reopenedAsId) throw blocked('reopened');
    if (record.withdrawn) throw blocked('withdrawn');
    await reopen(tx, context, record);
  },
});
