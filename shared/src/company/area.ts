import type { Area } from '../base/area';
import { reportBackupFailure } from './backup/operations';
import { fileOperations } from './files/operations';
import { fileTables } from './files/records';
import { notificationOperations } from './notifications/operations';
import { notificationTables } from './notifications/records';
import { afterRestoreOperations } from './numbers/after-restore';
import { peopleOperations } from './people/operations';
import { peopleTables } from './people/records';
import { teamChangeOperations } from './people/team-changes';
import { teamOperations } from './people/teams';
import { personOperations } from './people/without-login';
import { erasePerson, repeatErasure } from './privacy/operations';
import { checkOperations } from './restore/checks';
import { restoreTables } from './restore/records';
import { companyOperations } from './settings/operations';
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
    ...companyOperations,
    ...afterRestoreOperations,
    ...checkOperations,
    ...peopleOperations,
    ...teamOperations,
    ...teamChangeOperations,
    ...personOperations,
    ...fileOperations,
    ...notificationOperations,
    reportBackupFailure,
    erasePerson,
    repeatErasure,
    discardOperation,
    noteQuotaReached,
  ],
  loadServerOperations: async () => (await import('./mail/operations')).mailingOperations,
};
