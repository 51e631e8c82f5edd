import Big from 'big.js';
import * as v from 'valibot';
import type { Reader } from '../../base/define-operation';
import { Id, MaybeText, Text } from '../../base/values';
import { byRecording, isNotRemoved } from '../../orders/facts/records';
import { agreedPositions } from '../../orders/positions/agreed';
import type { ChangeOrder, Position } from '../../orders/records';
import type { Material } from '../records';
import { Direction, type MaterialReason } from './records';

/** One position, as planned and as used. */
export const PlanLine = v.object({
  positionId: Id,
  description: Text,
  articleNumber: MaybeText,
  unit: MaybeText,
  planned: v.string(),
  used: v.string(),
  /** Never below zero. */
  remaining: v.string(),
  deviation: v.nullable(Direction),
  /** Why the used quantity differs from the plan. */
  reason: MaybeText,
});
export type PlanLine = v.InferOutput<typeof PlanLine>;

export interface PlanRows {
  readonly positions: readonly Position[];
  readonly changeOrders: readonly ChangeOrder[];
  readonly materials: readonly Material[];
  readonly materialReasons: readonly MaterialReason[];
}

function latestReason(rows: readonly (Material | MaterialReason)[]): string | null {
  const given = rows.filter(({ reason }) => reason !== null);
  given.sort((a, b) => byRecording(a, b) || a.id.localeCompare(b.id));
  return given.at(-1)?.reason ?? null;
}

export function lineOf(position: Position, rows: PlanRows): PlanLine {
  const { id: positionId, description, articleNumber, unit, quantity: planned } = position;
  const entries = rows.materials.filter((entry) => entry.positionId === positionId && isNotRemoved(entry));
  const used = entries.reduce((sum, { quantity }) => sum.plus(quantity), new Big(0));
  // A credit has a negative quantity, of which nothing is meant to be used.
  const left = new Big(planned.startsWith('-') ? 0 : planned).minus(used);
  const deviation = left.eq(0) ? null : left.gt(0) ? 'less' : 'more';
  const reasons = rows.materialReasons.filter(
    (given) => given.positionId === positionId && given.direction === deviation,
  );
  return {
    positionId,
    description,
    articleNumber,
    unit,
    planned,
    used: used.toFixed(),
    remaining: left.gt(0) ? left.toFixed() : '0',
    deviation,
    reason: deviation && latestReason([...entries, ...reasons]),
  };
}

/** The agreed material positions, and any other agreed position that material was recorded on. */
export function planOf(rows: PlanRows): PlanLine[] {
  const named = new Set(rows.materials.filter(isNotRemoved).map(({ positionId }) => positionId));
  return agreedPositions(rows.positions, rows.changeOrders)
    .filter(({ id, kind }) => kind === 'material' || named.has(id))
    .map((position) => lineOf(position, rows));
}

export function lacksReason({ deviation, reason }: PlanLine): boolean {
  return deviation !== null && reason === null;
}

export function exceeds(quantity: string, remaining: string): boolean {
  return new Big(quantity).gt(0) && new Big(quantity).gt(remaining);
}

export async function readPlanRows(tx: Reader, workOrderId: string): Promise<PlanRows> {
  return {
    positions: await tx.positions.list('workOrderId', workOrderId),
    changeOrders: await tx.changeOrders.list('workOrderId', workOrderId),
    materials: await tx.materials.list('workOrderId', workOrderId),
    materialReasons: await tx.materialReasons.list('workOrderId', workOrderId),
  };
}
