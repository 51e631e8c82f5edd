import { paymentStateOf } from '@kladde/shared/billing/account/balance';
import { today } from '../../base/language/time-zone';
import type { DashboardParts } from '../../company/page-parts';
import { billingAccess } from '../access';

export default {
  createTiles: (store) => [
    {
      position: 10,
      label: { de: 'Bereit zur Abrechnung', en: 'Ready for billing' },
      advice: { de: 'Prüfen und abrechnen', en: 'Check and bill' },
      tone: 'success',
      href: '/billing',
      ...billingAccess,
      count: () => store.since('billingRecords', 'settled').length,
    },
    {
      position: 20,
      label: { de: 'Überfällige Rechnungen', en: 'Overdue invoices' },
      advice: { de: 'An die Zahlung erinnern', en: 'Send a reminder' },
      tone: 'danger',
      href: '/billing?tab=billed&payment=overdue',
      ...billingAccess,
      count() {
        const day = today();
        return store
          .since('invoices', 'settled')
          .filter((invoice) => paymentStateOf(invoice, day) === 'overdue').length;
      },
    },
  ],
} satisfies DashboardParts;
