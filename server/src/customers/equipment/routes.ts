import { addEquipment, updateEquipment } from '@kladde/shared/customers/equipment/operations';
import { Equipment } from '@kladde/shared/customers/equipment/records';
import { readRoute } from '../../company/api/resource';
import { createRoute, patchRoute } from '../../company/api/resource-writes';
import { tableResource } from '../../company/api/table-resource';

export const equipment = tableResource('equipment', Equipment, {
  path: '/equipment',
  noun: 'a piece of equipment',
  right: 'customers.read',
});

export const equipmentRoutes = [
  createRoute(equipment, addEquipment),
  readRoute(equipment),
  patchRoute(equipment, updateEquipment),
];
