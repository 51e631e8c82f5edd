import { notFound } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../base/define-operation';
import { type Actor, may } from '../base/rights';
import { involvement, seesOrder } from '../orders/access';
import { type Customer, directory, type Site } from './records';

/**
 * Whether the actor may refer to a customer or a site. Having once been on one of its orders is enough,
 * since work recorded offline can arrive after a reassignment.
 */
async function knows(
  tx: Reader,
  actor: Actor,
  record: Customer | Site,
  index: 'customerId' | 'siteId',
): Promise<boolean> {
  if (directory.some((right) => may(actor, right)) || record.createdBy === actor.id) return true;
  for (const order of await tx.workOrders.list(index, record.id)) {
    if ((await involvement(tx, order, actor.id)) !== 'never') return true;
  }
  return false;
}

/** Whether the actor sees a customer or a site now. What they added counts only for as long as it is unchanged. */
export async function sees(
  tx: Reader,
  actor: Actor,
  record: Customer | Site,
  index: 'customerId' | 'siteId',
): Promise<boolean> {
  if (directory.some((right) => may(actor, right))) return true;
  if (!may(actor, 'customers.read')) return false;
  let isStillTheirs = record.createdBy === actor.id && record.version === 1;
  for (const order of await tx.workOrders.list(index, record.id)) {
    const isOwn = await seesOrder(tx, actor, order);
    if (isOwn && !order.unconfirmedPlace) return true;
    isStillTheirs &&= isOwn;
  }
  return isStillTheirs;
}

/** The customer, or the one that it was merged into. */
export async function requireCustomer(tx: Reader, actor: Actor, id: string): Promise<Customer> {
  let customer = await tx.customers.require(id);
  let known = await knows(tx, actor, customer, 'customerId');
  while (customer.mergedIntoId) {
    customer = await tx.customers.require(customer.mergedIntoId);
    known ||= await knows(tx, actor, customer, 'customerId');
  }
  if (!known) throw notFound();
  return customer;
}

export async function requireSite(tx: Reader, actor: Actor, id: string): Promise<Site> {
  const site = await tx.sites.require(id);
  if (!(await knows(tx, actor, site, 'siteId'))) throw notFound();
  return site;
}
