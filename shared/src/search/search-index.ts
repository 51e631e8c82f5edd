import { entryOf, keyOf, type Row } from '@kladde/sync-protocol/table';
import type { TableName } from '../tables';
import { type Findable, type ResultType, type SearchResult, sources } from './sources';
import { WordIndex } from './word-index';
import { readingsOf } from './words';

/** What a word counts for in a contact, and in the customer or site that a result belongs to. */
const PART_WEIGHT = 0.9;
const PARENT_WEIGHT = 0.45;

export interface Entry extends Findable {
  readonly key: string;
  readonly table: TableName;
  readonly id: string;
  readonly type: ResultType | undefined;
  /** The aggregate by which it lies in a user's scope. */
  readonly root: string | undefined;
}

/** An entry that the user may not see is neither found nor quoted, and its words find no other. */
type Sight = (entry: Entry) => boolean;

/** The place of one key. It is there as soon as a row names the key, and scores are kept by its number. */
interface Slot {
  readonly number: number;
  entry: Entry | undefined;
  parents: readonly Slot[];
  whole: Slot | undefined;
}

/** By slot, how well one word fits, and the contact or unit in which it does. */
interface Fits {
  readonly scores: Float64Array;
  readonly parts: Map<number, Entry>;
}

interface Hit {
  readonly entry: Entry;
  readonly type: ResultType;
  readonly slot: Slot;
  readonly score: number;
  readonly reading: readonly Fits[];
}

const everything: Sight = () => true;

function bestFirst(a: Hit, b: Hit): number {
  if (a.score !== b.score) return b.score - a.score;
  const first = a.entry.createdAt ?? '';
  const second = b.entry.createdAt ?? '';
  if (first !== second) return first > second ? -1 : 1;
  return a.entry.key < b.entry.key ? -1 : 1;
}

/** The mean over the words, or 0 if one of them is missing. */
function scoreOf(slot: Slot, reading: readonly Fits[]): number {
  let sum = 0;
  for (const { scores } of reading) {
    let best = scores[slot.number] ?? 0;
    for (const parent of slot.parents) best = Math.max(best, (scores[parent.number] ?? 0) * PARENT_WEIGHT);
    if (best === 0) return 0;
    sum += best;
  }
  return sum / reading.length;
}

/** Keeps the best few of many hits, without sorting them all. */
class Shortlist {
  #hits: Hit[] = [];
  #last: Hit | undefined;
  readonly #length: number;

  constructor(length: number) {
    this.#length = length;
  }

  offer(hit: Hit): void {
    if (this.#last && bestFirst(hit, this.#last) > 0) return;
    if (this.#hits.push(hit) < 2 * this.#length) return;
    this.#hits = this.best();
    this.#last = this.#hits.at(-1);
  }

  best(): Hit[] {
    return this.#hits.sort(bestFirst).slice(0, this.#length);
  }
}

/** The search of the device and of the server. Every word of a query has to be found. */
export class SearchIndex {
  readonly #slots: Slot[] = [];
  readonly #slotsByKey = new Map<string, Slot>();
  readonly #words = new WordIndex();

  /** Takes a row as it is now, or undefined if it is gone. */
  put(table: string, id: string, row: Row | undefined, root?: string): void {
    const source = sources.find((candidate) => candidate.table === table);
    if (!source) return;
    const key = keyOf({ table, id });
    const slot = this.#slotOf(key);
    if (slot.entry) this.#words.remove(slot.number, slot.entry);
    const findable = row && source.read(row);
    slot.entry = findable && { key, table: source.table, id, type: source.type, root, ...findable };
    slot.parents = findable?.parents?.map((parent) => this.#slotOf(parent)) ?? [];
    slot.whole = findable?.partOf ? this.#slotOf(findable.partOf) : undefined;
    if (findable) this.#words.add(slot.number, findable);
  }

  /** The best results first, and each put into words only when it is asked for. */
  *find(query: string, sees: Sight = everything, perType = Infinity): Generator<SearchResult> {
    const readings = readingsOf(query).map((words) => words.map((word) => this.#fitsOf(word, sees)));
    for (const { entry, type, slot, reading } of this.#bestHits(readings, sees, perType)) {
      const part = reading.map(({ parts }) => parts.get(slot.number)).find(Boolean);
      yield this.#resultOf(entry, type, sees, part);
    }
  }

  get(table: TableName, id: string): SearchResult | undefined {
    const entry = this.#entryOf(keyOf({ table, id }));
    return entry?.type && this.#resultOf(entry, entry.type, everything, undefined);
  }

  #entryOf(key: string): Entry | undefined {
    return this.#slotsByKey.get(key)?.entry;
  }

  #slotOf(key: string): Slot {
    return entryOf(this.#slotsByKey, key, () => {
      const slot: Slot = { number: this.#slots.length, entry: undefined, parents: [], whole: undefined };
      this.#slots.push(slot);
      return slot;
    });
  }

  #bestHits(readings: readonly Fits[][], sees: Sight, perType: number): Hit[] {
    const byType = new Map<ResultType, Shortlist>();
    const shortlist = (): Shortlist => new Shortlist(perType);
    for (const slot of this.#slots) {
      let hit: Hit | undefined;
      for (const reading of readings) {
        const score = scoreOf(slot, reading);
        const { entry } = slot;
        if (score > (hit?.score ?? 0) && entry?.type) hit = { entry, type: entry.type, slot, score, reading };
      }
      if (hit && sees(hit.entry)) entryOf(byType, hit.type, shortlist).offer(hit);
    }
    return [...byType.values()].flatMap((list) => list.best()).sort(bestFirst);
  }

  #fitsOf(word: string, sees: Sight): Fits {
    const scores = new Float64Array(this.#slots.length);
    const parts = new Map<number, Entry>();
    this.#words.score(word, (number, fit) => {
      const found = this.#slots[number];
      const target = found?.whole ?? found;
      if (!found?.entry || !target?.entry) return;
      const score = found.whole ? fit * PART_WEIGHT : fit;
      if (score <= (scores[target.number] ?? 0) || !sees(found.entry)) return;
      scores[target.number] = score;
      if (found.whole) parts.set(target.number, found.entry);
      else parts.delete(target.number);
    });
    return { scores, parts };
  }

  #resultOf(entry: Entry, type: ResultType, sees: Sight, part: Entry | undefined): SearchResult {
    const parents = (entry.parents ?? []).flatMap((key) => this.#entryOf(key) ?? []).filter(sees);
    const details = [entry.number, part?.title, ...parents.map(({ title }) => title), ...(entry.shown ?? [])];
    return { type, id: entry.id, title: entry.title, subtitle: details.filter(Boolean).join(' · ') };
  }
}
