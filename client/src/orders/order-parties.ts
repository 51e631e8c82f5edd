import type { Address } from '@kladde/shared/base/values';
import type { Customer, Site } from '@kladde/shared/customers/records';
import type { NamedPlace, WorkOrder } from '@kladde/shared/orders/records';
import { sitesOfCustomer } from '../customers/sites/sites-in-use';
import type { Store } from '../store/store';

export interface Parties {
  /** Of an order that is not confirmed, a device may have only the names and addresses. */
  readonly customer: (Partial<Customer> & NamedPlace['customer']) | undefined;
  readonly site: (Partial<Site> & Pick<Site, 'name' | 'address'>) | undefined;
  /** Where the work is: at the site, or at the customer's if the order has no site. */
  readonly address: Address | null | undefined;
  /** The names of its people, then of its team. */
  readonly crew: readonly string[];
}

export function crewNamesOf(store: Store, order: WorkOrder): string[] {
  const people = order.assigneeIds.flatMap((id) => store.get('users', id)?.name ?? []).sort();
  const team = store.get('teams', order.teamId);
  return team ? [...people, team.name] : people;
}

export function partiesOf(store: Store, order: WorkOrder): Parties {
  const customer = store.get('customers', order.customerId) ?? order.unconfirmedPlace?.customer;
  const site = store.get('sites', order.siteId) ?? order.unconfirmedPlace?.site ?? undefined;
  return {
    customer,
    site,
    address: order.siteId ? site?.address : customer?.address,
    crew: crewNamesOf(store, order),
  };
}

/** A customer who has just one site most likely wants the work done there. */
export function onlySiteOf(store: Store, customerId: string): Site | undefined {
  const sites = sitesOfCustomer(store, customerId);
  return sites.length === 1 ? sites[0] : undefined;
}
