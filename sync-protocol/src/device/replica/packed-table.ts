import { isSame } from '../../canonical';
import type { Write } from '../../layer';
import { mayHave, unpack } from '../../pack';
import type { Row } from '../../table';
import { keysIdOf, type PackSummary, type Part, type Parts, type RowState } from './manifest';
import { hasKey, isInRange, latestIn, packOf } from './pack-keys';
import { RowIndex } from './row-index';

/** Searching a pack's text this often costs about as much as parsing it. */
const MAX_SEARCHES = 200;
/** Up to so many packs are read without a look at their keys, which would take a second trip to the storage. */
const FEW_PACKS = 2;
const MAX_REMEMBERED_LOOKUPS = 20_000;

type ByValue = readonly [field: string, value: string];

/** The rows that have a value in a field, or whose time is no earlier than an instant. Without one, all rows are meant. */
export type Lookup = ByValue | readonly [time: string, instant: string, 'or later'];

interface Unread {
  readonly summary: PackSummary;
  keys?: Part | undefined;
}

interface Unparsed {
  readonly summary: PackSummary;
  readonly columns: Part;
  searches: number;
}

export interface UnreadTimes {
  /** No unread row has a later time. */
  readonly latest: string;
  /** Going back to here reads as many packs again as are read, so that few rounds reach any depth. */
  readonly readNext: string;
}

export interface TableContent {
  readonly packs: readonly PackSummary[];
  readonly recent: readonly RowState[];
}

/**
 * One table of the replica. Each of its packs is unread, read but unparsed, or parsed. A lookup parses the packs that it
 * needs among those that are read, and `missingFor` tells which are still to be read for it.
 */
export class PackedTable {
  readonly #unread = new Map<string, Unread>();
  readonly #unparsed = new Map<string, Unparsed>();
  /** The ids of each pack's rows. */
  readonly #parsed = new Map<string, readonly string[]>();
  #recent: ReadonlyMap<string, Row | undefined> = new Map();
  /** The rows of parsed packs that a recent change stands in for. */
  readonly #hidden = new Map<string, { readonly packId: string; readonly row: Row }>();
  readonly #rows = new RowIndex();
  /** The lookups for which no pack has to be read or parsed any more. */
  readonly #answered = new Set<string>();
  /** A reader has had every row, and so must be told of every new one. */
  isReadWhole = false;

  constructor(readonly name: string) {}

