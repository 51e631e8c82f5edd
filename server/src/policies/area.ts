import type { Area } from '../company/area-type';
import { policyRoutes } from './routes';

export const policies: Area = {
  routes: { Policies: policyRoutes },
};
