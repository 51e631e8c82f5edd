import type { Locale } from '@kladde/sync-protocol/phrase';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import { tableNamed, tables } from './area';

export const NAME_SEPARATOR = ' · ';

/** The name that a row's own fields give it, or '' if they give none. */
export function ownName(table: string, row: Row, locale?: Locale): string {
  const { fields = [], text } = tableNamed(table)?.naming ?? {};
  if (text && locale) return text(row, locale);
  return fields.flatMap((field) => fieldOf(row, field) || []).join(NAME_SEPARATOR);
}

/** The tables under whose rows changes are listed, the most telling one first. */
export function captionTables(): string[] {
  return Object.entries(tables)
    .flatMap(([name, { naming }]) => (naming?.isCaption ? name : []))
    .reverse();
}

/** Names what an operation was about, given the rows that it touched. */
export function captionOf(rows: readonly { readonly table: string; readonly row: Row }[]): string | null {
  for (const table of captionTables()) {
    const touched = rows.find((candidate) => candidate.table === table);
    if (touched) return ownName(table, touched.row);
  }
  return null;
}
