import { tables } from '@kladde/shared/base/area';
import { formatAddress } from '@kladde/shared/base/language/format';
import { t } from '../../base/language/locale';
import type { PrivacyParts } from '../../company/page-parts';

export default {
  people: (store) => [
    ...store
      .all('customers')
      .filter(({ mergedIntoId }) => !mergedIntoId)
      .map((row) => ({
        kind: 'customer',
        row,
        details: [t(tables.customers.label), row.number, formatAddress(row.address)],
      })),
    ...store.all('contacts').map((row) => ({
      kind: 'contact',
      row,
      details: [t(tables.contacts.label), store.get('customers', row.customerId)?.name],
    })),
  ],
} satisfies PrivacyParts;
