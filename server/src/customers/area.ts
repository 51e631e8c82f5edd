import type { Area } from '../company/area-type';
import { importRoute } from '../company/list-import/routes';
import { equipmentRoutes } from './equipment/routes';
import { customerImporter } from './list-import';
import { customerRoutes } from './routes';
import { siteRoutes } from './site-routes';

export const customers: Area = {
  routes: {
    Customers: [...customerRoutes, ...siteRoutes, ...equipmentRoutes, importRoute(customerImporter)],
  },
};
