import * as v from 'valibot';
import { Cents, Id, MaybeText, Text } from '../base/values';
import { paymentStates } from './account/balance';
import { remarkKinds } from './drafts/remarks';
import { BillingRecord, Invoice, InvoiceDocument, Payment } from './records';
import { Share } from './shares/share';

export const MAX_PRINTED = 100;

export const InvoiceItem = v.object({
  ...Invoice.entries,
  state: v.picklist(paymentStates),
  /** Negative if the customer has money to get back. */
  outstandingCents: Cents,
  billingRecordIds: v.array(Id),
  /** The oldest first. */
  documents: v.array(InvoiceDocument),
  payments: v.array(Payment),
});
export type InvoiceItem = v.InferOutput<typeof InvoiceItem>;

/** A billing record in the REST API. Its amounts are its share of the order. */
export const BillingItem = v.object({
  ...v.omit(BillingRecord, ['frozen']).entries,
  ...v.omit(Share, ['coverage']).entries,
  orderNumber: MaybeText,
  orderTitle: Text,
  /** The customer on whose account the invoice is. */
  customerId: Id,
  recipientName: Text,
  /** What keeps an open record from being issued as an invoice here. */
  missing: v.array(v.object({ path: v.string(), message: v.string() })),
  /** Where an open record departs from the order, the recorded work or the usual terms. It can be issued so. */
  remarks: v.array(
    v.object({
      kind: v.picklist(remarkKinds),
      message: v.string(),
      lineKey: v.nullable(Id),
      /** Setting the line's quantity to this applies the remark. */
      quantity: v.nullable(v.string()),
      /** What that would add, before any discount or surcharge. */
      netCents: v.nullable(Cents),
    }),
  ),
  invoice: v.nullable(InvoiceItem),
});
export type BillingItem = v.InferOutput<typeof BillingItem>;
