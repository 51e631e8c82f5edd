import type { Domain } from '@kladde/sync-protocol/operation';
import type { Operation } from '../base/define-operation';
import type { Actor } from '../base/rights';
import { directOperations } from '../billing/drafts/direct';
import { openingBillingRecords } from '../billing/drafts/opening';
import { draftOperations } from '../billing/drafts/operations';
import { articleOperations } from '../catalogue/operations';
import { supplierOperations } from '../catalogue/suppliers';
import { reportBackupFailure } from '../company/backup/operations';
import { fileOperations } from '../company/files/operations';
import { tableImportOperations } from '../company/list-import/operations';
import { notificationOperations } from '../company/notifications/operations';
import { afterRestoreOperations } from '../company/numbers/after-restore';
import { peopleOperations } from '../company/people/operations';
import { teamOperations } from '../company/people/teams';
import { erasePerson, repeatErasure } from '../company/privacy/operations';
import { checkOperations } from '../company/restore/checks';
import { companyOperations } from '../company/settings/operations';
import { discardOperation, noteQuotaReached } from '../company/sync/operations';
import { equipmentOperations } from '../customers/equipment/operations';
import { customerOperations } from '../customers/operations';
import { documentOperations } from '../field/documents/operations';
import { materialOperations } from '../field/materials/operations';
import { reachingOperations } from '../field/milestones/operations';
import { moveOperations } from '../field/moves';
import { fieldworkOperations } from '../field/operations';
import { reportOperations } from '../field/reports/operations';
import { keepingSiteHistory } from '../field/site-history/publish';
import { timerOperations } from '../field/time/timer';
import { timesheetOperations } from '../field/timesheets/operations';
import { voiceNoteOperations } from '../field/voice-notes/operations';
import { confirmImport } from '../imports/confirm';
import { importOperations } from '../imports/operations';
import { maintenanceOperations } from '../orders/maintenance/operations';
import { orderOperations } from '../orders/operations';
import { planningOperations } from '../orders/planning/operations';
import { positionOperations } from '../orders/positions/positions';
import { templateOperations } from '../orders/templates/operations';
import { policyOperations } from '../policies/operations';
import { type Tables, tables } from './tables';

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
