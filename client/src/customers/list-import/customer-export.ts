import { inOrder } from '@kladde/shared/base/ordering';
import { customerFields } from '@kladde/shared/customers/list-import/fields';
import type { Customer } from '@kladde/shared/customers/records';
import { t } from '../../base/language/locale';
import { exportColumns, numeric } from '../../company/list-import/export-columns';
import type { Store } from '../../store/store';
import type { ExportColumn } from '../../ui/tables/data-table-export';
import { customerKindLabels } from '../phrases';

export function customerExport(store: Store): ExportColumn<Customer>[] {
  return exportColumns(customerFields, {
    number: (customer: Customer) => customer.number,
    name: ({ name }) => name,
    kind: ({ kind }) => t(customerKindLabels[kind]),
    street: ({ address }) => address?.street,
    postalCode: ({ address }) => address?.postalCode,
    city: ({ address }) => address?.city,
    country: ({ address }) => address?.country,
    phone: ({ phone }) => phone,
    email: ({ email }) => email,
    contact: ({ id }) => inOrder(store.list('contacts', 'customerId', id))[0]?.name,
    notes: ({ notes }) => notes,
    vatId: ({ vatId }) => vatId,
    debtorNumber: ({ debtorNumber }) => debtorNumber,
    paymentDays: ({ paymentDays }) => numeric(paymentDays),
    invoiceEmail: ({ invoiceEmail }) => invoiceEmail,
    invoiceFormat: ({ invoiceFormat }) => invoiceFormat,
    leitwegId: ({ leitwegId }) => leitwegId,
    constructionCertificateUntil: ({ constructionCertificateUntil: day }) => day && { day },
  });
}
