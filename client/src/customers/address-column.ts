import { formatAddress } from '@kladde/shared/base/language/format';
import type { Customer } from '@kladde/shared/customers/records';
import { t } from '../base/language/locale';
import type { Column } from '../ui/tables/data-table';
import { customerWords } from './phrases';

/** Sorted by town, and then by street. */
export function addressColumn(): Column<Pick<Customer, 'address'>> {
  return {
    id: 'address',
    header: t(customerWords.address),
    phone: 'detail',
    cell: ({ address }) => formatAddress(address),
    sortBy: ({ address }) => address && `${address.city} ${address.street}`,
  };
}
