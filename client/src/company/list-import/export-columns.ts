import type { ExportValue } from '@kladde/shared/base/sheets/write-csv';
import type { ImportFields } from '@kladde/shared/company/list-import/columns';
import { t } from '../../base/language/locale';
import type { ExportColumn } from '../../ui/tables/data-table-export';

type Values<Row, Field extends string> = Partial<Record<Field, (row: Row) => ExportValue>>;

/** The columns of an export, under the headings that the import knows. */
export function exportColumns<Row, Field extends string>(
  fields: ImportFields<Field>,
  values: Values<Row, Field>,
): ExportColumn<Row>[] {
  return (Object.keys(fields) as Field[]).flatMap((field) => {
    const exportAs = values[field];
    return exportAs ? { header: t(fields[field].label), exportAs } : [];
  });
}

export function numeric(value: string | number | null | undefined): ExportValue {
  return value === null || value === undefined ? null : { decimal: String(value) };
}
