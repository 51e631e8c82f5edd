import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { bySort } from '../../base/by-sort';
import { defineOperation, type Reader, type Tx } from '../../base/define-operation';
import type { Actor } from '../../base/rights';
import { Id } from '../../base/values';
import type { WorkOrder } from '../../orders/records';
import { requireCustomer, sees } from '../access';
import { nextContactSort } from '../contacts';
import { customerLabels } from '../labels';
import type { Contact, Customer, Site } from '../records';
import { type Absorption, absorbCustomer, localeOf } from './absorb';

const phrases = {
  unconfirmed: {
    de: 'Bitte bestätigen Sie das Zusammenführen. Es lässt sich nicht rückgängig machen.',
    en: 'Please confirm the merge. It cannot be undone.',
  },
  itself: {
    de: 'Ein Kunde lässt sich nicht mit sich selbst zusammenführen.',
    en: 'A customer cannot be merged into itself.',
  },
  gone: {
    de: 'Dieser Kunde wurde schon mit einem anderen zusammengeführt.',
    en: 'This customer has already been merged into another.',
  },
} satisfies Record<string, Phrase>;

export interface MergePlan extends Absorption {
  readonly from: Customer;
  readonly into: Customer;
  readonly contacts: readonly Contact[];
  /** Those that belong to the customer, and those that are invoiced to them. */
  readonly sites: readonly Site[];
  readonly orders: readonly WorkOrder[];
}

type Party = Pick<Site, 'customerId' | 'invoiceRecipient'>;

/** What a merge would do. The preview and the merge both come from here. */
export async function planMerge(tx: Reader, actor: Actor, id: string, intoId: string): Promise<MergePlan> {
  const from = await requireCustomer(tx, actor, id);
  if (from.id !== id) throw new Refusal('blocked', phrases.gone, { reason: 'already_merged' });
  const into = await requireCustomer(tx, actor, intoId);
  if (into.id === id) throw invalid('intoId', phrases.itself);
  // The preview and the result show both, so having known one of them is not enough.
  for (const customer of [from, into]) if (!(await sees(tx, actor, customer, 'customerId'))) throw notFound();
  const namesIt = (party: Party): boolean =>
    party.customerId === id || party.invoiceRecipient?.customerId === id;
  return {
    from,
    into,
    ...absorbCustomer(into, from, await localeOf(tx, actor)),
    contacts: (await tx.contacts.list('customerId', id)).sort(bySort),
    // An invoice recipient has no index, and a merge is rare.
    sites: (await tx.sites.all()).filter(namesIt),
    orders: (await tx.workOrders.all()).filter(namesIt),
  };
}

/** The records keep their versions, so that a merge makes nobody's edit of them stale. */
async function moveRecords(tx: Tx, { from, into, contacts, sites, orders }: MergePlan): Promise<void> {
  const moved = ({ customerId, invoiceRecipient: recipient }: Party): Party => ({
    customerId: customerId === from.id ? into.id : customerId,
    invoiceRecipient: recipient?.customerId === from.id ? { ...recipient, customerId: into.id } : recipient,
  });
  const firstSort = await nextContactSort(tx, into.id);
  for (const [index, { id }] of contacts.entries()) {
    await tx.contacts.derive(id, { customerId: into.id, sort: firstSort + index });
  }
  for (const site of sites) await tx.sites.derive(site.id, moved(site));
  for (const order of orders) await tx.workOrders.derive(order.id, moved(order));
  for (const plan of await tx.maintenancePlans.all()) {
    if (plan.customerId === from.id) await tx.maintenancePlans.derive(plan.id, { customerId: into.id });
  }
}

export const mergeCustomer = defineOperation({
  type: 'customer.merge',
  label: { de: 'Kunden zusammengeführt', en: 'Customers merged' },
  right: 'customers.merge',
  reach: 'online',
  onStale: 'append',
  subject: 'customers',
  payload: v.object({ id: Id, intoId: Id, confirm: v.literal(true, because(phrases.unconfirmed)) }),
  fieldLabels: { intoId: customerLabels.mergedIntoId, confirm: { de: 'Bestätigt', en: 'Confirmed' } },
  async apply(tx, { id, intoId }, { actor }) {
    const plan = await planMerge(tx, actor, id, intoId);
    const { from, into, patch } = plan;
    await moveRecords(tx, plan);
    await tx.customers.update(into.id, {
      ...patch,
      provisional: into.provisional && from.provisional,
      archived: into.archived && from.archived,
    });
    await tx.customers.update(id, { mergedIntoId: into.id, provisional: false });
  },
});
