import { rightsOf } from '@kladde/shared/company/people/granted-rights';
import type { Store } from '../../store/store';

/**
 * Whether the user may see prices and the device has them. The account and the rows hear of a changed right one
 * after the other, but the user's role arrives in the same pull that brings or takes the prices.
 */
export function showsPrices(store: Store): boolean {
  const role = store.get('roles', store.get('users', store.me().id)?.roleId);
  return store.may('prices.read') && (!role || rightsOf(role).includes('prices.read'));
}
