import { paymentOperations } from './account/payments';
import { cancelBilling } from './cancelling';
import { creditNoteOperations } from './credit-notes';
import { datevOperations } from './datev/operations';
import { documentOperations } from './documents';
import { issueInvoice, markBilled } from './issuing';
import { changeInvoiceNumber } from './renumbering';
import { reopenBilling } from './reopening';
import { updateBillingSettings } from './settings';

export const onlineBillingOperations = [
  updateBillingSettings,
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
