import type { Area } from '../base/area';
import { datevTables } from './datev/records';
import { directOperations } from './drafts/direct';
import { keepBillingRecords } from './drafts/opening';
import { draftOperations } from './drafts/operations';
import { billingTables } from './records';

const tables = { ...billingTables, ...datevTables };
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const billing: Area = {
  tables,
  operations: [...directOperations, ...draftOperations],
  loadServerOperations: async () => (await import('./operations')).onlineBillingOperations,
  reactions: [keepBillingRecords],
};
