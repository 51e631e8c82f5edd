import type { Area } from '../base/area';
import { articleOperations } from './operations';
import { catalogueTables } from './records';

const tables = catalogueTables;
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const catalogue: Area = {
  tables,
  operations: articleOperations,
  loadServerOperations: async () => [
    ...(await import('./suppliers')).supplierOperations,
    (await import('./list-import/operations')).importArticles,
  ],
};
