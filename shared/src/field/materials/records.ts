import * as v from 'valibot';
import { defineTable, withItsOrder } from '../../base/define-table';
import { Id, Instant, recordFields, Text } from '../../base/values';

export const Direction = v.picklist(['more', 'less']);
export type Direction = v.InferOutput<typeof Direction>;

/** Why more or less of a position was used than planned. A later one replaces an earlier one. */
export const MaterialReason = v.object({
  ...recordFields,
  workOrderId: Id,
  authorId: Id,
  recordedAt: Instant,
  late: v.boolean(),
  positionId: Id,
  direction: Direction,
  reason: Text,
});
export type MaterialReason = v.InferOutput<typeof MaterialReason>;

export const materialTables = {
  materialReasons: defineTable({ record: MaterialReason, indexes: ['workOrderId'], sharing: withItsOrder }),
};
