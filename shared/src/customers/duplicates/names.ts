import { isTypoOf, phoneticKey, plainSpelling } from '../../base/language/spelling';
import { abbreviations, fillers, legalForms, namesATrade } from './name-words';

const MAX_NAME_LENGTH = 300;

interface Word {
  readonly text: string;
  readonly sound: string;
  readonly kind: 'proper' | 'trade' | 'initial' | 'number';
}

export interface Name {
  readonly words: readonly Word[];
  /** The words with no blanks, for "Auto Haus" and "Autohaus". */
  readonly joined: string;
  readonly isOrganisation: boolean;
}

/**
 * `within` and `around`: the first name is a part of the second, or has it as a part.
 * `reworded`: they differ in what they call the trade, as "Salon Figaro" and "Friseur Figaro" do.
 */
export type NameLikeness = 'same' | 'similar' | 'within' | 'around' | 'reworded' | 'overlap' | 'different';

function kindOf(text: string): Word['kind'] {
  if (/\d/.test(text)) return 'number';
  if (text.length === 1) return 'initial';
  return namesATrade(text) ? 'trade' : 'proper';
}

export function readName(written: string): Name {
  const parts = plainSpelling(written.slice(0, MAX_NAME_LENGTH))
    .replace(/\s(c\/o|z\. ?hd|vertreten durch|vertr\.).*/s, '')
    .replace(/^ev\b/, 'evang')
    .replace(/\be\. ?([vkg]|kfm)\b/g, 'e$1')
    .replace(/\b(g\.)?m\.b\.h\b/, 'gmbh')
    .replace(/[ -]?(strasse|str)\b/g, 'str')
    .split(/[^\p{Letter}\d]+/u);
  const words = parts
    .filter((part) => part !== '' && !fillers.has(part) && !legalForms.has(part))
    .map((part) => abbreviations.get(part) ?? part)
    .map((text) => ({ text, sound: phoneticKey(text), kind: kindOf(text) }));
  return {
    words,
    joined: words.map(({ text }) => text).join(''),
    isOrganisation: parts.some((part) => legalForms.has(part)) || words.some(({ kind }) => kind === 'trade'),
  };
}

/** Daniel and Daniela, or Mario and Maria, are one letter apart and yet two people. */
function differInGender(a: string, b: string): boolean {
  const stem = (name: string): string => name.replace(/[aeo]$/, '');
  return stem(a) === stem(b);
}

function areSpeltAlike(a: Word, b: Word): boolean {
  if (a.kind === 'number' || b.kind === 'number') return false;
  return a.sound === b.sound || (isTypoOf(a.text, b.text) && !differInGender(a.text, b.text));
}

/** Such as WBG for Wohnungsbaugenossenschaft. */
function isAcronymOf(short: string, long: string): boolean {
  return /^[b-df-hj-np-tv-z]{2,4}$/.test(short) && new RegExp(`^${[...short].join('.*')}`).test(long);
}

function abbreviates(short: Word, long: Word): boolean {
  if (short.kind === 'initial') return long.kind === 'proper' && long.text.startsWith(short.text);
  if (long.kind !== 'trade') return false;
  return (short.text.length >= 4 && long.text.includes(short.text)) || isAcronymOf(short.text, long.text);
}

/** From the surest match to the loosest, so that an initial never takes the partner of a whole word. */
const matchers: readonly ((a: Word, b: Word) => boolean)[] = [
  (a, b) => a.text === b.text,
  areSpeltAlike,
  (a, b) => abbreviates(a, b) || abbreviates(b, a),
];

interface Pairing {
  readonly onlyA: readonly Word[];
  readonly onlyB: readonly Word[];
  readonly isExact: boolean;
  readonly sharesProperName: boolean;
}

function pairWords(a: Name, b: Name): Pairing {
  const pairing = { onlyA: a.words, onlyB: [...b.words], isExact: true, sharesProperName: false };
  for (const matches of matchers) {
    pairing.onlyA = pairing.onlyA.filter((word) => {
      const at = pairing.onlyB.findIndex((other) => matches(word, other));
      if (at < 0) return true;
      const [partner] = pairing.onlyB.splice(at, 1);
      pairing.isExact &&= word.text === partner?.text;
      pairing.sharesProperName ||= word.kind === 'proper' && partner?.kind === 'proper';
      return false;
    });
  }
  return pairing;
}

export function compareNames(a: Name, b: Name): NameLikeness {
  if (a.joined === '' || b.joined === '') return 'different';
  if (a.joined === b.joined) return 'same';
  const { onlyA, onlyB, isExact, sharesProperName } = pairWords(a, b);
  const leftOver = onlyA.length + onlyB.length;
  if (leftOver === 0 && isExact) return 'same';
  if (!sharesProperName) return 'different';
  if (leftOver === 0) return 'similar';
  if (onlyA.length === 0) return 'within';
  if (onlyB.length === 0) return 'around';
  const joined = (words: readonly Word[]): string => words.map(({ text }) => text).join('');
  if (joined(onlyA) === joined(onlyB)) return 'similar';
  return [onlyA, onlyB].some((rest) => rest.every(({ kind }) => kind === 'trade')) ? 'reworded' : 'overlap';
}

/** The keys of the name as a whole, in its own word order and in any. */
export function wholeNameKeys({ words, joined }: Name): string[] {
  const sorted = words.map(({ text }) => text).sort();
  return [`=${joined}`, `=${sorted.join('')}`];
}

/** A typo spares the start of a word, its end, or the outer letters of both. */
function keysOfWord({ kind, text, sound }: Word): string[] {
  if (kind === 'initial') return [`.${text}`];
  if (kind !== 'proper') return [];
  return [`<${sound.slice(0, 4)}`, `>${sound.slice(-4)}`, `${sound.slice(0, 2)}~${sound.slice(-2)}`];
}

export function wordKeys({ words }: Name): string[] {
  return words.flatMap(keysOfWord);
}

/** For each proper word, the keys under which a word that matches it is filed. */
export function partnerKeys({ words }: Name): string[][] {
  return words
    .filter(({ kind }) => kind === 'proper')
    .map((word) => [...keysOfWord(word), `.${word.text[0]}`]);
}
