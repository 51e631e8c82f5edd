import { addEquipment, updateEquipment } from '@kladde/shared/customers/equipment/operations';
import { Equipment } from '@kladde/shared/customers/equipment/records';
import { defineResource, findVisible, readRoute } from '../../company/api/resource';
import { createRoute, patchRoute } from '../../company/api/resource-writes';

export const equipment = defineResource({
  path: '/equipment',
  noun: 'a piece of equipment',
  right: 'customers.read',
  item: Equipment,
  find: (view, id) => findVisible(view, 'equipment', id),
});

export const equipmentRoutes = [
  createRoute(equipment, addEquipment),
  readRoute(equipment),
  patchRoute(equipment, updateEquipment),
];
