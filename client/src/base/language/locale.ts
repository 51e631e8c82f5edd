import { type Locale, locales, type Phrase, type PhraseValues, say } from '@kladde/sync-protocol/phrase';
import { createSignal } from 'solid-js';

function browserLocale(): Locale {
  const spoken = navigator.languages.flatMap((tag) => locales.filter((known) => tag.startsWith(known)));
  return spoken[0] ?? 'en';
}

const [chosenLocale, chooseLocale] = createSignal<Locale>();
const fallback = browserLocale();

export { chooseLocale };

/** The signed-in user's language, else the browser's. */
export function locale(): Locale {
  return chosenLocale() ?? fallback;
}

export function t(phrase: Phrase, values?: PhraseValues): string {
  return say(phrase, locale(), values);
}

export interface Plural {
  readonly one: Phrase;
  readonly other: Phrase;
}

/** The form that fits the count, which also fills `{count}`. */
export function plural(forms: Plural, count: number, values?: PhraseValues): string {
  return t(count === 1 ? forms.one : forms.other, { count: count.toLocaleString(locale()), ...values });
}

/** Each language is named in itself, so that it can be found by someone who reads no other. */
export const languageOptions: readonly { value: Locale; label: string }[] = [
  { value: 'de', label: 'Deutsch' },
  { value: 'en', label: 'English' },
];
