import type { Area } from '../base/area';
import { confirmImport } from './confirm';
import { importOperations } from './operations';
import { importTables } from './records';

const tables = importTables;
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const imports: Area = {
  tables,
  operations: [...importOperations, confirmImport],
};
