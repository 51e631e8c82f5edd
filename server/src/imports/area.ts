import type { Area } from '../company/area-type';
import { importRoutes } from './routes';

export const imports: Area = {
  routes: { Imports: importRoutes },
};
