import { becomes, eventKind } from '../company/webhooks/events';

export default [
  eventKind('billing.opened', 'billingRecords', becomes('open'), {
    de: 'Bereit zur Abrechnung',
    en: 'Ready for billing',
  }),
  eventKind('billing.billed', 'billingRecords', becomes('billed'), { de: 'Abgerechnet', en: 'Billed' }),
  eventKind('billing.cancelled', 'billingRecords', becomes('cancelled'), {
    de: 'Abrechnung storniert',
    en: 'Billing cancelled',
  }),
];
