import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { MaybeText } from '../values';

const mistyped = {
  de: 'Diese IBAN stimmt nicht. Bitte prüfen Sie sie auf Tippfehler.',
  en: 'This IBAN is not valid. Please check it for typing mistakes.',
};

/** ISO 7064, MOD 97-10: with A to Z read as 10 to 35, the number leaves 1 when divided by 97. */
export function passesMod97(code: string): boolean {
  return BigInt([...code].map((character) => Number.parseInt(character, 36)).join('')) % 97n === 1n;
}

/** ISO 13616 moves the first four characters to the end. */
function isIban(iban: string): boolean {
  if (!/^(DE\d{20}|(?!DE)[A-Z]{2}\d{2}[A-Z\d]{11,30})$/.test(iban)) return false;
  return passesMod97(iban.slice(4) + iban.slice(0, 4));
}

/** Stored in capitals and without blanks. */
export const MaybeIban = v.pipe(
  MaybeText,
  v.transform((text) => text?.replace(/\s/g, '').toUpperCase() ?? null),
  v.check((iban) => iban === null || isIban(iban), because(mistyped)),
);

export function formatIban(iban: string): string {
  return iban.replace(/(.{4})(?=.)/g, '$1 ');
}
