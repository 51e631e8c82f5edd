import { interRuns, notoRuns } from './coverage';

/** Signs of the trades that Inter's files lack. */
const standIns: Readonly<Record<string, string>> = {
  '≤': '<=',
  '≥': '>=',
  '≈': '~',
  '→': '->',
  '←': '<-',
  '⌀': 'Ø',
  '∅': 'Ø',
  '✓': 'OK',
  '✔': 'OK',
};

/** Invisible characters, but for the joiners that shape Persian and Indian words. */
const INVISIBLE =
  /(?<=[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Tamil}]\p{M}?)([\u200c\u200d])|\p{Default_Ignorable_Code_Point}/gu;
const NOT_ASCII = /[^\n -~\u200c\u200d]/gu;
const WIDE_FORM = /[\uff01-\uff5e]/;
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** `runs` are the lengths, in base 36, of the stretches of code points that are absent and present by turns. */
function lookUpIn(runs: string): (character: string) => boolean {
  let present: Uint8Array | undefined;
  function unpack(): Uint8Array {
    const lengths = runs.split(' ').map((length) => Number.parseInt(length, 36));
    const flags = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
    let start = 0;
    for (const [index, length] of lengths.entries()) {
      flags.fill(index % 2, start, start + length);
      start += length;
    }
    return flags;
  }
  return (character) => {
    present ??= unpack();
    return present[character.codePointAt(0) ?? 0] === 1;
  };
}

const isInInter = lookUpIn(interRuns);
/** Only the characters that Inter lacks. */
export const isInNoto = lookUpIn(notoRuns);

function tidied(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\S\n\u00a0]/g, ' ')
    .replace(INVISIBLE, '$1');
}

/** The character itself or a plainer form. Wide punctuation stays wide in Chinese and Japanese. */
function printedForm(sign: string, isEastAsian: boolean): string | undefined {
  if (isInInter(sign) || (isEastAsian && WIDE_FORM.test(sign) && isInNoto(sign))) return sign;
  const plain = standIns[sign] ?? sign.normalize('NFKC');
  if ([...plain].every(isInInter)) return plain;
  if (isInNoto(sign)) return sign;
  return [...plain].every((part) => isInInter(part) || isInNoto(part)) ? plain : undefined;
}

/** The text in characters that the fonts have. Left alone, any other would print as a wrong letter. */
export function printable(text: string): string {
  const isEastAsian = EAST_ASIAN.test(text);
  return tidied(text).replace(NOT_ASCII, (sign) => printedForm(sign, isEastAsian) ?? '?');
}

function distinctSigns(text: string): string[] {
  return [...new Set(text.match(NOT_ASCII))];
}

/** The characters that would print as `?`, each once. No font is loaded for this. */
export function unprintableCharacters(text: string): string[] {
  return distinctSigns(tidied(text)).filter((sign) => printedForm(sign, false) === undefined);
}

function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(textsIn) : [];
}

/** The characters that need another font than Inter, from all the texts in some plain data. */
export function notoCharactersIn(data: unknown): string[] {
  return distinctSigns(printable(textsIn(data).join('\n'))).filter(isInNoto);
}
