import type { Domain } from '@kladde/sync-protocol/operation';
import { reportBackupFailure } from './backup/operations';
import { directOperations } from './billing/direct';
import { draftOperations } from './billing/drafts';
import { openingBillingRecords } from './billing/opening';
import { articleOperations } from './catalogue/operations';
import { supplierOperations } from './catalogue/suppliers';
import { afterRestoreOperations } from './company/after-restore';
import { companyOperations } from './company/operations';
import { customerOperations } from './customers/operations';
import { keepingSiteHistory } from './customers/publish-history';
import type { Operation } from './define-operation';
import { documentOperations } from './documents/operations';
import { equipmentOperations } from './equipment/operations';
import { moveOperations } from './fieldwork/moves';
import { fieldworkOperations } from './fieldwork/operations';
import { timerOperations } from './fieldwork/timer';
import { fileOperations } from './files/operations';
import { confirmImport } from './imports/confirm';
import { importOperations } from './imports/operations';
import { materialOperations } from './materials/operations';
import { notificationOperations } from './notifications/operations';
import { maintenanceOperations } from './order-templates/maintenance';
import { templateOperations } from './order-templates/operations';
import { orderOperations } from './orders/operations';
import { positionOperations } from './orders/positions';
import { reachingOperations } from './orders/reaching';
import { peopleOperations } from './people/operations';
import type { Actor } from './people/rights';
import { teamOperations } from './people/teams';
import { planningOperations } from './planning/operations';
import { policyOperations } from './policies/operations';
import { erasePerson, repeatErasure } from './privacy/operations';
import { reportOperations } from './reports/operations';
import { checkOperations } from './restore/checks';
import { tableImportOperations } from './spreadsheets/operations';
import { discardOperation, noteQuotaReached } from './sync/operations';
import { type Tables, tables } from './tables';
import { timesheetOperations } from './timesheets/operations';
import { voiceNoteOperations } from './voice-notes/operations';

const operations: readonly Operation[] = [
  ...companyOperations,
  ...afterRestoreOperations,
  ...checkOperations,
  ...peopleOperations,
  ...teamOperations,
  ...planningOperations,
  ...customerOperations,
  ...equipmentOperations,
  ...articleOperations,
  ...supplierOperations,
  ...tableImportOperations,
  ...orderOperations,
  ...positionOperations,
  ...templateOperations,
  ...maintenanceOperations,
  ...fieldworkOperations,
  ...materialOperations,
  ...moveOperations,
  ...reachingOperations,
  ...timerOperations,
  ...timesheetOperations,
  ...voiceNoteOperations,
  ...fileOperations,
  ...documentOperations,
  ...reportOperations,
  ...importOperations,
  confirmImport,
  ...directOperations,
  ...draftOperations,
  ...policyOperations,
  ...notificationOperations,
  reportBackupFailure,
  erasePerson,
  repeatErasure,
  discardOperation,
  noteQuotaReached,
];

/** What a device loads at its start. It has every operation that can be made offline. */
export const deviceDomain: Domain<Tables, Actor> = {
  tables,
  operations: new Map(
    operations.map((operation) => [operation.type, openingBillingRecords(keepingSiteHistory(operation))]),
  ),
};
