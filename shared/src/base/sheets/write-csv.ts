import type { Locale } from '@kladde/sync-protocol/phrase';
import Papa from 'papaparse';
import { decimalMarks } from '../language/read-input';
import { guardFormula } from './formula-guard';

/** A day is ISO, and its time is that of the wall clock. */
export type ExportValue =
  string | { readonly decimal: string } | { readonly day: string; readonly time?: string } | null | undefined;
export type ExportRows = readonly (readonly ExportValue[])[];

function textOf(value: ExportValue, locale: Locale): string {
  if (!value || typeof value === 'string') return guardFormula(value ?? '');
  if ('decimal' in value) {
    // With a fourth place, 1.234 cannot be taken for a thousand.
    return value.decimal.replace(/\.\d{3}$/, '$&0').replace('.', decimalMarks[locale]);
  }
  const day = locale === 'de' ? value.day.split('-').reverse().join('.') : value.day;
  return value.time ? `${day} ${value.time}` : day;
}

/** As Excel opens it in that language. Without the byte order mark it would not take it for UTF-8. */
export function writeCsv(rows: ExportRows, locale: Locale): string {
  const texts = rows.map((row) => row.map((value) => textOf(value, locale)));
  // An Excel in another language parts the cells elsewhere, and must not find a formula there.
  const quotes = (text: string): boolean => /[;,\t]/.test(text) && !/^-?\d+,\d+$/.test(text);
  return `\ufeff${Papa.unparse(texts, { delimiter: locale === 'de' ? ';' : ',', quotes })}\r\n`;
}
