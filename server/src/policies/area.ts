import type { Area } from '../company/area-type';
import { documentRoutes } from './document-routes';
import { exportRoutes } from './export-routes';
import { settingsRoutes } from './settings-routes';

export const policies: Area = {
  routes: { Policies: [...settingsRoutes, ...exportRoutes, ...documentRoutes] },
};
