import { explainMaterial, recordMaterial, updateMaterial } from '@kladde/shared/field/materials/operations';
import { MaterialReason } from '@kladde/shared/field/materials/records';
import { Material } from '@kladde/shared/field/records';
import { defineResource, findVisible, readRoute } from '../../company/api/resource';
import { createRoute, patchRoute } from '../../company/api/resource-writes';

const materials = defineResource({
  path: '/materials',
  noun: 'an entry of used material',
  right: 'orders.read',
  item: Material,
  find: (view, id) => findVisible(view, 'materials', id),
});

const materialReasons = defineResource({
  path: '/material-reasons',
  noun: 'a reason for a deviation from the planned material',
  right: 'orders.read',
  item: MaterialReason,
  find: (view, id) => findVisible(view, 'materialReasons', id),
});

export const materialRoutes = [
  createRoute(materials, recordMaterial),
  readRoute(materials),
  patchRoute(materials, updateMaterial),
  createRoute(materialReasons, explainMaterial),
  readRoute(materialReasons),
];
