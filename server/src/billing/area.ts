import type { Area } from '../company/area-type';
import { scopeRoots } from '../company/sync/scope';
import { tableTraits } from '../company/table-traits';
import { fileIssuedDocument } from './filing';
import { billingRoutes } from './routes';
import { ordersToBillAgain } from './scope';
import { interruptedInvoiceMail } from './send-route';

export const billing: Area = {
  routes: { Billing: billingRoutes },
  contributions: [
    scopeRoots.add(ordersToBillAgain),
    tableTraits.add({
      invoiceDocuments: { numberRange: 'invoice' },
    }),
  ],
  jobs: [fileIssuedDocument, interruptedInvoiceMail.job],
  schedules: [interruptedInvoiceMail.schedule],
};
