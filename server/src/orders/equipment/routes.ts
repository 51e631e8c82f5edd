import { Day, Id } from '@kladde/shared/base/values';
import { Equipment } from '@kladde/shared/customers/equipment/records';
import { linkEquipment } from '@kladde/shared/orders/equipment/operations';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../../company/api/pagination';
import { columnsOf, listRoute } from '../../company/api/resource';
import { actionRoute } from '../../company/api/resource-writes';
import { equipment } from '../../customers/equipment/routes';

/** The list lies here, since it can be filtered by order. */
const listEquipment = listRoute({
  ...equipment,
  summary: 'List equipment by kind',
  query: v.object({
    ...listFields,
    siteId: v.optional(Id),
    workOrderId: v.optional(Id),
    serviceDueBy: v.optional(Day),
  }),
  async page({ trx, sight }, query) {
    let found = trx
      .selectFrom('equipment')
      .select(columnsOf(Equipment))
      .where(await sight.condition('equipment', 'siteId', query.siteId))
      .where(matching(query.q, ['kind', 'make', 'model', 'serialNumber']));
    if (query.siteId) found = found.where('siteId', '=', query.siteId);
    if (query.serviceDueBy) {
      found = found.where('retired', '=', false).where('nextServiceOn', '<=', query.serviceDueBy);
    }
    if (query.workOrderId) {
      const linked = trx
        .selectFrom('equipmentLinks')
        .select('equipmentId')
        .where('workOrderId', '=', query.workOrderId)
        .where(await sight.condition('equipmentLinks', 'workOrderId', query.workOrderId));
      found = found.where('id', 'in', linked);
    }
    return paginate(found, query, { field: 'kind', kind: 'text' });
  },
});

export const equipmentLinkRoutes = [
  listEquipment,
  actionRoute(equipment, linkEquipment, {
    path: '/link',
    idField: 'equipmentId',
    summary: 'Say whether an order is about a piece of equipment',
  }),
];
