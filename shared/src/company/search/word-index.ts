import { entryOf } from '@kladde/sync-protocol/maps';
import SearchableMap from 'minisearch/SearchableMap';
import { readPhones } from '../../base/language/contact-details';
import type { Findable } from './sources';
import { editsAllowed, fitOf, isNumber, isPieceOf, soundTerm, termsOf } from './words';

const SHORTEST_COMPOUND = 6;
/** What a word counts for outside a title or a number. */
const DETAIL_WEIGHT = 0.8;

/** The slots of the rows that have a term, each with what it counts for there. */
type Postings = Map<number, number>;

function weightedTermsIn({
  title,
  number,
  shown = [],
  unshown = [],
  phones = [],
}: Findable): Map<string, number> {
  const titleTerms = termsOf(title);
  const sounds = titleTerms.filter((term) => !isNumber(term)).map(soundTerm);
  const numberTerms = number ? [...termsOf(number), ...termsOf(number.replace(/\D/g, ''))] : [];
  const details = [...shown, ...unshown].flatMap((text) => (text ? termsOf(text) : []));
  const weights = new Map<string, number>();
  for (const term of [...details, ...phones.flatMap(readPhones)]) weights.set(term, DETAIL_WEIGHT);
  for (const term of [...titleTerms, ...sounds, ...numberTerms]) weights.set(term, 1);
  return weights;
}

type Kind = 'word' | 'sound' | 'digits';

/** A word is only ever compared with the terms of its own kind. */
function kindOf(term: string): Kind {
  if (term.startsWith('~')) return 'sound';
  return isNumber(term) || term.startsWith('+') ? 'digits' : 'word';
}

/** Which rows have a word, however it was spelled. A row is known by its slot, a small whole number. */
export class WordIndex {
  readonly #terms: Record<Kind, Map<string, Postings>> = {
    word: new Map(),
    sound: new Map(),
    digits: new Map(),
  };
  /** The terms that can be mistyped. */
  readonly #spellings = new SearchableMap<true>();

  add(slot: number, findable: Findable): void {
    for (const [term, weight] of weightedTermsIn(findable)) {
      const kind = kindOf(term);
      const postings = entryOf(this.#terms[kind], term, () => new Map());
      if (postings.size === 0 && kind === 'word') this.#spellings.set(term, true);
      postings.set(slot, weight);
    }
  }

  /** Takes what was added in the slot. */
  remove(slot: number, findable: Findable): void {
    for (const term of weightedTermsIn(findable).keys()) {
      const terms = this.#terms[kindOf(term)];
      const postings = terms.get(term);
      if (!postings?.delete(slot) || postings.size > 0) continue;
      terms.delete(term);
      this.#spellings.delete(term);
    }
  }

  /** Tells how well each term of each row fits the word. No other row has a say, so a score tells nothing of them. */
  score(word: string, take: (slot: number, score: number) => void): void {
    function offer(term: string, postings: Postings | undefined): void {
      const fit = fitOf(word, term);
      if (fit > 0 && postings) for (const [slot, weight] of postings) take(slot, fit * weight);
    }
    const terms = this.#terms[kindOf(word)];
    terms.forEach((postings, term) => {
      if (term.startsWith(word) || (term.length >= SHORTEST_COMPOUND && isPieceOf(word, term)))
        offer(term, postings);
    });
    const edits = editsAllowed(word);
    if (edits > 0)
      for (const term of this.#spellings.fuzzyGet(word, edits).keys()) offer(term, terms.get(term));
    offer(soundTerm(word), this.#terms.sound.get(soundTerm(word)));
  }
}
