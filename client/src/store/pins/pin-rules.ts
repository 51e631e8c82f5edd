import type { Phrase } from '@kladde/sync-protocol/phrase';

export const PIN_LENGTH = 6;

const phrases = {
  digits: { de: 'Bitte geben Sie sechs Ziffern ein.', en: 'Please enter six digits.' },
  easy: {
    de: 'Diese PIN ist leicht zu erraten. Bitte wählen Sie keine Reihe und keine Wiederholung.',
    en: 'This PIN is easy to guess. Please choose neither a run nor a repetition.',
  },
} satisfies Record<string, Phrase>;

const RUNS = '01234567890 09876543210 112233 332211 123321 654456';
const REPETITION = /^(\d{1,3})\1+$|^(\d)\2\2(\d)\3\3$/;

export function problemWithForm(pin: string): Phrase | undefined {
  return pin.length === PIN_LENGTH && /^\d+$/.test(pin) ? undefined : phrases.digits;
}

export function problemWithNewPin(pin: string): Phrase | undefined {
  return problemWithForm(pin) ?? (RUNS.includes(pin) || REPETITION.test(pin) ? phrases.easy : undefined);
}
