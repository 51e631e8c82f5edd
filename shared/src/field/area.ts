import type { Area } from '../base/area';
import { documentOperations } from './documents/operations';
import { documentTables } from './documents/records';
import { materialOperations } from './materials/operations';
import { materialTables } from './materials/records';
import { moveOperations } from './moves';
import { fieldworkOperations } from './operations';
import { fieldworkTables } from './records';
import { reportOperations } from './reports/operations';
import { reportTables } from './reports/records';
import { keepSiteHistory } from './site-history/publish';
import { siteHistoryTables } from './site-history/records';
import { timerOperations } from './time/timer';
import { timesheetOperations } from './timesheets/operations';
import { timesheetTables } from './timesheets/records';
import { voiceNoteOperations } from './voice-notes/operations';
import { voiceNoteTables } from './voice-notes/records';

const tables = {
  ...fieldworkTables,
  ...siteHistoryTables,
  ...materialTables,
  ...timesheetTables,
  ...voiceNoteTables,
  ...documentTables,
  ...reportTables,
};
type OwnTables = typeof tables;

declare module '../base/tables' {
  interface DeclaredTables extends OwnTables {}
}

export const field: Area = {
  tables,
  operations: [
    ...fieldworkOperations,
    ...materialOperations,
    ...moveOperations,
    ...timerOperations,
    ...timesheetOperations,
    ...voiceNoteOperations,
    ...documentOperations,
    ...reportOperations,
  ],
  reactions: [keepSiteHistory],
};
