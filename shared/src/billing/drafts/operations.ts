import { changesOf } from '@kladde/sync-protocol/merge';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { Decimal, emptyByDefault, Id, Text } from '../../base/values';
import { lineLabels } from '../labels';
import { type BillingLine, type BillingRecord, billingTables, draftFields, lineFields } from '../records';
import { inBilling } from '../settings';
import { type LineEdit, lineId, noEdit } from '../shares/lines';
import { readRowsOf } from '../shares/rows';
import type { ShareLine } from '../shares/share';
import { shareOf } from '../shares/shares';

export const MAX_ADDED_LINES = 200;

const phrases = {
  billed: { de: 'Das ist schon abgerechnet.', en: 'This has already been billed.' },
  cancelled: { de: 'Diese Abrechnung ist storniert.', en: 'This billing record is cancelled.' },
  noLine: {
    de: 'Diese Zeile gibt es nicht mehr, oder sie lässt sich nicht ändern.',
    en: 'This line no longer exists, or cannot be changed.',
  },
  tooMany: {
    de: 'Es lassen sich höchstens {limit} Zeilen ergänzen.',
    en: 'At most {limit} lines can be added.',
  },
} satisfies Record<string, Phrase>;

export async function requireOpen(tx: Reader, id: string): Promise<BillingRecord> {
  const record = await tx.billingRecords.require(id);
  const { status } = record;
  if (status !== 'open') throw new Refusal('blocked', phrases[status], { reason: 'billing_status', status });
  return record;
}

/** Deductions, surcharges and discounts are computed from an instalment or a percentage, and cannot be edited. */
export function isEditable({ kind, origin }: ShareLine): boolean {
  return kind === 'item' && !['deduction', 'surcharge', 'discount'].includes(origin);
}

export const updateBillingRecord = defineOperation({
  type: 'billing.update',
  label: { de: 'Abrechnung bearbeitet', en: 'Billing record edited' },
  ...inBilling,
  onStale: 'merge',
  subject: 'billingRecords',
  payload: v.object({ id: Id, changes: changesOf(draftFields) }),
  async apply(tx, { id, changes }, context) {
    await tx.billingRecords.update(id, context.merge(await requireOpen(tx, id), changes));
  },
});

const fieldLabels = { ...lineLabels, billingRecordId: billingTables.billingRecords.label };

async function findLine(tx: Reader, record: BillingRecord, key: string): Promise<ShareLine | undefined> {
  return shareOf(await readRowsOf(tx, record), record).lines.find((line) => line.key === key);
}

function blankLine({ id, workOrderId }: BillingRecord, key: string): Omit<BillingLine, 'version'> {
  const place = { id: lineId(id, key), workOrderId, billingRecordId: id, key };
  return { ...noEdit, ...place, addedAt: null, seenQuantity: null, creditNoteId: null };
}

/** `changes` are those of the line's edit, which is `noEdit` at first. Null gives a field back to the order. */
export const editBillingLine = defineOperation({
  type: 'billingLine.edit',
  label: { de: 'Zeile einer Abrechnung geändert', en: 'Line of a billing record changed' },
  ...inBilling,
  onStale: 'merge',
  subject: null,
  payload: v.object({
    billingRecordId: Id,
    key: Id,
    changes: changesOf(lineFields),
    /** The line's `recordedQuantity` as the editor saw it. Absent: the server's. */
    seenQuantity: v.nullish(Decimal),
  }),
  fieldLabels,
  settling: {
    record: {
      table: 'billingLines',
      async find(tx, { billingRecordId, key }) {
        const record = await tx.billingRecords.get(billingRecordId);
        const edit = await tx.billingLines.get(lineId(billingRecordId, key));
        return edit ?? (record && { ...blankLine(record, key), version: 0 });
      },
      name: async (tx, { billingRecordId, key }) =>
        (await findLine(tx, await tx.billingRecords.require(billingRecordId), key))?.description,
    },
  },
  async apply(tx, { billingRecordId, key, changes, seenQuantity }, context) {
    const record = await requireOpen(tx, billingRecordId);
    const line = await findLine(tx, record, key);
    if (!line || !isEditable(line)) throw invalid('key', phrases.noLine);

    const id = lineId(billingRecordId, key);
    const edit = (await tx.billingLines.get(id)) ?? (await tx.billingLines.create(blankLine(record, key)));
    await tx.billingLines.update(id, {
      ...context.merge(edit, changes),
      ...(changes.quantity && { seenQuantity: seenQuantity ?? line.recordedQuantity }),
    });
  },
});

export const NewLine = v.object({ ...emptyByDefault(lineFields), description: Text });

export async function addLine(
  tx: Tx,
  { id: billingRecordId, workOrderId }: BillingRecord,
  line: LineEdit & Pick<BillingLine, 'key' | 'addedAt'> & Partial<Pick<BillingLine, 'creditNoteId'>>,
): Promise<void> {
  const id = lineId(billingRecordId, line.key);
  await tx.billingLines.create({
    creditNoteId: null,
    ...line,
    id,
    billingRecordId,
    workOrderId,
    seenQuantity: null,
  });
}

/** The `id` becomes the line's key. */
export const addBillingLine = defineOperation({
  type: 'billingLine.add',
  label: { de: 'Zeile einer Abrechnung ergänzt', en: 'Line added to a billing record' },
  ...inBilling,
  onStale: 'append',
  subject: null,
  payload: v.object({ id: Id, billingRecordId: Id, ...NewLine.entries }),
  fieldLabels,
  async apply(tx, { id: key, billingRecordId, ...line }, { occurredAt }) {
    const record = await requireOpen(tx, billingRecordId);
    const lines = await tx.billingLines.list('billingRecordId', billingRecordId);
    if (lines.filter(({ addedAt }) => addedAt).length >= MAX_ADDED_LINES)
      throw invalid('description', fill(phrases.tooMany, { limit: MAX_ADDED_LINES }));
    await addLine(tx, record, { ...line, key, addedAt: occurredAt });
  },
});

/** Removes an added line, or all edits of another. Its `id` is `lineId(record, key)`. */
export const removeBillingLine = defineOperation({
  type: 'billingLine.remove',
  label: { de: 'Zeile einer Abrechnung zurückgesetzt', en: 'Line of a billing record reset' },
  ...inBilling,
  onStale: 'strict',
  subject: 'billingLines',
  payload: v.object({ id: Id }),
  async apply(tx, { id }) {
    await requireOpen(tx, (await tx.billingLines.require(id)).billingRecordId);
    await tx.billingLines.remove(id);
  },
});

export const draftOperations = [updateBillingRecord, editBillingLine, addBillingLine, removeBillingLine];
