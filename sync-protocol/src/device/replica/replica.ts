import type { Write } from '../../layer';
import { entryOf, groupedBy } from '../../maps';
import { unpack } from '../../pack';
import { type Row, type RowSource, type Tables, timeOf } from '../../table';
import { type ReplicaStorage, StaleReplica } from '../storage';
import {
  type Checkpoint,
  type Manifest,
  type PackSummary,
  type Parts,
  partIdsOf,
  preferring,
  type ReadParts,
  type RowState,
} from './manifest';
import { packOf, packsWithAny } from './pack-keys';
import { type Lookup, PackedTable, type TableContent, type UnreadTimes } from './packed-table';
import { PartReader } from './part-reader';
import { MAX_RECENT_ROWS, type ReplicaChange, repack } from './repack';

export interface ReplicaLimits {
  /** The smallest tables are kept in memory whole, up to this many characters in all. */
  readonly heldCharacters: number;
  readonly maxRecentRows: number;
}

/** A technician's whole replica fits, so that the field view never waits for the storage. */
const usualLimits: ReplicaLimits = { heldCharacters: 2_000_000, maxRecentRows: MAX_RECENT_ROWS };

/** The changes that the view's listeners must be told of. */
export interface LoadedChanges {
  readonly writes: readonly Write[];
  /** The tables that have gained or lost rows which are not listed. None of them has been read whole. */
  readonly grown: readonly string[];
}

const emptyManifest: Manifest = { commit: '', checkpoint: null, packs: [], recent: [] };

function byTable<Item extends { readonly table: string }>(items: readonly Item[]): Map<string, Item[]> {
  return groupedBy(items, ({ table }) => table);
}

function smallestTables(packs: ReadonlyMap<string, readonly PackSummary[]>, room: number): Set<string> {
  const sizes = [...packs].map(([name, own]) => ({
    name,
    size: own.reduce((sum, { size }) => sum + size, 0),
  }));
  const fitting = new Set<string>();
  let taken = 0;
  for (const { name, size } of sizes.sort((a, b) => a.size - b.size)) {
    taken += size;
    if (taken <= room) fitting.add(name);
  }
  return fitting;
}

/**
 * The rows that the server has confirmed. A pack is read from the storage when it is first needed. `get`, `list` and
 * `all` wait for that. `row`, `rowsBy` and `rows` give what is in memory, which is everything once `load` has resolved.
 */
export class Replica implements RowSource {
  readonly #definitions: Tables;
  readonly #storage: ReplicaStorage;
  readonly #limits: ReplicaLimits;
  readonly #reader: PartReader;
  readonly #tables = new Map<string, PackedTable>();
  readonly #followed = new Set<string>();
  #manifest = emptyManifest;
  /** Shown until the first sync is done, and never stored. */
  #early: readonly RowState[] = [];

