import * as v from 'valibot';
import { defineTable, withItsOrder } from '../../base/define-table';
import { Id, recordFields } from '../../base/values';

/** Says that an order is about a piece of equipment. */
export const EquipmentLink = v.object({ ...recordFields, workOrderId: Id, equipmentId: Id });

export const equipmentLinkTables = {
  equipmentLinks: defineTable({ record: EquipmentLink, indexes: ['workOrderId'], sharing: withItsOrder }),
};
