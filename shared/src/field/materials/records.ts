import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, Text } from '../../base/values';
import { factFields, factReferences } from '../../orders/facts/records';
import { withItsOrder } from '../../orders/order-part';

export const Direction = v.picklist(['more', 'less']);
export type Direction = v.InferOutput<typeof Direction>;

/** Why more or less of a position was used than planned. A later one replaces an earlier one. */
export const MaterialReason = v.object({
  ...factFields,
  positionId: Id,
  direction: Direction,
  reason: Text,
});
export type MaterialReason = v.InferOutput<typeof MaterialReason>;

export const deviationLabels: Record<Direction, Phrase> = {
  more: { de: 'Mehr als geplant', en: 'More than planned' },
  less: { de: 'Weniger als geplant', en: 'Less than planned' },
};

export const materialTables = {
  materialReasons: defineTable({
    label: { de: 'Grund für eine Abweichung', en: 'Reason for a deviation' },
    record: MaterialReason,
    indexes: ['workOrderId'],
    sharing: withItsOrder,
    naming: { after: 'workOrderId' },
    fieldLabels: { direction: { de: 'Abweichung', en: 'Deviation', values: deviationLabels } },
    references: { ...factReferences, positionId: 'positions' },
  }),
};
