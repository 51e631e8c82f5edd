import { defineMailing } from '../../company/mail/operations';
import { inBilling } from '../settings';

export const invoiceMailing = defineMailing('invoiceDocuments', 'invoiceDocument', inBilling);
