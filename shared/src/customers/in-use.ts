import type { Customer, Site } from './records';

/**
 * Whether lists and pickers offer the customer. That is all that archiving decides: no operation refuses an
 * archived record, since an offline tablet may be recording work for it.
 */
export function isCustomerInUse({
  mergedIntoId,
  archived,
}: Partial<Pick<Customer, 'mergedIntoId' | 'archived'>>): boolean {
  return !mergedIntoId && !archived;
}

/**
 * A site goes into the archive with its customer, and comes back with them. Leave the customer out where they have
 * been chosen already.
 */
export function isSiteInUse(site: Site, customer?: Customer): boolean {
  return !site.archived && !customer?.archived;
}
