import { notFound } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../base/define-operation';
import { defineExtensionPoint } from '../base/extension-point';
import { type Actor, may } from '../base/rights';
import { type Customer, directoryRights, type Site } from './records';

type PlaceIndex = 'customerId' | 'siteId';

/** How the actor stands to one piece of work, such as an order, at a customer or a site. */
export interface Involvement {
  readonly hasBeenOnIt: boolean;
  readonly seesIt: boolean;
  readonly isConfirmed: boolean;
}

/** Finds the work at a customer or a site, which gives access to those who may not read the directory. A piece may come twice. */
export const workAtPlaces =
  defineExtensionPoint<
    (tx: Reader, actor: Actor, index: PlaceIndex, id: string) => AsyncIterable<Involvement>
  >();

async function* workAt(tx: Reader, actor: Actor, index: PlaceIndex, id: string): AsyncIterable<Involvement> {
  for (const find of workAtPlaces.all()) yield* find(tx, actor, index, id);
}

/**
 * Whether the actor may refer to a customer or a site. Having once been on one of its orders is enough,
 * since work recorded offline can arrive after a reassignment.
 */
async function mayReferTo(
  tx: Reader,
  actor: Actor,
  record: Customer | Site,
  index: PlaceIndex,
): Promise<boolean> {
  if (directoryRights.some((right) => may(actor, right)) || record.createdBy === actor.id) return true;
  for await (const work of workAt(tx, actor, index, record.id)) if (work.hasBeenOnIt) return true;
  return false;
}

/** Whether the actor sees a customer or a site now. What they added counts only for as long as it is unchanged. */
export async function seesPlace(
  tx: Reader,
  actor: Actor,
  record: Customer | Site,
  index: PlaceIndex,
): Promise<boolean> {
  if (directoryRights.some((right) => may(actor, right))) return true;
  if (!may(actor, 'customers.read')) return false;
  let isStillTheirs = record.createdBy === actor.id && record.version === 1;
  for await (const { seesIt, isConfirmed } of workAt(tx, actor, index, record.id)) {
    if (seesIt && isConfirmed) return true;
    isStillTheirs &&= seesIt;
  }
  return isStillTheirs;
}

/** The customer, or the one that it was merged into. */
export async function requireCustomer(tx: Reader, actor: Actor, id: string): Promise<Customer> {
  let customer = await tx.customers.require(id);
  let known = await mayReferTo(tx, actor, customer, 'customerId');
  while (customer.mergedIntoId) {
    customer = await tx.customers.require(customer.mergedIntoId);
    known ||= await mayReferTo(tx, actor, customer, 'customerId');
  }
  if (!known) throw notFound();
  return customer;
}

export async function requireSite(tx: Reader, actor: Actor, id: string): Promise<Site> {
  const site = await tx.sites.require(id);
  if (!(await mayReferTo(tx, actor, site, 'siteId'))) throw notFound();
  return site;
}
