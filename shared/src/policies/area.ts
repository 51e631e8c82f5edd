import type { Area } from '../base/area';
import { policyTables } from './records';

const tables = policyTables;
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const policies: Area = {
  tables,
  operations: [],
  loadServerOperations: async () => (await import('./operations')).policyOperations,
};
