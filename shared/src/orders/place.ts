import type { Reader } from '../base/define-operation';
import type { NamedPlace, WorkOrder } from './records';

type Place = Pick<WorkOrder, 'customerId' | 'siteId' | 'unitId'>;
type Defaults = Pick<WorkOrder, 'onSiteContact' | 'invoiceRecipient'>;

export async function namePlace(tx: Reader, { customerId, siteId, unitId }: Place): Promise<NamedPlace> {
  const { name, number, address } = await tx.customers.require(customerId);
  const site = siteId ? await tx.sites.get(siteId) : undefined;
  const unit = unitId ? await tx.units.get(unitId) : undefined;
  return {
    customer: { name, number, address },
    site: site ? { name: site.name, unit: unit?.name ?? null, address: site.address } : null,
  };
}

/** A device lacks the customer or the site of an order that is not confirmed, and takes their names from the order. */
export async function placeOf(tx: Reader, order: WorkOrder): Promise<NamedPlace> {
  const { unconfirmedPlace, customerId, siteId } = order;
  if (!unconfirmedPlace) return namePlace(tx, order);
  const isHeld = (await tx.customers.get(customerId)) && (!siteId || (await tx.sites.get(siteId)));
  return isHeld ? namePlace(tx, order) : unconfirmedPlace;
}

/** What an order leaves empty, it takes from its unit and its site. */
export async function withSiteDefaults<Order extends Place & Defaults>(
  tx: Reader,
  order: Order,
): Promise<Order> {
  const site = order.siteId ? await tx.sites.get(order.siteId) : undefined;
  const unit = order.unitId ? await tx.units.get(order.unitId) : undefined;
  return {
    ...order,
    onSiteContact: order.onSiteContact ?? unit?.occupant ?? site?.onSiteContact ?? null,
    invoiceRecipient: order.invoiceRecipient ?? site?.invoiceRecipient ?? null,
  };
}
