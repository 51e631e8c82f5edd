import { formatAddress } from '@kladde/shared/base/language/format';
import { isChoosable } from '@kladde/shared/base/references/lookup';
import type { Customer, Site } from '@kladde/shared/customers/records';
import { alphabetically } from '../../base/language/alphabetically';
import { isInUse } from '../../customers/sites/sites-in-use';
import type { Store } from '../../store/store';

export interface Place {
  readonly type: 'customer' | 'site';
  readonly id: string;
  readonly title: string;
  readonly subtitle: string;
}

export function placeOfSite(store: Store, { id, name, customerId, address }: Site): Place {
  const details = [store.get('customers', customerId)?.name, formatAddress(address)];
  return { type: 'site', id, title: name, subtitle: details.filter(Boolean).join(' · ') };
}

function placeOfCustomer({ id, name, number, address }: Customer): Place {
  const details = [number, formatAddress(address)];
  return { type: 'customer', id, title: name, subtitle: details.filter(Boolean).join(' · ') };
}

/** The sites and the customers on this device that are in use or chosen, by name. */
export function allPlaces(store: Store, chosenId?: string): Place[] {
  const customers = store.all('customers').filter((each) => isChoosable('customers', each, [chosenId]));
  const sites = store.all('sites').filter((site) => isInUse(store, site) || site.id === chosenId);
  const places = [...sites.map((site) => placeOfSite(store, site)), ...customers.map(placeOfCustomer)];
  return alphabetically(places, ({ title }) => title);
}
