import { changesOf } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { forbidden, invalid } from '@kladde/sync-protocol/refusal';
import Big from 'big.js';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { Decimal, emptyByDefault, Id, MaybeText, Quantity, Text } from '../../base/values';
import { recordOn } from '../../orders/facts/record-on';
import { mayRemove } from '../../orders/facts/records';
import { agreedPositions } from '../../orders/positions/agreed';
import { requireUnmoved } from '../move-rules';
import { exceeds, lineOf, type PlanLine, readPlanRows } from './plan';
import { Direction } from './records';

const phrases = {
  tooMuch: {
    de: 'Das ist mehr als geplant. Bitte nennen Sie den Grund.',
    en: 'This is more than planned. Please give the reason.',
  },
  unnamed: { de: 'Bitte nennen Sie das Material.', en: 'Please name the material.' },
  unplanned: {
    de: 'Diese Position gehört nicht zum Plan des Auftrags.',
    en: 'This position is not in the plan of the order.',
  },
  asPlanned: {
    de: 'Bei dieser Position weicht nichts vom Plan ab.',
    en: 'Nothing deviates from the plan in this position.',
  },
} satisfies Record<string, Phrase>;

/** What was left of the plan on the device, which cannot know of a colleague's entries while it is offline. */
const SeenRemaining = v.nullish(Decimal);

async function findLine(
  tx: Reader,
  workOrderId: string,
  positionId: string | null,
): Promise<PlanLine | undefined> {
  if (!positionId) return undefined;
  const rows = await readPlanRows(tx, workOrderId);
  const position = agreedPositions(rows.positions, rows.changeOrders).find(({ id }) => id === positionId);
  return position && lineOf(position, rows);
}

const remainingLabel = { remaining: { de: 'Restmenge', en: 'Remaining quantity' } };

export const recordMaterial = defineOperation({
  type: 'material.record',
  label: { de: 'Material', en: 'Material' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'materials',
  payload: v.object({
    id: Id,
    workOrderId: Id,
    quantity: Quantity,
    remaining: SeenRemaining,
    ...emptyByDefault({
      positionId: v.nullable(Id),
      description: MaybeText,
      articleNumber: MaybeText,
      unit: MaybeText,
      reason: MaybeText,
    }),
  }),
  fieldLabels: remainingLabel,
  settling: { isMovable: true },
  async apply(tx, { remaining, ...entry }, context) {
    const fact = await recordOn(tx, context, entry.workOrderId);
    // If its position has gone meanwhile, the entry is kept as additional material.
    const line = await findLine(tx, entry.workOrderId, entry.positionId);
    const description = entry.description ?? line?.description;
    if (!description) {
      throw entry.positionId
        ? invalid('positionId', phrases.unplanned)
        : invalid('description', phrases.unnamed);
    }
    if (line && !entry.reason && exceeds(entry.quantity, remaining ?? line.remaining)) {
      throw invalid('reason', phrases.tooMuch);
    }
    await tx.materials.create({
      ...entry,
      ...fact,
      positionId: line?.positionId ?? null,
      description,
      articleNumber: entry.articleNumber ?? line?.articleNumber ?? null,
      unit: entry.unit ?? line?.unit ?? null,
      removed: false,
    });
  },
});

export const updateMaterial = defineOperation({
  type: 'material.update',
  label: { de: 'Material korrigiert', en: 'Material corrected' },
  right: 'fieldwork.record',
  onStale: 'merge',
  subject: 'materials',
  payload: v.object({
    id: Id,
    changes: changesOf({
      description: Text,
      quantity: Quantity,
      unit: MaybeText,
      reason: MaybeText,
      removed: v.boolean(),
    }),
    remaining: SeenRemaining,
  }),
  fieldLabels: remainingLabel,
  async apply(tx, { id, changes, remaining }, context) {
    const entry = await tx.materials.require(id);
    const { late } = await recordOn(tx, context, entry.workOrderId, 'remark');
    if (!mayRemove(context.actor, entry)) throw forbidden('orders.plan');
    await requireUnmoved(tx, 'materials', entry);
    const patch = context.merge(entry, changes);
    const { quantity, reason } = { ...entry, ...patch };
    const line = await findLine(tx, entry.workOrderId, entry.positionId);
    const added = new Big(quantity).minus(entry.quantity).toFixed();
    if (line && !reason && exceeds(added, remaining ?? line.remaining)) {
      throw invalid('reason', phrases.tooMuch);
    }
    await tx.materials.update(id, { ...patch, late: entry.late || late });
  },
});

export const explainMaterial = defineOperation({
  type: 'material.explain',
  label: { de: 'Abweichung beim Material begründet', en: 'Reason given for material' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'materialReasons',
  payload: v.object({
    id: Id,
    workOrderId: Id,
    positionId: Id,
    reason: Text,
    /** The deviation that the device saw. Absent: the server's. */
    direction: v.nullish(Direction),
  }),
  async apply(tx, given, context) {
    const fact = await recordOn(tx, context, given.workOrderId, 'remark');
    const line = await findLine(tx, given.workOrderId, given.positionId);
    const direction = given.direction ?? line?.deviation;
    if (!direction) throw invalid('positionId', line ? phrases.asPlanned : phrases.unplanned);
    await tx.materialReasons.create({ ...given, ...fact, direction });
  },
});

export const materialOperations = [recordMaterial, updateMaterial, explainMaterial];
