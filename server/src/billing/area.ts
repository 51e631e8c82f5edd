import type { Area } from '../company/area-type';
import { moduleJournals } from '../company/restore/journals/module-journals';
import { scopeRoots } from '../company/sync/scope';
import { tableTraits } from '../company/table-traits';
import { fileIssuedDocument } from './filing';
import { billingJournal } from './restore/journal';
import { billingRoutes } from './routes';
import { ordersToBillAgain, unpaidInvoices } from './scope';
import { interruptedInvoiceMail } from './send-route';

export const billing: Area = {
  routes: { Billing: billingRoutes },
  contributions: [
    moduleJournals.add(billingJournal),
    scopeRoots.add(ordersToBillAgain),
    tableTraits.add({
      invoices: { openWork: unpaidInvoices },
      invoiceDocuments: { numberRange: 'invoice' },
    }),
  ],
  jobs: [fileIssuedDocument, interruptedInvoiceMail.job],
  schedules: [interruptedInvoiceMail.schedule],
};
