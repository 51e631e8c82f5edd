import { paymentStateOf } from '@kladde/shared/billing/account/balance';
import { needsReview } from '@kladde/shared/imports/records';
import { type Need, needLabels } from '@kladde/shared/orders/needs';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { today } from '../../base/language/time-zone';
import { billingAccess } from '../../billing/access';
import type { Access } from '../../company/people/access';
import type { OrdersInNeed } from '../../orders/orders-in-need';
import type { Store } from '../../store/store';
import type { Tone } from '../../ui/feedback/badge';

export interface Tile extends Access {
  readonly label: Phrase;
  /** What to do about it. */
  readonly advice: Phrase;
  /** Of a count above zero. */
  readonly tone: Tone;
  /** The list of what it counts. */
  readonly href: string;
  count(store: Store, orders: OrdersInNeed): number;
}

function orderTile(need: Need, tone: Tone, advice: Phrase): Tile {
  return {
    label: needLabels[need],
    advice,
    tone,
    href: `/orders?status=${need}`,
    count: (_, orders) => orders[need].length,
  };
}

export const tiles: readonly Tile[] = [
  {
    label: { de: 'Bereit zur Abrechnung', en: 'Ready for billing' },
    advice: { de: 'Prüfen und abrechnen', en: 'Check and bill' },
    tone: 'success',
    href: '/billing',
    ...billingAccess,
    count: (store) => store.all('billingRecords').filter(({ status }) => status === 'open').length,
  },
  {
    label: { de: 'Überfällige Rechnungen', en: 'Overdue invoices' },
    advice: { de: 'An die Zahlung erinnern', en: 'Send a reminder' },
    tone: 'danger',
    href: '/billing?tab=billed&payment=overdue',
    ...billingAccess,
    count: (store) =>
      store.all('invoices').filter((invoice) => paymentStateOf(invoice, today()) === 'overdue').length,
  },
  {
    ...orderTile('overdue', 'danger', { de: 'Nachfragen oder neu planen', en: 'Ask, or plan again' }),
    label: { de: 'Überfällige Aufträge', en: 'Overdue orders' },
  },
  {
    label: { de: 'Importe zu prüfen', en: 'Imports to review' },
    advice: { de: 'Prüfen und übernehmen', en: 'Check and confirm' },
    tone: 'accent',
    href: '/imports?filter=open',
    right: 'imports.write',
    module: 'imports',
    count: (store) => store.all('imports').filter(needsReview).length,
  },
  orderTile('unplanned', 'accent', { de: 'Termin und Person festlegen', en: 'Set a date and a person' }),
  orderTile('anotherVisit', 'warning', { de: 'Folgetermin planen', en: 'Plan the next visit' }),
  {
    ...orderTile('lateWork', 'warning', { de: 'Im Auftrag prüfen', en: 'Check it on the order' }),
    right: 'orders.plan',
  },
  {
    ...orderTile('unconfirmed', 'warning', { de: 'Vor Ort angelegte Aufträge', en: 'Orders made on site' }),
    right: 'orders.plan',
  },
  {
    label: { de: 'Vorläufige Kunden', en: 'Provisional customers' },
    advice: { de: 'Bestätigen oder zusammenführen', en: 'Confirm or merge' },
    tone: 'accent',
    href: '/customers?filter=provisional',
    right: 'customers.readAll',
    count: (store) =>
      store.all('customers').filter(({ provisional, mergedIntoId }) => provisional && !mergedIntoId).length,
  },
  orderTile('toClose', 'success', { de: 'Erledigtes prüfen', en: 'Review completed work' }),
];
