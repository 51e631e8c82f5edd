import type { Area } from '../base/area';
import { erasureParts } from '../company/privacy/parts';
import { webhookEvents } from '../company/webhooks/event-kinds';
import { moveChecks } from '../field/move-rules';
import { datevTables } from './datev/records';
import { requireUnbilled } from './drafts/billed-entry';
import { directOperations } from './drafts/direct';
import { openAndWithdrawRecords } from './drafts/opening';
import { draftOperations } from './drafts/operations';
import { journalTables } from './journal';
import { billingTables } from './records';
import { modules, rights } from './rights';

const tables = { ...billingTables, ...datevTables, ...journalTables };

declare module '../base/tables' {
  interface DeclaredAreas {
    billing: { tables: typeof tables; rights: typeof rights; modules: typeof modules };
  }
}

export const billing: Area = {
  tables,
  rights,
  modules,
  operations: [...directOperations, ...draftOperations],
  loadServerOperations: async () => (await import('./operations')).onlineBillingOperations,
  reactions: [openAndWithdrawRecords],
  contributions: [
    webhookEvents.add(() => import('./webhook-events')),
    erasureParts.add(() => import('./erasure')),
    moveChecks.add(requireUnbilled),
  ],
};
