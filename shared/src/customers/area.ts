import type { Area } from '../base/area';
import { equipmentOperations } from './equipment/operations';
import { equipmentTables } from './equipment/records';
import { customerOperations } from './operations';
import { customerTables } from './records';

const tables = { ...customerTables, ...equipmentTables };
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const customers: Area = {
  tables,
  operations: [...customerOperations, ...equipmentOperations],
  loadServerOperations: async () => [(await import('./list-import/operations')).importCustomers],
};
