import type { Write } from '../layer';
import { entryOf, groupedBy } from '../maps';
import type { Row, RowSource, Tables } from '../table';
import { PackedTable } from './packed-table';
import { type ReplicaChange, repack } from './repack';
import type { StoredPack } from './storage';

/** The changes that the view's listeners must be told of. */
export interface LoadedChanges {
  readonly writes: readonly Write[];
  /** The tables that have gained rows which are not listed. None of them has been read whole. */
  readonly grown: readonly string[];
}

function byTable<Item extends { readonly table: string }>(items: readonly Item[] = []): Map<string, Item[]> {
  return groupedBy(items, ({ table }) => table);
}

/** The confirmed rows in memory, where pages and operations read them without waiting. */
export class Replica implements RowSource {
  readonly #definitions: Tables;
  readonly #tables = new Map<string, PackedTable>();

  constructor(tables: Tables) {
    this.#definitions = tables;
  }

  get rowCount(): number {
    let count = 0;
    for (const table of this.#tables.values()) count += table.rowCount;
    return count;
  }

  row(table: string, id: string): Row | undefined {
    return this.#table(table).row(id);
  }

  rows(table: string): Row[] {
    return this.#table(table).rows();
  }

  rowsBy(table: string, field: string, value: string): Row[] {
    return this.#table(table).rowsBy(field, value);
  }

  /** Every row, a few at a time, for a pass that should not leave them all in memory. */
  scan(table: string): Iterable<readonly Row[]> {
    return this.#table(table).scan();
  }

  /** By table, the sets of fields that its rows have. */
  fieldSets(): Map<string, string[][]> {
    return new Map([...this.#tables].map(([name, table]) => [name, table.fieldSets()]));
  }

  async get(table: string, id: string): Promise<Row | undefined> {
    return this.row(table, id);
  }

  async list(table: string, field: string, value: string): Promise<Row[]> {
    return this.rowsBy(table, field, value);
  }

  async all(table: string): Promise<Row[]> {
    return this.rows(table);
  }

  /** The packs that a change would store, and the number of rows afterwards. */
  plan({ clears = false, clearsTables = [], ...change }: ReplicaChange): {
    packs: StoredPack[];
    rowCount: number;
  } {
    const [packs, states] = [byTable(change.packs), byTable(change.states)];
    // A newer server may send tables that this version of the app does not know.
    const named = [...packs.keys(), ...states.keys()].filter(
      (name) => Object.hasOwn(this.#definitions, name) && this.#definitions[name]?.sharing,
    );
    let { rowCount } = this;
    const cleared = new Set(clears ? this.#tables.keys() : clearsTables);
    const planned = [...new Set([...named, ...cleared])].flatMap((name) => {
      const table = this.#table(name);
      const arrived = named.includes(name) && { packs: packs.get(name), states: states.get(name) };
      const stored = repack(table, { clears: cleared.has(name), ...arrived });
      const sizes = table.sizes();
      for (const { slot, count } of stored) rowCount += count - (sizes.get(slot) ?? 0);
      return stored;
    });
    return { packs: planned, rowCount };
  }

  /** Takes in stored packs. */
  load(packs: readonly StoredPack[]): LoadedChanges {
    const loaded = [...byTable(packs)].map(([name, own]) => ({ name, writes: this.#table(name).load(own) }));
    return {
      writes: loaded.flatMap(({ writes }) => writes ?? []),
      grown: loaded.flatMap(({ name, writes }) => (writes ? [] : [name])),
    };
  }

  #table(name: string): PackedTable {
    return entryOf(this.#tables, name, () => new PackedTable(name));
  }
}
