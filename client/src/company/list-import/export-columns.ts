import type { ExportValue } from '@kladde/shared/base/sheets/write-csv';
import type { Article } from '@kladde/shared/catalogue/records';
import type { ImportFields } from '@kladde/shared/company/list-import/columns';
import { articleFields, customerFields } from '@kladde/shared/company/list-import/fields';
import type { Customer } from '@kladde/shared/customers/records';
import { t } from '../../base/language/locale';
import { articleKindLabels } from '../../catalogue/phrases';
import { customerKindLabels } from '../../customers/phrases';
import type { Store } from '../../store/store';
import type { ExportColumn } from '../../ui/lists/data-table-export';

const [yes, no] = [
  { de: 'ja', en: 'yes' },
  { de: 'nein', en: 'no' },
];

type Values<Row, Field extends string> = Partial<Record<Field, (row: Row) => ExportValue>>;

/** Under the headings that the import knows. */
function columnsFor<Row, Field extends string>(
  fields: ImportFields<Field>,
  values: Values<Row, Field>,
): ExportColumn<Row>[] {
  return (Object.keys(fields) as Field[]).flatMap((field) => {
    const exportAs = values[field];
    return exportAs ? { header: t(fields[field].label), exportAs } : [];
  });
}

function numeric(value: string | number | null | undefined): ExportValue {
  return value === null || value === undefined ? null : { decimal: String(value) };
}

export function customerExport(store: Store): ExportColumn<Customer>[] {
  return columnsFor(customerFields, {
    number: (customer: Customer) => customer.number,
    name: ({ name }) => name,
    kind: ({ kind }) => t(customerKindLabels[kind]),
    street: ({ address }) => address?.street,
    postalCode: ({ address }) => address?.postalCode,
    city: ({ address }) => address?.city,
    country: ({ address }) => address?.country,
    phone: ({ phone }) => phone,
    email: ({ email }) => email,
    contact: ({ id }) =>
      store.list('contacts', 'customerId', id).toSorted((a, b) => a.sort - b.sort)[0]?.name,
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

export function articleExport(): ExportColumn<Article>[] {
  return columnsFor(articleFields, {
    number: (article: Article) => article.number,
    kind: ({ kind }) => t(articleKindLabels[kind]),
    description: ({ description }) => description,
    longText: ({ longText }) => longText,
    unit: ({ unit }) => unit,
    unitPrice: ({ unitPrice }) => numeric(unitPrice),
    purchasePrice: ({ purchasePrice }) => numeric(purchasePrice),
    markupPercent: ({ markupPercent }) => numeric(markupPercent),
    vatPercent: ({ vatPercent }) => numeric(vatPercent),
    labourPercent: ({ labourPercent }) => numeric(labourPercent),
    ean: ({ ean }) => ean,
    supplier: ({ supplier }) => supplier,
    grade: ({ grade }) => grade,
    active: ({ active }) => t(active ? yes : no),
  });
}
