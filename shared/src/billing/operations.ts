import { paymentOperations } from './account/payments';
import { cancelBilling } from './cancelling';
import { creditNoteOperations } from './credit-notes';
import { datevOperations } from './datev/operations';
import { directOperations } from './direct';
import { documentOperations } from './documents';
import { draftOperations } from './drafts';
import { issueInvoice, markBilled } from './issuing';
import { changeInvoiceNumber } from './renumbering';
import { reopenBilling } from './reopening';
import { updateBillingSettings } from './settings';

export const billingOperations = [
  updateBillingSettings,
  ...directOperations,
  ...draftOperations,
  markBilled,
  issueInvoice,
  changeInvoiceNumber,
  cancelBilling,
  reopenBilling,
  ...creditNoteOperations,
  ...paymentOperations,
  ...datevOperations,
  ...documentOperations,
];
