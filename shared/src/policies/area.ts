import type { Area } from '../base/area';
import { policyOperations } from './operations';
import { policyTables } from './records';

const tables = policyTables;
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const policies: Area = {
  tables,
  operations: [...policyOperations],
};
