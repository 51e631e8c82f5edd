import { entryOf } from '@kladde/sync-protocol/maps';
import { keyOf, type Row } from '@kladde/sync-protocol/table';
import { tableNamed } from '../../base/area';
import type { Findable, SearchResult } from './sources';
import { WordIndex } from './word-index';
import { readingsOf } from './words';

/** What a word counts for in a contact, and in the customer or site that a result belongs to. */
const PART_WEIGHT = 0.9;
const PARENT_WEIGHT = 0.45;
const MAX_NESTING = 100;

export interface Entry extends Findable {
  readonly key: string;
  readonly table: string;
  readonly id: string;
  readonly type: string | undefined;
  /** The aggregate by which it lies in a user's scope. */
  readonly root: string | undefined;
}

/** An entry that the user may not see is neither found nor quoted, and its words find no other. */
type Sight = (entry: Entry) => boolean;

/** The place of one key. It is there as soon as a row names the key, and scores are kept by its number. */
interface Slot {
  readonly number: number;
  entry: Entry | undefined;
  whole: Slot | undefined;
  /** Of its entry, so that ranking thousands of hits need not look into each. */
  type: string | undefined;
  createdMs: number;
}

/** By slot, how well one word fits, and the contact or unit in which it does. */
interface Fits {
  readonly scores: Float64Array;
  readonly parts: Map<number, Entry>;
}

interface Hit {
  readonly entry: Entry;
  readonly type: string;
  readonly number: number;
  readonly score: number;
  readonly createdMs: number;
  readonly reading: readonly Fits[];
}

const everything: Sight = () => true;

function bestFirst(a: Hit, b: Hit): number {
  return b.score - a.score || b.createdMs - a.createdMs || (a.entry.key < b.entry.key ? -1 : 1);
}

/** The result that a slot is part of, or else the slot itself. */
function wholeOf(slot: Slot): Slot {
  let whole = slot;
  // While an index catches up with a restore, two rows can be part of each other.
  for (let steps = 0; whole.whole && steps < MAX_NESTING; steps++) whole = whole.whole;
  return whole;
}

/** The mean over the words, or 0 if one of them is missing. */
function scoreOf(own: number, parent: number, otherParent: number, reading: readonly Fits[]): number {
  let sum = 0;
  for (const { scores } of reading) {
    const inherited = Math.max(scores[parent] ?? 0, scores[otherParent] ?? 0) * PARENT_WEIGHT;
    const best = Math.max(scores[own] ?? 0, inherited);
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

  admits(hit: Hit): boolean {
    return !this.#last || bestFirst(hit, this.#last) < 0;
  }

  add(hit: Hit): void {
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
  /** Two for each slot, and its own number for one it lacks. A search runs through these without touching the slots. */
  readonly #parents: number[] = [];
  readonly #words = new WordIndex();

  /** Takes a row as it is now, or undefined if it is gone. */
  put(table: string, id: string, row: Row | undefined, root?: string): void {
    const source = tableNamed(table)?.search;
    if (!source) return;
    const key = keyOf({ table, id });
    const slot = this.#slotOf(key);
    if (slot.entry) this.#words.remove(slot.number, slot.entry);
    const findable = (row && source.read(row)) ?? undefined;
    const type = findable?.partOf ? undefined : source.type;
    slot.entry = findable && { key, table, id, type, root, ...findable };
    const [parent = key, otherParent = key] = findable?.parents ?? [];
    this.#parents.splice(2 * slot.number, 2, this.#slotOf(parent).number, this.#slotOf(otherParent).number);
    slot.whole = findable?.partOf ? this.#slotOf(findable.partOf) : undefined;
    slot.type = type;
    slot.createdMs = Date.parse(findable?.createdAt ?? '') || 0;
    if (findable) this.#words.add(slot.number, findable);
  }

  /** The best results first, and each put into words only when it is asked for. */
  *find(query: string, sees: Sight = everything, perType = Infinity): Generator<SearchResult> {
    const readings = readingsOf(query).map((words) => words.map((word) => this.#fitsOf(word, sees)));
    for (const { entry, type, number, reading } of this.#bestHits(readings, sees, perType)) {
      const part = reading.map(({ parts }) => parts.get(number)).find(Boolean);
      yield this.#resultOf(entry, type, sees, part);
    }
  }

  get(table: string, id: string): SearchResult | undefined {
    const entry = this.#entryOf(keyOf({ table, id }));
    return entry?.type ? this.#resultOf(entry, entry.type, everything, undefined) : undefined;
  }

  #entryOf(key: string): Entry | undefined {
    return this.#slotsByKey.get(key)?.entry;
  }

  #slotOf(key: string): Slot {
    return entryOf(this.#slotsByKey, key, () => {
      const slot: Slot = {
        number: this.#slots.length,
        entry: undefined,
        whole: undefined,
        type: undefined,
        createdMs: 0,
      };
      this.#slots.push(slot);
      this.#parents.push(slot.number, slot.number);
      return slot;
    });
  }

  #bestHits(readings: readonly Fits[][], sees: Sight, perType: number): Hit[] {
    const byType = new Map<string, Shortlist>();
    const shortlist = (): Shortlist => new Shortlist(perType);
    for (let number = 0; number < this.#slots.length; number++) {
      const hit = this.#hitAt(number, readings);
      const list = hit && entryOf(byType, hit.type, shortlist);
      if (hit && list?.admits(hit) && sees(hit.entry)) list.add(hit);
    }
    return [...byType.values()].flatMap((list) => list.best()).sort(bestFirst);
  }

  #hitAt(number: number, readings: readonly Fits[][]): Hit | undefined {
    const parent = this.#parents[2 * number] ?? number;
    const otherParent = this.#parents[2 * number + 1] ?? number;
    let hit: Hit | undefined;
    for (const reading of readings) {
      const score = scoreOf(number, parent, otherParent, reading);
      const slot = score > (hit?.score ?? 0) ? this.#slots[number] : undefined;
      if (!slot?.entry || !slot.type) continue;
      hit = { entry: slot.entry, type: slot.type, createdMs: slot.createdMs, number, score, reading };
    }
    return hit;
  }

  #fitsOf(word: string, sees: Sight): Fits {
    const scores = new Float64Array(this.#slots.length);
    const parts = new Map<number, Entry>();
    this.#words.score(word, (number, fit) => {
      const found = this.#slots[number];
      const target = found && wholeOf(found);
      if (!found?.entry || !target?.entry) return;
      const score = found.whole ? fit * PART_WEIGHT : fit;
      if (score <= (scores[target.number] ?? 0) || !sees(found.entry)) return;
      if (found.whole && !sees(target.entry)) return;
      scores[target.number] = score;
      if (found.whole) parts.set(target.number, found.entry);
      else parts.delete(target.number);
    });
    return { scores, parts };
  }

  #resultOf(entry: Entry, type: string, sees: Sight, part: Entry | undefined): SearchResult {
    const parents = (entry.parents ?? []).flatMap((key = '') => this.#entryOf(key) ?? []).filter(sees);
    const details = [entry.number, part?.title, ...parents.map(({ title }) => title), ...(entry.shown ?? [])];
    return { type, id: entry.id, title: entry.title, subtitle: details.filter(Boolean).join(' · ') };
  }
}
