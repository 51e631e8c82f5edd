import { correctionOperations } from './corrections';
import { datevOperations } from './datev/operations';
import { documentOperations } from './documents';
import { draftOperations } from './drafts';
import { issueInvoice, markBilled } from './issuing';
import { paymentOperations } from './payments';
import { updateBillingSettings } from './settings';

export const billingOperations = [
  updateBillingSettings,
  ...draftOperations,
  markBilled,
  issueInvoice,
  ...correctionOperations,
  ...paymentOperations,
  ...datevOperations,
  ...documentOperations,
];
