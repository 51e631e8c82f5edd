import type { Area } from '../company/area-type';
import { importRoute } from '../company/list-import/routes';
import { supplierImportRoutes } from './import-routes';
import { articleImporter } from './list-import';
import { articleRoutes } from './routes';
import { supplierRoutes } from './supplier-routes';

export const catalogue: Area = {
  routes: {
    Catalogue: [...articleRoutes, ...supplierRoutes, ...supplierImportRoutes, importRoute(articleImporter)],
  },
};
