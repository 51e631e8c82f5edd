import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, recordFields } from '../../base/values';
import { withItsOrder } from '../order-part';

/** Says that an order is about a piece of equipment. */
const EquipmentLink = v.object({ ...recordFields, workOrderId: Id, equipmentId: Id });

export const equipmentLinkTables = {
  equipmentLinks: defineTable({
    label: { de: 'Anlage eines Auftrags', en: "An order's equipment" },
    record: EquipmentLink,
    indexes: ['workOrderId'],
    sharing: withItsOrder,
    naming: { after: 'workOrderId' },
    references: { workOrderId: 'workOrders', equipmentId: 'equipment' },
  }),
};
