import { randomUUID } from 'node:crypto';
import { Id } from '@kladde/shared/base/values';
import {
  allocatePayment,
  recordPayment,
  removePayment,
  updatePayment,
} from '@kladde/shared/billing/account/payments';
import { Account, readAccount } from '@kladde/shared/billing/account/statement';
import { cancelCreditNote, creditInvoice } from '@kladde/shared/billing/invoices/credit-notes';
import { todayOf } from '@kladde/shared/billing/invoices/documents';
import { InvoiceDocument, Payment } from '@kladde/shared/billing/records';
import { inBilling } from '@kladde/shared/billing/settings';
import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { ById, readRoute, withView } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { defineRoute } from '../company/api/route';
import { tableResource } from '../company/api/table-resource';
import { invoiceDocuments, readerIn } from './resources';

const payments = tableResource('payments', Payment, { path: '/payments', noun: 'a payment', ...inBilling });

const account = defineRoute({
  method: 'GET',
  path: '/customers/:id/account',
  summary: 'A customer’s balance, with every document and payment that makes it up',
  ...inBilling,
  params: ById,
  response: Account,
  handler: (call) =>
    withView(call, async (view) => {
      const tx = readerIn(view, []);
      const { id } = await tx.customers.require(call.params.id);
      return readAccount(tx, id, await todayOf(tx, view));
    }),
});

const credit = defineRoute({
  method: 'POST',
  path: '/invoices/:id/credit',
  summary: 'Issue a credit note for a part of an invoice, in positive amounts',
  ...inBilling,
  params: ById,
  body: v.object({
    ...v.omit(creditInvoice.payload, ['id', 'invoiceId']).entries,
    clientOpId: v.optional(Id),
  }),
  status: 201,
  response: InvoiceDocument,
  async handler(call) {
    const { clientOpId = randomUUID(), ...note } = call.body;
    const id = deriveId('created', clientOpId);
    const payload = { ...note, id, invoiceId: call.params.id };
    await call.services.runner.run(call.caller, creditInvoice, payload, { clientOpId });
    return withView(call, (view) => readerIn(view).invoiceDocuments.require(id));
  },
});

export const accountRoutes = [
  account,
  credit,
  readRoute(invoiceDocuments),
  actionRoute(invoiceDocuments, cancelCreditNote, { path: '/cancel', summary: 'Cancel a credit note' }),
  createRoute(payments, recordPayment),
  readRoute(payments),
  patchRoute(payments, updatePayment),
  actionRoute(payments, allocatePayment, {
    path: '/allocate',
    summary: 'Split a payment over invoices, or move it to others',
  }),
  actionRoute(payments, removePayment, { method: 'DELETE', summary: 'Remove a payment' }),
];
