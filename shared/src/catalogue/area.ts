import type { Area } from '../base/area';
import { articleOperations } from './operations';
import { catalogueTables } from './records';
import { supplierOperations } from './suppliers';

const tables = catalogueTables;
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const catalogue: Area = {
  tables,
  operations: [...articleOperations, ...supplierOperations],
  loadServerOperations: async () => [(await import('./list-import/operations')).importArticles],
};
