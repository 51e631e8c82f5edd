import type { RowOf } from '@kladde/sync-protocol/table';
import { datevTables } from '../billing/datev/records';
import { billingTables } from '../billing/records';
import { catalogueTables } from '../catalogue/records';
import { fileTables } from '../company/files/records';
import { notificationTables } from '../company/notifications/records';
import { peopleTables } from '../company/people/records';
import { restoreTables } from '../company/restore/records';
import { companyTables } from '../company/settings/records';
import { syncTables } from '../company/sync/records';
import { equipmentTables } from '../customers/equipment/records';
import { customerTables } from '../customers/records';
import { documentTables } from '../field/documents/records';
import { materialTables } from '../field/materials/records';
import { fieldworkTables } from '../field/records';
import { reportTables } from '../field/reports/records';
import { timesheetTables } from '../field/timesheets/records';
import { voiceNoteTables } from '../field/voice-notes/records';
import { importTables } from '../imports/records';
import { orderTables } from '../orders/records';
import { orderTemplateTables } from '../orders/templates/records';
import { policyTables } from '../policies/records';

/** Every table that operations read and write. Each has a table of the same name, in snake case, in the database. */
export const tables = {
  ...companyTables,
  ...peopleTables,
  ...customerTables,
  ...equipmentTables,
  ...catalogueTables,
  ...orderTables,
  ...orderTemplateTables,
  ...fieldworkTables,
  ...materialTables,
  ...timesheetTables,
  ...voiceNoteTables,
  ...fileTables,
  ...documentTables,
  ...reportTables,
  ...importTables,
  ...billingTables,
  ...datevTables,
  ...policyTables,
  ...notificationTables,
  ...syncTables,
  ...restoreTables,
};

export type Tables = typeof tables;
export type TableName = keyof Tables;
export type Records = { [Name in TableName]: RowOf<Tables[Name]> };
