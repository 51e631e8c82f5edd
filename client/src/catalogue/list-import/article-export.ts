import { articleFields } from '@kladde/shared/catalogue/list-import/fields';
import { type Article, articleKindLabels } from '@kladde/shared/catalogue/records';
import { t } from '../../base/language/locale';
import { exportColumns, numeric } from '../../company/list-import/export-columns';
import type { ExportColumn } from '../../ui/tables/data-table-export';

export function articleExport(): ExportColumn<Article>[] {
  return exportColumns(articleFields, {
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
    active: ({ active }) => t(active ? { de: 'ja', en: 'yes' } : { de: 'nein', en: 'no' }),
  });
}
