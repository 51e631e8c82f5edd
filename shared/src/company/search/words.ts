import { readPhones } from '../../base/language/contact-details';
import { isTypoOf, phoneticKey, plainSpelling } from '../../base/language/spelling';

const MAX_SEARCHED_CHARACTERS = 500;
const MAX_WORD_LENGTH = 40;
const MAX_QUERY_WORDS = 12;
const SHORTEST_INNER = 4;
const SHORTEST_MISTYPED_START = 5;
const SHORTEST_WITH_TWO_TYPOS = 9;

/** Runs of letters and runs of digits. Without leading zeros, 42 finds A-2026-0042. */
function wordsOf(text: string): string[] {
  const runs = plainSpelling(text.slice(0, MAX_SEARCHED_CHARACTERS)).match(/\p{Letter}+|\d+/gu) ?? [];
  return runs.map((run) => run.replace(/^0+(?=\d)/, '').slice(0, MAX_WORD_LENGTH));
}

/** A text's words as they are indexed, with `Hauptstr.` written out. */
export function termsOf(text: string): string[] {
  return wordsOf(text).map((word) => word.replace(/str$/, 'strasse'));
}

/** The ways to read a query: word by word, and as one phone number if it could be one. */
export function readingsOf(query: string): string[][] {
  const words = [...new Set(wordsOf(query))].slice(0, MAX_QUERY_WORDS);
  const phones = /^[\d\s+()/.-]+$/.test(query) ? readPhones(query).slice(0, 1) : [];
  return [words, phones].filter((reading) => reading.length > 0);
}

export function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

/** Marked, so that only another sound matches it. */
export function soundTerm(word: string): string {
  return `~${phoneticKey(word)}`;
}

/** A number that is one digit off is another number. Two swapped letters count as two edits. */
export function editsAllowed(word: string): number {
  return isNumber(word) || word.length < SHORTEST_INNER ? 0 : 2;
}

/** As `wartung` in `heizungswartung`, or a phone number without its area code. */
function liesWithin(word: string, term: string): boolean {
  return (word.length >= SHORTEST_INNER || word === 'str') && term.includes(word);
}

function mistypesStartOf(word: string, term: string): boolean {
  if (word.length < SHORTEST_MISTYPED_START || word[0] !== term[0] || isNumber(word)) return false;
  return [-1, 0, 1].some((more) => isTypoOf(word, term.slice(0, word.length + more)));
}

/** Whether the word stands for a piece of a longer term, which no look-up by prefix or by edits finds. */
export function isPieceOf(word: string, term: string): boolean {
  return liesWithin(word, term) || mistypesStartOf(word, term);
}

/** How well a term that was looked up for a word fits it, from 0 to 1. */
export function fitOf(word: string, term: string): number {
  if (term === word) return 1;
  if (term.startsWith('~')) return term === soundTerm(word) ? 0.5 : 0;
  if (term.startsWith(word)) return 0.8;
  if (liesWithin(word, term)) return 0.65;
  if (isTypoOf(word, term)) return 0.5;
  if (mistypesStartOf(word, term)) return 0.4;
  return word.length >= SHORTEST_WITH_TWO_TYPOS ? 0.3 : 0;
}
