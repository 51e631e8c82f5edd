import type { Area } from '../base/area';
import { importTables } from './records';

const tables = importTables;
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const imports: Area = {
  tables,
  operations: [],
  loadServerOperations: async () => [
    ...(await import('./operations')).importOperations,
    (await import('./confirm')).confirmImport,
  ],
};
