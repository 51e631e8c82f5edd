import { explainMaterial, recordMaterial, updateMaterial } from '@kladde/shared/field/materials/operations';
import { MaterialReason } from '@kladde/shared/field/materials/records';
import { Material } from '@kladde/shared/field/records';
import { readRoute } from '../../company/api/resource';
import { createRoute, patchRoute } from '../../company/api/resource-writes';
import { tableResource } from '../../company/api/table-resource';

const materials = tableResource('materials', Material, {
  path: '/materials',
  noun: 'an entry of used material',
  right: 'orders.read',
});

const materialReasons = tableResource('materialReasons', MaterialReason, {
  path: '/material-reasons',
  noun: 'a reason for a deviation from the planned material',
  right: 'orders.read',
});

export const materialRoutes = [
  createRoute(materials, recordMaterial),
  readRoute(materials),
  patchRoute(materials, updateMaterial),
  createRoute(materialReasons, explainMaterial),
  readRoute(materialReasons),
];
