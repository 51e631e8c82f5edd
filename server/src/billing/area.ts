import type { Area } from '../company/area-type';
import { scopeRoots } from '../company/sync/scope';
import { tableTraits } from '../company/table-traits';
import { billingRoutes } from './routes';
import { ordersToBillAgain } from './scope';

export const billing: Area = {
  routes: { Billing: billingRoutes },
  contributions: [
    scopeRoots.add(ordersToBillAgain),
    tableTraits.add({
      invoiceDocuments: { numberRange: 'invoice' },
    }),
  ],
};
