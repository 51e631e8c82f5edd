import { fieldLabel } from '@kladde/shared/base/labels';
import type { TableName } from '@kladde/shared/base/tables';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { fieldOf } from '@kladde/sync-protocol/table';
import { t } from '../../base/language/locale';
import { isWithin } from './form-path';

const BASE = '~base';

const overtaken: Phrase = {
  de: 'Seit Ihrem ungespeicherten Entwurf wurde geändert: {fields}. Speichern ersetzt das, Abbrechen behält es.',
  en: 'Since your unsaved draft, this has been changed: {fields}. Saving replaces it, cancelling keeps it.',
};

/** A draft, with the values that its fields were typed over. */
export function withBase(typed: Record<string, unknown>, record: object): Record<string, unknown> {
  const base = Object.keys(typed).map((name) => [name, fieldOf(record, name) ?? null]);
  return base.length > 0 ? { ...typed, [BASE]: Object.fromEntries(base) } : typed;
}

function wordsOf(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(wordsOf);
  return typeof value === 'string' && value ? [value] : [];
}

/** Names what the draft hides: values that the record has got since the draft was typed. */
export function overtakenWarning(
  table: TableName,
  draft: Record<string, unknown>,
  record: object,
  fieldsByPath: Readonly<Record<string, string>> = {},
): string | undefined {
  const fields = Object.entries<unknown>(Object(draft[BASE])).flatMap(([name, seen]) => {
    const now = fieldOf(record, name) ?? null;
    if (isSame(now, seen) || isSame(now, draft[name])) return [];
    const words = /Ids?$/.test(name) ? '' : wordsOf(now).join(', ');
    const [field = name] = Object.entries(fieldsByPath).find(([, path]) => isWithin(path, name)) ?? [];
    return `${t(fieldLabel(table, field))}${words && ` (${words})`}`;
  });
  return fields.length > 0 ? t(overtaken, { fields: fields.join('; ') }) : undefined;
}
