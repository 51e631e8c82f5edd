import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { passesMod97 } from './iban';

/** A coarse address, an optional fine one, and two check digits. */
const FORM = /^\d{2,12}(-[A-Za-z\d]{1,30})?-\d{2}$/;

const phrases = {
  form: {
    de: '„{id}“ ist keine Leitweg-ID. Sie sieht etwa so aus: 04011000-1234512345-06.',
    en: '“{id}” is not a Leitweg-ID. One looks like 04011000-1234512345-06.',
  },
  digits: {
    de: 'Die Prüfziffern der Leitweg-ID „{id}“ stimmen nicht. Bitte prüfen Sie sie auf Tippfehler.',
    en: 'The check digits of the Leitweg-ID “{id}” do not match. Please check it for typing mistakes.',
  },
} satisfies Record<string, Phrase>;

/** What is wrong with a Leitweg-ID by KoSIT's format specification. Null if it is right or absent. */
export function leitwegIdFault(id: string | null): Phrase | null {
  if (!id) return null;
  if (!FORM.test(id)) return fill(phrases.form, { id: id.slice(0, 60) });
  return passesMod97(id.replaceAll('-', '')) ? null : fill(phrases.digits, { id });
}
