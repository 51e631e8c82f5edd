import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Context, Reaction, Tx } from '../../base/define-operation';
import { allNull } from '../../base/values';
import { hasAllRights } from '../../company/people/authority';
import { itsOrders } from '../../orders/order-part';
import type { WorkOrder } from '../../orders/records';
import { hasEnded, isDone } from '../../orders/status/status';
import { type BillingRecord, draftFields } from '../records';
import { lineId } from '../shares/lines';
import { readBillingRows, readRowsOf } from '../shares/rows';
import { isBilledLine } from '../shares/share';
import { shareOf } from '../shares/shares';
import { reservesItsWork, unbilledOf } from '../work/unbilled';
import { workLines } from '../work/work-lines';

const phrases = {
  takenBack: { de: 'Der Meilenstein wurde zurückgenommen.', en: 'The milestone was taken back.' },
  reopened: { de: 'Der Auftrag wurde wieder geöffnet.', en: 'The order was reopened.' },
  cancelled: { de: 'Der Auftrag wurde storniert.', en: 'The order was cancelled.' },
  billed: {
    de: 'Dieser Meilenstein ist abgerechnet. Bitte stornieren Sie zuerst die Abrechnung.',
    en: 'This milestone has been billed. Please cancel that first.',
  },
} satisfies Record<string, Phrase>;

type Opening = Pick<BillingRecord, 'kind' | 'openedAt'> &
  Partial<BillingRecord> & { readonly workOrderId: string };

export const blankRecord = {
  workOrderId: null,
  customerId: null,
  milestoneId: null,
  title: null,
  status: 'open',
  ...allNull(draftFields),
  warranty: false,
  frozen: null,
  invoiceId: null,
  invoiceNumber: null,
  billedAt: null,
  cancelledAt: null,
  cancelReason: null,
  withdrawn: false,
  reopenedAsId: null,
} as const satisfies Partial<BillingRecord>;

/** The record was withdrawn, and no other has taken over its edits yet. */
function awaitsSuccessor({ withdrawn, reopenedAsId }: BillingRecord): boolean {
  return withdrawn && !reopenedAsId;
}

/** The id is derived from the order, kind and milestone, so every device and replay opens the same record. */
export async function openRecord(tx: Tx, opening: Opening): Promise<BillingRecord> {
  const { workOrderId, kind, milestoneId = null } = opening;
  const records = await tx.billingRecords.list('workOrderId', workOrderId);
  const before = records.filter((record) => record.kind === kind && record.milestoneId === milestoneId);
  const idAt = (count: number): string => deriveId('billingRecord', workOrderId, milestoneId ?? kind, count);
  // A record that came back after a restore may lack those before it.
  let count = before.length;
  while (before.some(({ id }) => id === idAt(count))) count += 1;
  const record = await tx.billingRecords.create({ ...blankRecord, id: idAt(count), ...opening });
  for (const earlier of before.filter(awaitsSuccessor)) await passOnEdits(tx, earlier, record);
  return record;
}

/** An open record takes over a cancelled one's work, and its edits wherever it has none of its own. */
export async function passOnEdits(tx: Tx, from: BillingRecord, { id }: BillingRecord): Promise<void> {
  const to = await tx.billingRecords.require(id);
  const unset = Object.entries(to).flatMap(([field, value]) =>
    field in draftFields && !value ? [field] : [],
  );
  const inherited = Object.entries(from).filter(([field, value]) => unset.includes(field) && value !== null);
  if (from.kind === to.kind) await tx.billingRecords.update(id, Object.fromEntries(inherited));
  for (const line of await tx.billingLines.list('billingRecordId', from.id)) {
    const copy = { ...line, id: lineId(id, line.key), billingRecordId: id };
    if (!(await tx.billingLines.get(copy.id))) await tx.billingLines.create(copy);
  }
  await tx.billingRecords.update(from.id, { reopenedAsId: id });
}

/** Cancels an open record whose cause has gone. */
export async function withdraw(
  tx: Tx,
  { now }: Pick<Context, 'now'>,
  record: BillingRecord,
  reason: Phrase,
): Promise<void> {
  const rows = await readRowsOf(tx, record);
  await tx.billingRecords.update(record.id, {
    status: 'cancelled',
    withdrawn: true,
    frozen: shareOf(rows, record),
    cancelledAt: record.cancelledAt ?? now,
    cancelReason: record.cancelReason ?? reason[rows.company.locale],
  });
}