  row(id: string): Row | undefined {
    if (!this.#isKnown(id)) this.#parseFor(['id', id]);
    return this.#rows.get(id);
  }

  rowsBy(field: string, value: string): Row[] {
    this.#parseFor([field, value]);
    return this.#rows.list(field, value);
  }

  rows(): Row[] {
    this.isReadWhole ||= this.#unread.size === 0;
    for (const id of this.#unparsed.keys()) this.#parse(id);
    return this.#rows.all();
  }

  /** The rows in memory, with those of the read packs that reach this instant. */
  rowsReaching(time: string, instant: string): Row[] {
    for (const [id, { summary }] of this.#unparsed) if (latestIn(summary, time) >= instant) this.#parse(id);
    return this.#rows.all();
  }

  /** Undefined if every pack is read. */
  unreadFrom(time: string): UnreadTimes | undefined {
    const times = [...this.#unread.values()].map(({ summary }) => latestIn(summary, time));
    const next = times.sort().slice(-Math.max(this.#unparsed.size + this.#parsed.size, 1));
    const [readNext, latest] = [next[0], next.at(-1)];
    return readNext === undefined || latest === undefined ? undefined : { latest, readNext };
  }

  /** Changes whenever more of the table has been read. */
  get extent(): string {
    return `${this.#unread.size} ${this.isReadWhole}`;
  }

  hasRead({ id }: PackSummary): boolean {
    return this.#unparsed.has(id) || this.#parsed.has(id);
  }

  /** The ids of the parts to read next. After keys, it has to be asked again. */
  missingFor(lookup?: Lookup): string[] {
    if (this.#unread.size === 0) return [];
    if (!lookup) return [...this.#unread.keys()];
    const [field, value] = lookup;
    if (lookup.length === 3)
      return [...this.#unread].flatMap(([id, { summary }]) => (latestIn(summary, field) >= value ? id : []));
    if (this.#answered.has(lookup.join())) return [];
    if (field === 'id' && (this.row(value) || this.#isKnown(value))) return [];
    const candidates = [...this.#unread.values()].filter(
      ({ summary, keys }) => isInRange(summary, field, value) && (!keys || hasKey(keys, field, value)),
    );
    const unchecked = candidates.filter(({ keys }) => !keys);
    if (unchecked.length > FEW_PACKS) return unchecked.map(({ summary }) => keysIdOf(summary));
    if (candidates.length === 0) {
      this.#parseFor(lookup);
      if (this.#answered.size > MAX_REMEMBERED_LOOKUPS) this.#answered.clear();
      this.#answered.add(lookup.join());
    }
    return candidates.map(({ summary }) => summary.id);
  }

  /** Takes what it lacks of these parts. */
  receive(parts: Parts): void {
    for (const [id, pack] of this.#unread) {
      const { summary } = pack;
      const columns = parts.get(id);
      pack.keys ??= parts.get(keysIdOf(summary));
      if (!columns) continue;
      this.#unread.delete(id);
      this.#unparsed.set(id, { summary, columns, searches: 0 });
    }
  }

  /** The rows in memory whose pack or recent change is not among the next content. Other packs may have them now. */
  displacedBy({ packs, recent }: TableContent): string[] {
    const [staying, stillRecent] = [new Set(packs.map(({ id }) => id)), new Set(recent.map(({ id }) => id))];
    for (const id of this.#unparsed.keys()) if (!staying.has(id)) this.#parse(id);
    const unpacked = [...this.#parsed].flatMap(([id, rowIds]) => (staying.has(id) ? [] : rowIds));
    return [...new Set([...unpacked, ...this.#recent.keys()])].filter((id) => !stillRecent.has(id));
  }

  /**
   * Swaps the content in one step, and gives the changes to the rows in memory. `parts` has the packs that hold
   * displaced rows, and every new pack if the table is read whole.
   */
  replace(next: TableContent, parts: Parts): { writes: Write[]; hasUnlisted: boolean } {
    const recent = new Map(next.recent.map(({ id, row }) => [id, row]));
    const changed = [...recent.keys()].filter(
      (id) => !this.#recent.has(id) || this.#recent.get(id) !== recent.get(id),
    );
    const before = new Map([...this.displacedBy(next), ...changed].map((id) => [id, this.row(id)]));

    const staying = new Set(next.packs.map(({ id }) => id));
    for (const packs of [this.#unread, this.#parsed])
      for (const id of packs.keys()) if (!staying.has(id)) packs.delete(id);
    const added = next.packs.filter((summary) => !this.#unread.has(summary.id) && !this.hasRead(summary));
    for (const summary of added) this.#unread.set(summary.id, { summary });
    if (added.length > 0) this.#answered.clear();
    this.receive(parts);
    this.#recent = recent;
    for (const [id, { packId }] of this.#hidden) if (!staying.has(packId)) this.#hidden.delete(id);
    for (const id of before.keys())
      this.#rows.set(id, recent.has(id) ? recent.get(id) : this.#hidden.get(id)?.row);

    const arrived = this.isReadWhole ? added.flatMap(({ id }) => this.#parse(id)) : [];
    const writes = [...new Set([...before.keys(), ...arrived])].flatMap((id): Write[] => {
      const write = { table: this.name, id, before: before.get(id), after: this.row(id) };
      if (!isSame(write.before, write.after)) return [write];
      // An unchanged row keeps its identity, so the page does not draw it again.
      this.#rows.set(id, write.before);
      return [];
    });
    const removesUnread = this.#unread.size > 0 && changed.some((id) => !recent.get(id) && !before.get(id));
    return { writes, hasUnlisted: removesUnread || (added.length > 0 && !this.isReadWhole) };
  }

  #isKnown(id: string): boolean {
    return this.#rows.get(id) !== undefined || this.#recent.has(id);
  }

  #parse(packId: string): string[] {
    const pack = this.#unparsed.get(packId);
    if (!pack) return [];
    const rows = unpack(packOf(pack.summary, pack.columns));
    for (const row of rows) {
      if (this.#recent.has(row.id)) this.#hidden.set(row.id, { packId, row });
      else this.#rows.set(row.id, row);
    }
    const ids = rows.map(({ id }) => id);
    this.#unparsed.delete(packId);
    this.#parsed.set(packId, ids);
    return ids;
  }

  #parseFor(lookup: ByValue): void {
    if (this.#unparsed.size === 0 || this.#answered.has(lookup.join())) return;
    const [field, value] = lookup;
    for (const [id, pack] of this.#unparsed) {
      if (!isInRange(pack.summary, field, value)) continue;
      if (++pack.searches > MAX_SEARCHES || mayHave(pack, field, value)) this.#parse(id);
    }
  }
}
