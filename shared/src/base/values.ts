import type { Phrase } from '@kladde/sync-protocol/phrase';
import { because, Id, Instant, isCalendarDay } from '@kladde/sync-protocol/validation';
import Big from 'big.js';
import * as v from 'valibot';

export { Id, Instant };

export const MAX_TEXT_LENGTH = 20_000;
const MAX_IDS = 200;

export const valueProblems = {
  unstorable: {
    de: 'Der Text enthält ein unzulässiges Zeichen.',
    en: 'The text has a character that is not allowed.',
  },
  day: { de: 'Das ist kein gültiges Datum.', en: 'This is not a valid date.' },
  email: { de: 'Das ist keine gültige E-Mail-Adresse.', en: 'This is not a valid e-mail address.' },
  decimal: {
    de: 'Bitte eine Zahl mit höchstens 9 Stellen vor und 6 nach dem Komma angeben.',
    en: 'Please give a number with at most 9 digits before the point and 6 after it.',
  },
  longNumber: { de: 'Eine Nummer hat höchstens 100 Zeichen.', en: 'A number has at most 100 characters.' },
  negative: { de: 'Die Zahl darf nicht negativ sein.', en: 'The number must not be negative.' },
  percent: { de: 'Bitte einen Wert von 0 bis 100 angeben.', en: 'Please give a value from 0 to 100.' },
} satisfies Record<string, Phrase>;

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Surrogate}/u.test(text);
}

export const AnyText = v.pipe(
  v.string(),
  v.maxLength(MAX_TEXT_LENGTH),
  v.check(isStorable, because(valueProblems.unstorable)),
  v.trim(),
);

export const Text = v.pipe(AnyText, v.nonEmpty());

/** A text that may be left empty, which is stored as null. */
export const MaybeText = v.nullable(
  v.pipe(
    AnyText,
    v.transform((text) => text || null),
  ),
);

/** The number of a record as a user gives it, such as `A-100`. */
export const MaybeNumberText = v.nullable(
  v.pipe(
    MaybeText.wrapped,
    v.check((number) => (number?.length ?? 0) <= 100, because(valueProblems.longNumber)),
  ),
);

const looksLikeEmail = (text: string): boolean =>
  text.length <= 254 && /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(text);

export const Email = v.pipe(Text, v.check(looksLikeEmail, because(valueProblems.email)));
export const MaybeEmail = v.pipe(
  MaybeText,
  v.check((text) => text === null || looksLikeEmail(text), because(valueProblems.email)),
);

/** A calendar day in the tenant's time zone. */
export const Day = v.pipe(
  v.string(),
  v.isoDate(because(valueProblems.day)),
  v.check(isCalendarDay, because(valueProblems.day)),
);

const DECIMAL = /^-?\d{1,9}(\.\d{1,6})?$/;

/** An exact number as text, in its shortest form, so that "2.50" and 2.5 are the same value. */
export const Decimal = v.pipe(
  v.union([v.string(), v.number()], because(valueProblems.decimal)),
  v.check((value) => DECIMAL.test(String(value)), because(valueProblems.decimal)),
  v.transform((value) => new Big(value).plus(0).toFixed()),
);

export const Quantity = v.pipe(
  Decimal,
  v.check((value) => !value.startsWith('-'), because(valueProblems.negative)),
);

export const Percent = v.pipe(
  Decimal,
  v.check((value) => new Big(value).gte(0) && new Big(value).lte(100), because(valueProblems.percent)),
);

export const Cents = v.pipe(v.number(), v.safeInteger(), v.minValue(-1e13), v.maxValue(1e13));
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));

/** A set of ids, sorted. */
export const Ids = v.pipe(
  v.array(Id),
  v.maxLength(MAX_IDS),
  v.transform((ids) => [...new Set(ids)].sort()),
);

export const Sha256 = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** The parts may be empty: on the phone, the street is often all that is known. */
export const Address = v.object({
  street: AnyText,
  postalCode: AnyText,
  city: AnyText,
  country: v.optional(MaybeText),
});
export type Address = v.InferOutput<typeof Address>;

/** `v.picklist` for a list that the areas fill later. */
export function oneOfDeclared<Option extends string>(
  options: Option[],
): v.PicklistSchema<Option[], undefined> {
  return Object.defineProperty(v.picklist(options), 'expects', { get: () => v.picklist(options).expects });
}

/** The fields that every record has. */
export const recordFields = { id: Id, version: Count };

type Defaulted<Entries extends v.ObjectEntries> = {
  [Field in keyof Entries]: v.OptionalSchema<Entries[Field], null>;
};

/** The same nullable fields for a create, where one that is left out is empty. */
export function emptyByDefault<const Entries extends Record<string, v.GenericSchema>>(
  fields: Entries,
): Defaulted<Entries> {
  const entries = Object.entries(fields).map(([name, schema]) => [name, v.optional(schema, null)]);
  return Object.fromEntries(entries);
}

/** A `Phrase` that is stored in a record. */
export const PhraseText = v.object({ de: v.string(), en: v.string() });

export function listOf<Input, Item>(
  most: number,
  item: v.GenericSchema<Input, Item>,
): v.GenericSchema<Input[], Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** Null for each of these fields. */
export function allNull<Fields extends object>(fields: Fields): Record<keyof Fields, null> {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, null])) as Record<keyof Fields, null>;
}
