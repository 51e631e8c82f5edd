import type { Area } from '../base/area';
import { erasureParts } from '../company/privacy/parts';
import { policyTables } from './records';
import { modules, rights } from './rights';

const tables = policyTables;

declare module '../base/tables' {
  interface DeclaredAreas {
    policies: { tables: typeof tables; rights: typeof rights; modules: typeof modules };
  }
}

export const policies: Area = {
  tables,
  rights,
  modules,
  operations: [],
  loadServerOperations: async () => (await import('./operations')).policyOperations,
  contributions: [erasureParts.add(() => import('./erasure'))],
};