  constructor(tables: Tables, storage: ReplicaStorage, limits: Partial<ReplicaLimits> = {}) {
    this.#definitions = tables;
    this.#storage = storage;
    this.#limits = { ...usualLimits, ...limits };
    this.#reader = new PartReader(storage, (parts) => {
      for (const table of this.#tables.values()) table.receive(parts);
    });
  }

  get checkpoint(): Checkpoint | null {
    return this.#manifest.checkpoint;
  }

  /** The storage has lost a pack, so the replica has to be rebuilt. */
  get isDamaged(): boolean {
    const { lost } = this.#reader;
    return lost.size > 0 && partIdsOf(this.#manifest.packs).some((id) => lost.has(id));
  }

  row(table: string, id: string): Row | undefined {
    return this.#table(table).row(id);
  }

  rowsBy(table: string, field: string, value: string): Row[] {
    return this.#table(table).rowsBy(field, value);
  }

  rows(table: string): Row[] {
    return this.#table(table).rows();
  }

  rowsReaching(table: string, time: string, instant: string): Row[] {
    return this.#table(table).rowsReaching(time, instant);
  }

  unreadFrom(table: string, time: string): UnreadTimes | undefined {
    return this.#table(table).unreadFrom(time);
  }

  timeOf(table: string, time: string, row: Row): string {
    return timeOf(this.#definitions[table], time, row);
  }

  isLoaded(table: string, lookup?: Lookup): boolean {
    return this.#table(table).missingFor(lookup).length === 0;
  }

  async load(table: string, lookup?: Lookup): Promise<void> {
    const missing = this.#table(table).missingFor(lookup);
    if (missing.length === 0) return;
    await this.#reader.fetch(missing);
    await this.load(table, lookup);
  }

  async get(table: string, id: string): Promise<Row | undefined> {
    while (!this.isLoaded(table, ['id', id])) await this.load(table, ['id', id]);
    return this.row(table, id);
  }

  async list(table: string, field: string, value: string): Promise<Row[]> {
    while (!this.isLoaded(table, [field, value])) await this.load(table, [field, value]);
    return this.rowsBy(table, field, value);
  }

  async all(table: string): Promise<Row[]> {
    while (!this.isLoaded(table)) await this.load(table);
    return this.rows(table);
  }

  /** Every row of this moment, a pack at a time, for a pass that should not leave them all in memory. */
  async *scan(table: string): AsyncGenerator<readonly Row[]> {
    const { packs, recent } = this.#manifest;
    const changed = new Map(
      recent.flatMap(({ id, row, ...key }) => (key.table === table ? [[id, row]] : [])),
    );
    yield [...changed.values()].filter((row) => row !== undefined);
    for (const summary of packs.filter((one) => one.table === table)) {
      const parts = await this.#reader.read([summary.id]);
      yield unpack(packOf(summary, parts.get(summary.id))).filter(({ id }) => !changed.has(id));
    }
  }

  /** By table, the sets of fields that its rows have. */
  fieldSets(): Map<string, string[][]> {
    const sets = new Map<string, string[][]>();
    for (const { table, fields } of this.#manifest.packs)
      entryOf(sets, table, () => []).push(fields.split(','));
    for (const { table, row } of this.#manifest.recent)
      if (row) entryOf(sets, table, () => []).push(Object.keys(row));
    return sets;
  }

  /** Listeners will hear of each row that a pull of this tab removes from the table, even if it was never read. */
  followRemovals(table: string): void {
    this.#followed.add(table);
  }

  /** Takes in what is stored: at the start, and after another tab has written. */
  async refresh(): Promise<LoadedChanges> {
    try {
      const stored = (await this.#storage.readManifest()) ?? emptyManifest;
      return stored.commit === this.#manifest.commit ? { writes: [], grown: [] } : await this.#take(stored);
    } catch (error) {
      if (!(error instanceof StaleReplica)) throw error;
      return this.refresh();
    }
  }

  /** Shows rows that the first sync will bring, unless that has stored something already. */
  showEarly(states: readonly RowState[]): Promise<LoadedChanges> {
    if (this.#manifest.commit === '') this.#early = states;
    return this.#take(this.#manifest);
  }

  /** Stores a change, and only then shows it. `commit` is an id that nothing has yet. */
  async write(change: ReplicaChange, checkpoint: Checkpoint | null, commit: string): Promise<LoadedChanges> {
    await this.#loadFollowedRemovals(change);
    const { parts, ...content } = await repack(this.#manifest, change, {
      tables: this.#definitions,
      read: this.#reader.read,
      commit,
      maxRecentRows: this.#limits.maxRecentRows,
    });
    const manifest = { ...content, commit, checkpoint };
    // A lost pack that is packed anew leaves no trace, so the cursor must go now.
    if (checkpoint && this.isDamaged && !change.clears) manifest.checkpoint = { ...checkpoint, cursor: null };
    await this.#storage.write(manifest, parts, this.#manifest.commit || undefined);
    return this.#take(manifest, parts);
  }

  async #loadFollowedRemovals({ clears, clearsTables, states = [] }: ReplicaChange): Promise<void> {
    for (const name of this.#followed) {
      const unread = this.#manifest.packs.filter(
        (one) => one.table === name && !this.#table(name).hasRead(one),
      );
      const removed = states.flatMap(({ table, id, row }) => (table === name && !row ? id : []));
      const isCleared = clears || clearsTables?.includes(name);
      const holders = isCleared ? unread : await packsWithAny(unread, removed, this.#reader.read);
      await this.#reader.fetch(holders.map(({ id }) => id));
    }
  }

  /** The unread packs without which a table would show less than it does now. */
  async #neededFor(
    table: PackedTable,
    next: TableContent,
    isHeld: boolean,
    read: ReadParts,
  ): Promise<string[]> {
    const unread = next.packs.filter((summary) => !table.hasRead(summary));
    const needed =
      isHeld || table.isReadWhole ? unread : await packsWithAny(unread, table.displacedBy(next), read);
    return needed.map(({ id }) => id);
  }

  async #take(next: Manifest, atHand: Parts = new Map()): Promise<LoadedChanges> {
    const isFirstSync = next.commit === '' || next.checkpoint?.seq === null;
    if (!isFirstSync) this.#early = [];
    const read = preferring(atHand, this.#reader.read);
    const [packs, recent] = [byTable(next.packs), byTable([...this.#early, ...next.recent])];
    const held = smallestTables(packs, this.#limits.heldCharacters);
    const contents = [...new Set([...this.#tables.keys(), ...packs.keys(), ...recent.keys()])].map(
      (name) => ({
        table: this.#table(name),
        content: { packs: packs.get(name) ?? [], recent: recent.get(name) ?? [] },
      }),
    );
    // Pages go on reading meanwhile, and what they have read must stay too.
    const extents = (): string => contents.map(({ table }) => table.extent).join();
    let parts: Parts = new Map();
    for (let planned = ''; planned !== extents(); ) {
      planned = extents();
      const needed = contents.map(({ table, content }) =>
        this.#neededFor(table, content, held.has(table.name), read),
      );
      parts = await read((await Promise.all(needed)).flat());
    }

    this.#manifest = next;
    const changes = contents.map(({ table, content }) => ({
      name: table.name,
      ...table.replace(content, parts),
    }));
    return {
      writes: changes.flatMap(({ writes }) => writes),
      grown: changes.flatMap(({ name, hasUnlisted }) => (hasUnlisted ? name : [])),
    };
  }

  #table(name: string): PackedTable {
    return entryOf(this.#tables, name, () => new PackedTable(name));
  }
}
