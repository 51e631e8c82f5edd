export const locales = ['de', 'en'] as const;
export type Locale = (typeof locales)[number];

/** A text in every language, so that one stored answer can be shown to any reader. */
export type Phrase = Readonly<Record<Locale, string>>;
export type PhraseValues = Readonly<Record<string, string | number>>;

/** Puts values in place of `{name}` in one pass, so that a value is never read as a placeholder. */
export function say(phrase: Phrase, locale: Locale, values: PhraseValues = {}): string {
  return phrase[locale].replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}

export function phraseOf(textIn: (locale: Locale) => string): Phrase {
  return { de: textIn('de'), en: textIn('en') };
}

export function fill(phrase: Phrase, values: PhraseValues): Phrase {
  return phraseOf((locale) => say(phrase, locale, values));
}

/** Like `fill`, for values that differ by language, such as amounts and labels. */
export function fillEach(phrase: Phrase, valuesIn: (locale: Locale) => PhraseValues): Phrase {
  return phraseOf((locale) => say(phrase, locale, valuesIn(locale)));
}
