import { aggregateMembers } from '../base/aggregate-members';
import type { Area } from '../base/area';
import { erasureParts } from '../company/privacy/parts';
import { noteKeepers } from '../company/sync/settling/notes';
import { webhookEvents } from '../company/webhooks/event-kinds';
import { involvement } from '../orders/access';
import { signsOfWork } from '../orders/status/take-back-ending';
import { requireOwnPhoto } from './checklist-photos';
import { documentOperations } from './documents/operations';
import { documentTables } from './documents/records';
import { requireMaterialReasons } from './materials/completion';
import { materialOperations } from './materials/operations';
import { materialTables } from './materials/records';
import { moveOperations } from './moves';
import { addNote, fieldworkOperations } from './operations';
import { fieldworkTables } from './records';
import { reportOperations } from './reports/operations';
import { reportTables } from './reports/records';
import { modules, rights } from './rights';
import { hasTimeOrMaterial } from './signs-of-work';
import { updateSiteHistory } from './site-history/publish';
import { siteHistoryTables } from './site-history/records';
import { keepTimeInBounds } from './time/bounds';
import { updateHeldTimers } from './time/held-timers';
import { timerTables } from './time/records';
import { timerOperations } from './time/timer';
import { timesheetOperations } from './timesheets/operations';
import { timesheetTables } from './timesheets/records';
import { transcribeOnArrival, voiceNoteOperations } from './voice-notes/operations';
import { voiceNoteTables } from './voice-notes/records';

const tables = {
  ...fieldworkTables,
  ...siteHistoryTables,
  ...materialTables,
  ...timerTables,
  ...timesheetTables,
  ...voiceNoteTables,
  ...documentTables,
  ...reportTables,
};
const notifications = ['reportSigned'] as const;

declare module '../base/tables' {
  interface DeclaredAreas {
    field: {
      tables: typeof tables;
      rights: typeof rights;
      modules: typeof modules;
      notifications: typeof notifications;
    };
  }
}

export const field: Area = {
  tables,
  rights,
  modules,
  notifications,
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
  reactions: [
    keepTimeInBounds,
    updateHeldTimers,
    requireOwnPhoto,
    requireMaterialReasons,
    transcribeOnArrival,
    updateSiteHistory,
  ],
  contributions: [
    webhookEvents.add(() => import('./webhook-events')),
    erasureParts.add(() => import('./erasure')),
    signsOfWork.add(hasTimeOrMaterial),
    aggregateMembers.add(async (tx, userId, workOrderId) => {
      const order = await tx.workOrders.get(workOrderId);
      return order !== undefined && (await involvement(tx, order, userId)) !== 'never';
    }),
    noteKeepers.add({
      tables: [
        'workOrders',
        'appointments',
        'positions',
        'changeOrders',
        'checklistItems',
        'milestones',
        'notes',
        'photos',
        'materials',
        'reports',
      ],
      note: (id, workOrderId, text) => ({
        opType: addNote.type,
        payload: { id, workOrderId, text, internal: true },
      }),
    }),
  ],
  async loadServerOperations() {
    const { start, fail } = (await import('./reports/mailing')).reportMailing;
    return [start, fail];
  },
};
