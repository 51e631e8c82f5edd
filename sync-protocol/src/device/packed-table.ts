import { isSame } from '../canonical';
import type { Write } from '../layer';
import { entryOf } from '../maps';
import { mayHave, type Pack, unpack } from '../pack';
import { fieldOf, type Row } from '../table';
import type { StoredPack } from './storage';

/** Searching the unparsed packs this often costs about as much as parsing them. */
const MAX_SEARCHES = 200;

type Rows = Map<string, Row>;

/** One table of the replica. A pack is parsed when one of its rows is first asked for. */
export class PackedTable {
  readonly #unparsed = new Map<number, Pack>();
  readonly #parsed = new Map<number, readonly Row[]>();
  readonly #rows: Rows = new Map();
  /** By field and value, over the parsed rows. Each is built when it is first asked for. */
  readonly #indexes = new Map<string, Map<unknown, Rows>>();
  #slots: Map<string, number> | undefined;
  /** What the unparsed packs are known not to hold. */
  readonly #searched = new Set<string>();
  /** A reader has asked for every row, and so must be told of every new one. */
  #isReadWhole = false;

  constructor(readonly name: string) {}

  get rowCount(): number {
    let count = 0;
    for (const rows of this.#parsed.values()) count += rows.length;
    for (const pack of this.#unparsed.values()) count += pack.count;
    return count;
  }

  /** The number of rows in each slot that is taken. */
  sizes(): Map<number, number> {
    const sizes = new Map<number, number>();
    for (const [slot, { count }] of this.#unparsed) sizes.set(slot, count);
    for (const [slot, { length }] of this.#parsed) sizes.set(slot, length);
    return sizes;
  }

  /** The fields of each pack's rows, without parsing any. */
  fieldSets(): string[][] {
    const unparsed = [...this.#unparsed.values()].map(({ columns }) => columns);
    return [...unparsed, ...[...this.#parsed.values()].map(([row = {}]) => row)].map(Object.keys);
  }

  row(id: string): Row | undefined {
    if (!this.#rows.has(id)) this.#parseWhere('id', id);
    return this.#rows.get(id);
  }

  rows(): Row[] {
    this.#isReadWhole = true;
    this.#parseAll();
    return [...this.#rows.values()];
  }

  rowsBy(field: string, value: string): Row[] {
    this.#parseWhere(field, value);
    return [...(this.#index(field).get(value)?.values() ?? [])];
  }

  /** Every row of this moment, a pack at a time, without keeping what had to be parsed for it. */
  *scan(): Generator<readonly Row[]> {
    const unparsed = [...this.#unparsed.values()];
    yield* [...this.#parsed.values()];
    for (const pack of unparsed) yield unpack(pack);
  }

  rowsIn(slot: number): readonly Row[] {
    const pack = this.#unparsed.get(slot);
    if (pack) for (const row of this.#place(slot, unpack(pack))) this.#set(row.id, undefined, row);
    return this.#parsed.get(slot) ?? [];
  }

  slotOf(id: string): number | undefined {
    if (!this.row(id)) return undefined;
    if (!this.#slots) {
      this.#slots = new Map();
      for (const [slot, rows] of this.#parsed) for (const row of rows) this.#slots.set(row.id, slot);
    }
    return this.#slots.get(id);
  }

  /** Puts packs into their slots and returns the changed rows, or undefined if it only added unparsed packs. */
  load(packs: readonly StoredPack[]): Write[] | undefined {
    const isNew = ({ slot }: StoredPack): boolean => !this.#unparsed.has(slot) && !this.#parsed.has(slot);
    if (this.#isReadWhole || !packs.every(isNew)) return this.#replace(packs);
    for (const pack of packs) if (pack.count > 0) this.#unparsed.set(pack.slot, pack);
    this.#searched.clear();
    return undefined;
  }

  #replace(packs: readonly StoredPack[]): Write[] {
    const leaving = new Map(packs.flatMap(({ slot }) => this.rowsIn(slot)).map((row) => [row.id, row]));
    const writes: Write[] = [];
    for (const pack of packs) {
      const rows = unpack(pack).map((after) => {
        const before = leaving.get(after.id);
        leaving.delete(after.id);
        // An unchanged row keeps its identity, so the page does not draw it again.
        if (before && isSame(before, after)) return before;
        writes.push({ table: this.name, id: after.id, before, after });
        return after;
      });
      this.#place(pack.slot, rows);
    }
    for (const [id, before] of leaving) {
      this.#slots?.delete(id);
      writes.push({ table: this.name, id, before, after: undefined });
    }
    for (const { id, before, after } of writes) this.#set(id, before, after);
    return writes;
  }

  #place(slot: number, rows: readonly Row[]): readonly Row[] {
    this.#unparsed.delete(slot);
    if (rows.length > 0) this.#parsed.set(slot, rows);
    else this.#parsed.delete(slot);
    if (this.#slots) for (const { id } of rows) this.#slots.set(id, slot);
    return rows;
  }

  #parseAll(): void {
    for (const slot of this.#unparsed.keys()) this.rowsIn(slot);
  }

  #parseWhere(field: string, value: string): void {
    if (this.#unparsed.size === 0 || this.#searched.has(`${field}=${value}`)) return;
    this.#searched.add(`${field}=${value}`);
    if (this.#searched.size > MAX_SEARCHES) this.#parseAll();
    for (const [slot, pack] of this.#unparsed) if (mayHave(pack, field, value)) this.rowsIn(slot);
  }

  #set(id: string, before: Row | undefined, after: Row | undefined): void {
    if (after) this.#rows.set(id, after);
    else this.#rows.delete(id);
    for (const [field, index] of this.#indexes) {
      if (before) index.get(fieldOf(before, field))?.delete(id);
      if (after) entryOf(index, fieldOf(after, field), () => new Map()).set(id, after);
    }
  }

  #index(field: string): Map<unknown, Rows> {
    return entryOf(this.#indexes, field, () => {
      const index = new Map<unknown, Rows>();
      for (const row of this.#rows.values())
        entryOf(index, fieldOf(row, field), () => new Map()).set(row.id, row);
      return index;
    });
  }
}
