import type { Locale } from '@kladde/sync-protocol/phrase';
import { fieldOf, type Row, type RowSource } from '@kladde/sync-protocol/table';
import { tableNamed, tables } from './area';
import { targetOf } from './references/lookup';

export const NAME_SEPARATOR = ' · ';

/** The name that a row's own fields give it, or '' if they give none. */
export function ownName(table: string, row: Row, locale?: Locale): string {
  const { fields = [], text } = tableNamed(table)?.naming ?? {};
  if (text && locale) return text(row, locale);
  return fields.flatMap((field) => fieldOf(row, field) || []).join(NAME_SEPARATOR);
}

/** A row's name after that of its whole, unless the whole is the aggregate that it is listed under anyway. */
export async function recordName(rows: RowSource, table: string, row: Row, locale: Locale): Promise<string> {
  const { naming: { after = '' } = {}, sharing } = tableNamed(table) ?? {};
  const [target, id] = [targetOf(table, after), fieldOf(row, after)];
  const whole = target && typeof id === 'string' && id !== sharing?.root(row) && (await rows.get(target, id));
  const names = [whole && ownName(target, whole, locale), ownName(table, row, locale)];
  return names.filter(Boolean).join(NAME_SEPARATOR);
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
