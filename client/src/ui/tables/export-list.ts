import { readDecimal } from '@kladde/shared/base/language/read-input';
import { dayOf, timeOf } from '@kladde/shared/base/language/zoned';
import { type ExportRows, type ExportValue, writeCsv } from '@kladde/shared/base/sheets/write-csv';
import { writeXlsx, XLSX_TYPE } from '@kladde/shared/base/sheets/write-xlsx';
import { children, createRoot, type Owner } from 'solid-js';
import { download } from '../../base/download';
import { locale } from '../../base/language/locale';
import { timeZone, today } from '../../base/language/time-zone';
import { onceRead } from '../../base/unread-rows';
import type { ExportBarProps } from './data-table-export';
import type { Column } from './data-table-row';

type Format = 'csv' | 'xlsx';

/** The owner gives the cell its contexts, such as the store. */
function shownText<Row>(column: Column<Row>, row: Row, owner: Owner | null): string {
  return createRoot((dispose) => {
    const parts = children(() => column.cell(row)).toArray();
    const text = parts.map((part) =>
      part instanceof Node ? part.textContent : typeof part === 'boolean' ? '' : part,
    );
    dispose();
    return text.join('').trim();
  }, owner);
}

/** What the cell shows. One that sorts by a date is that date, and one aligned like a number is that number. */
function shownValue<Row>(column: Column<Row>, row: Row, owner: Owner | null): ExportValue {
  const text = shownText(column, row, owner);
  const key = column.sortBy?.(row);
  if (typeof key === 'string' && key !== text) {
    if (/^\d{4}-\d\d-\d\d$/.test(key)) return { day: key };
    if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(key))
      return { day: dayOf(key, timeZone()), time: timeOf(key, timeZone()) };
  }
  const decimal = column.align === 'end' ? readDecimal(text, locale()) : undefined;
  return decimal ? { decimal } : text;
}

export function saveRows(rows: ExportRows, title: string, format: Format): void {
  const content = format === 'csv' ? writeCsv(rows, locale()) : new Uint8Array(writeXlsx(rows, title));
  const type = format === 'csv' ? 'text/csv;charset=utf-8' : XLSX_TYPE;
  download(new Blob([content], { type }), `${title} ${today()}.${format}`);
}

export async function exportList<Row>(
  list: ExportBarProps<Row>,
  format: Format,
  owner: Owner | null,
): Promise<void> {
  const columns = list.columns.filter(({ header }) => header !== '');
  const valuesOf = (row: Row): ExportValue[] =>
    columns.map((column) =>
      'cell' in column && !column.exportAs ? shownValue(column, row, owner) : column.exportAs?.(row),
    );
  const rows = await onceRead(() => list.rows.map(valuesOf));
  saveRows([columns.map(({ header }) => header), ...rows], list.label, format);
}
