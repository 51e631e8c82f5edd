import type { Area } from '../base/area';
import { fileTables } from './files/records';
import { notificationOperations } from './notifications/operations';
import { notificationTables } from './notifications/records';
import { peopleOperations } from './people/operations';
import { peopleTables } from './people/records';
import { teamChangeOperations } from './people/team-changes';
import { teamOperations } from './people/teams';
import { personOperations } from './people/without-login';
import { restoreTables } from './restore/records';
import { companyTables } from './settings/records';
import { discardOperation, noteQuotaReached } from './sync/operations';
import { syncTables } from './sync/records';

const tables = {
  ...companyTables,
  ...peopleTables,
  ...fileTables,
  ...notificationTables,
  ...syncTables,
  ...restoreTables,
};
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const company: Area = {
  tables,
  operations: [
    ...peopleOperations,
    ...teamOperations,
    ...teamChangeOperations,
    ...personOperations,
    ...notificationOperations,
    discardOperation,
    noteQuotaReached,
  ],
  loadServerOperations: async () => (await import('./server-operations')).serverOperations,
};
