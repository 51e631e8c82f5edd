import type { Area } from '../company/area-type';
import { documentRoutes } from './documents/routes';
import { materialRoutes } from './materials/routes';
import { reportRoutes } from './reports/routes';
import { timesheetRoutes } from './timesheets/routes';
import { voiceNoteRoutes } from './voice-notes/routes';

export const field: Area = {
  routes: {
    Time: timesheetRoutes,
    'Files and material': [...documentRoutes, ...voiceNoteRoutes, ...materialRoutes],
    Reports: reportRoutes,
  },
};
