import type { Area } from '../company/area-type';
import { billingRoutes } from './routes';

export const billing: Area = {
  routes: { Billing: billingRoutes },
};
