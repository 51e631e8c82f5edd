import { isSame } from '@kladde/sync-protocol/canonical';
import { fill, type Locale, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../../base/define-operation';
import { labelIn, valueLabel } from '../../base/labels';
import { formatAddress, formatDay } from '../../base/language/format';
import type { Actor } from '../../base/rights';
import { MAX_TEXT_LENGTH } from '../../base/values';
import { customerLabels } from '../labels';
import { type Customer, customerDetails } from '../records';

const phrases = {
  merged: { de: 'Zusammengeführt mit {name}', en: 'Merged with {name}' },
  edited: { de: 'Nachträglich geändert bei {name}', en: 'Changed afterwards on {name}' },
  tooLong: {
    de: 'Die Bemerkungen beider Kunden sind zusammen zu lang. Bitte kürzen Sie sie zuerst.',
    en: 'The remarks of both customers are too long together. Please shorten them first.',
  },
} satisfies Record<string, Phrase>;

export type MergedField = 'name' | 'kind' | keyof typeof customerDetails;
export const mergedFields = ['name', 'kind', ...Object.keys(customerDetails)] as MergedField[];
type Values = Partial<Pick<Customer, MergedField>>;

export interface FieldMerge {
  /** What changes on the customer that stays. */
  readonly patch: Values;
  /** The fields whose value that customer takes over. */
  readonly filled: MergedField[];
  /** The fields whose other value goes into its notes. */
  readonly noted: MergedField[];
}

/** A field as a person reads it, or '' if it is empty. */
export function fieldText(values: Values, field: MergedField, locale: Locale): string {
  const { address, constructionCertificateUntil: until } = values;
  if (field === 'address') return formatAddress(address);
  if (field === 'constructionCertificateUntil' && until) return formatDay(until, locale);
  return valueLabel(customerLabels, field, values[field])?.[locale] ?? String(values[field] ?? '');
}

/** The language in which a merge writes into the notes. */
export async function localeOf(tx: Reader, actor: Actor): Promise<Locale> {
  return (await tx.users.require(actor.id)).locale;
}

function mergeFields(
  survivor: Customer,
  values: Values,
  mayReplace: (field: MergedField) => boolean,
  locale: Locale,
): FieldMerge & { lines: string[] } {
  const differing = mergedFields.filter(
    (field) => values[field] !== undefined && !isSame(values[field], survivor[field]),
  );
  const filled = differing.filter((field) => survivor[field] === null || mayReplace(field));
  const noted = differing.filter((field) => values[field] !== null && !filled.includes(field));
  return {
    patch: Object.fromEntries(filled.map((field) => [field, values[field]])),
    filled,
    noted,
    lines: noted.map(
      (field) => `${labelIn(customerLabels, field)[locale]}: ${fieldText(values, field, locale)}`,
    ),
  };
}

function withNotes(survivor: Customer, patch: Values, lines: readonly string[]): Values {
  const notes = [{ ...survivor, ...patch }.notes, lines.join('\n')].filter(Boolean).join('\n\n');
  if (notes.length > MAX_TEXT_LENGTH) throw new Refusal('blocked', phrases.tooLong);
  return { ...patch, notes };
}

function heading(phrase: Phrase, { number, name }: Customer, locale: Locale): string {
  return fill(phrase, { name: number ?? name })[locale];
}

/** The survivor keeps its own values and fills its gaps. Whatever else the other has goes into its notes. */
export function mergeDetails(survivor: Customer, merged: Customer, locale: Locale): FieldMerge {
  const { patch, lines, ...fields } = mergeFields(survivor, merged, () => false, locale);
  return {
    ...fields,
    patch: withNotes(survivor, patch, [heading(phrases.merged, merged, locale), ...lines]),
  };
}

/** Carries a late edit of a merged customer over to the survivor, also replacing a value that its author saw. */
export function mergeLateEdit(survivor: Customer, merged: Customer, edit: Values, locale: Locale): Values {
  const { patch, lines } = mergeFields(
    survivor,
    edit,
    (field) => isSame(survivor[field], merged[field]),
    locale,
  );
  if (lines.length === 0) return patch;
  return withNotes(survivor, patch, [heading(phrases.edited, merged, locale), ...lines]);
}
