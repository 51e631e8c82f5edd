import type { Area } from '../base/area';
import { maintenanceOperations } from './maintenance/operations';
import { orderOperations } from './operations';
import { planningOperations } from './planning/operations';
import { positionOperations } from './positions/positions';
import { orderTables } from './records';
import { templateOperations } from './templates/operations';
import { orderTemplateTables } from './templates/records';

const tables = { ...orderTables, ...orderTemplateTables };
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const orders: Area = {
  tables,
  operations: [
    ...planningOperations,
    ...orderOperations,
    ...positionOperations,
    ...templateOperations,
    ...maintenanceOperations,
  ],
};
