import type { Area } from '../company/area-type';
import { planningRoutes } from './planning/routes';
import { orderRoutes } from './routes';
import { orderTemplateRoutes } from './templates/routes';

export const orders: Area = {
  routes: { Orders: [...orderRoutes, ...orderTemplateRoutes], Planning: planningRoutes },
};