async function heldRecords(tx: Tx, order: WorkOrder): Promise<BillingRecord[]> {
  return (await tx.billingRecords.list('workOrderId', order.id)).filter(reservesItsWork);
}

async function followMilestones(tx: Tx, context: Context, order: WorkOrder): Promise<void> {
  const records = await heldRecords(tx, order);
  const isCancelled = order.status === 'cancelled';
  const isPastInstalments = isCancelled || isDone(order) || records.some(({ kind }) => kind === 'final');
  for (const { id, title, reachedAt } of await tx.milestones.list('workOrderId', order.id)) {
    const record = records.find(({ milestoneId }) => milestoneId === id);
    if (record && !reachedAt) {
      // After a restore, an invoice may be back before the replay that reaches its milestone.
      if (record.status !== 'open' && !tx.milestones.touched().some((was) => was.id === id && was.reachedAt))
        continue;
      if (record.status === 'billed')
        throw new Refusal('blocked', phrases.billed, { reason: 'milestone_billed' });
      await withdraw(tx, context, record, phrases.takenBack);
    } else if (record?.status === 'open' && isCancelled) {
      await withdraw(tx, context, record, phrases.cancelled);
    } else if (record?.status === 'open') {
      await tx.billingRecords.derive(record.id, { title });
    } else if (!record && reachedAt && !isPastInstalments) {
      await openRecord(tx, {
        workOrderId: order.id,
        kind: 'instalment',
        milestoneId: id,
        title,
        openedAt: reachedAt,
      });
    }
  }
}

async function followCompletion(tx: Tx, context: Context, order: WorkOrder): Promise<void> {
  const records = await heldRecords(tx, order);
  const open = records.find(({ kind, status }) => kind !== 'instalment' && status === 'open');
  if (open && !isDone(order)) await withdraw(tx, context, open, phrases.reopened);
  // An open record follows the order, and so takes in late work by itself.
  if (open || !isDone(order)) return;

  const opening = { workOrderId: order.id, openedAt: context.occurredAt };
  const final = records.find(({ kind }) => kind === 'final');
  const waiting = (await tx.billingRecords.list('workOrderId', order.id)).filter(
    (record) => record.kind === 'supplementary' && awaitsSuccessor(record),
  );
  if (!final) {
    const record = await openRecord(tx, { ...opening, kind: 'final' });
    // The final record takes in their work, and so also their lines.
    for (const earlier of waiting) await passOnEdits(tx, earlier, record);
    return;
  }
  const { taxCategory, zeroRateReason, warranty, discountPercent, roundingMinutes, callOutFee } = final;
  const terms = {
    kind: 'supplementary',
    taxCategory,
    zeroRateReason,
    warranty,
    discountPercent,
    roundingMinutes,
    callOutFee,
  } as const;
  const rows = await readBillingRows(tx, order.id, { onlyChargedTime: true });
  const lines = workLines(rows, terms, unbilledOf(rows));
  if (lines.some((line) => isBilledLine(line) || line.origin === 'material')) {
    // A withdrawn record that opens again keeps its own terms.
    await openRecord(tx, { ...opening, ...(waiting.length > 0 ? { kind: terms.kind } : terms) });
  }
}

/**
 * Opens the billing records that are due on an order, and withdraws those whose cause has gone. The server does so
 * even while the module is off, so that they are there when it is switched on. A device that lacks the rows leaves it
 * to the server.
 */
export const openAndWithdrawRecords: Reaction = {
  watch: {
    workOrders: ({ before, after }) =>
      before && after && before.status !== after.status && (hasEnded(before) || hasEnded(after))
        ? [after.id]
        : [],
    milestones: itsOrders,
    positions: itsOrders,
    changeOrders: itsOrders,
    materials: itsOrders,
    materialReasons: itsOrders,
    timeEntries: itsOrders,
  },
  async run(tx, orderId, context) {
    if (
      !context.authoritative &&
      !hasAllRights(context.actor, ['billing.write', 'prices.read', 'orders.readAll'])
    )
      return;
    const order = await tx.workOrders.get(orderId);
    if (!order) return;
    // Until an order is done, recorded work opens nothing, and that saves most operations every read below.
    const hasMoved =
      tx.workOrders.touched().some((was) => was.id === orderId && hasEnded(was)) ||
      tx.milestones.touched().some(({ workOrderId }) => workOrderId === orderId);
    if (!hasMoved && !isDone(order)) return;
    await followCompletion(tx, context, order);
    await followMilestones(tx, context, order);
  },
};
