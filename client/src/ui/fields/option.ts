import { fold } from '@kladde/shared/base/language/fold';
export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  /** A second line in a combobox, which is searched too. */
  readonly detail?: string;
  /** Searched only. */
  readonly unshown?: string | undefined;
}

export function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

export function hasAll(folded: string, words: readonly string[]): boolean {
  for (const word of words) if (!folded.includes(word)) return false;
  return true;
}

export function textOfOption({ label, detail, unshown }: Option): string {
  return `${label} ${detail ?? ''} ${unshown ?? ''}`;
}

/** Folds the texts once, and returns a search for the options that have every word, best first. */
export function searchAmong<O extends Option>(options: readonly O[]): (query: string) => O[] {
  const entries = options.map((option) => ({ option, text: fold(textOfOption(option)) }));
  return (query) => {
    const words = wordsOf(query);
    const found = entries.filter(({ text }) => hasAll(text, words));
    const leads = ({ text }: { text: string }): boolean => text.startsWith(words[0] ?? '');
    return [...found.filter(leads), ...found.filter((entry) => !leads(entry))].map(({ option }) => option);
  };
}
