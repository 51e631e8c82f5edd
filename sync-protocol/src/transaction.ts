import { isSame } from './canonical';
import type { Layer } from './layer';
import { idTaken, notFound } from './refusal';
import {
  type EndingFrom,
  fieldOf,
  type IndexOf,
  type Row,
  type RowChange,
  type RowOf,
  type RowSource,
  type Tables,
} from './table';

type Patch<R> = Partial<Omit<R, 'id' | 'version'>>;

function byId(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

export class TableReader<R extends Row, Index> {
  constructor(
    private readonly source: RowSource,
    protected readonly table: string,
  ) {}

  get(id: string): Promise<R | undefined> {
    return this.source.get(this.table, id) as Promise<R | undefined>;
  }

  /** The rows that exist among these ids, read at once. */
  async getMany(ids: readonly string[]): Promise<R[]> {
    await this.source.preload?.(this.table, ids);
    const rows: R[] = [];
    for (const id of ids) {
      const row = await this.get(id);
      if (row) rows.push(row);
    }
    return rows;
  }

  /** Like `get`, but refuses with `not_found`. */
  async require(id: string): Promise<R> {
    const row = await this.get(id);
    if (!row) throw notFound();
    return row;
  }

  /** In order of id, so that device and server see the same sequence. */
  async list(field: Index & string, value: string): Promise<R[]> {
    return byId(await this.source.list(this.table, field, value)) as R[];
  }

  /** Like `list`, without the rows that end before an instant. Those rows add nothing to the cost. */
  async listEndingFrom(
    field: Index & string,
    value: string,
    only: EndingFrom & { field: keyof R },
  ): Promise<R[]> {
    const rows = await this.source.list(this.table, field, value, only);
    return byId(rows.filter((row) => String(fieldOf(row, only.field) ?? only.from) >= only.from)) as R[];
  }

  /** At least the rows that have this id anywhere in a field. No index helps, so this is for rare operations. */
  async search(field: keyof R & string, id: string): Promise<R[]> {
    return byId(await (this.source.search?.(this.table, field, id) ?? this.source.all(this.table))) as R[];
  }

  /**
   * The rows of `list`, for a reader that stops at the first one that it is looking for. Some of those that have
   * one of these ids may come first, and then come again.
   */
  async *scan(field: Index & string, value: string, ids: readonly string[]): AsyncGenerator<R> {
    yield* ((await this.source.sample?.(this.table, field, value, ids)) ?? []) as readonly R[];
    yield* await this.list(field, value);
  }

  /** For small tables only. */
  async all(): Promise<R[]> {
    return byId(await this.source.all(this.table)) as R[];
  }
}

export class TableWriter<R extends Row, Index> extends TableReader<R, Index> {
  constructor(
    private readonly layer: Layer,
    table: string,
  ) {
    super(layer, table);
  }

  /** Refuses an id that is taken: a new record never overwrites another. A row that returns goes on counting. */
  async create(row: Omit<R, 'version'>, formerVersion = 0): Promise<R> {
    const after = { ...row, version: formerVersion + 1 } as R;
    if (await this.get(after.id)) throw idTaken();
    this.layer.write({ table: this.table, id: after.id, before: undefined, after });
    return after;
  }

  async createAll(rows: readonly (Omit<R, 'version'> & Pick<Row, 'id'>)[]): Promise<void> {
    await this.layer.preload(
      this.table,
      rows.map(({ id }) => id),
    );
    for (const row of rows) await this.create(row);
  }

  /** Edits a row. Its version rises once per operation, and only if a field changes. */
  update(id: string, patch: Patch<R>): Promise<R> {
    return this.change(id, patch, true);
  }

  /** Writes a value that follows from other records. The version stays, so nobody's edit becomes stale. */
  derive(id: string, patch: Patch<R>): Promise<R> {
    return this.change(id, patch, false);
  }

  async remove(id: string): Promise<void> {
    this.layer.write({ table: this.table, id, before: await this.require(id), after: undefined });
  }

  /** What the operation has done to a row so far, if anything. */
  changeOf(id: string): RowChange<R> | undefined {
    return this.layer.written({ table: this.table, id }) as RowChange<R> | undefined;
  }

  /** The rows that the operation has changed so far, each as it was and as it is. */
  touched(): R[] {
    const writes = this.layer.writes().filter(({ table }) => table === this.table);
    return writes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()) as R[];
  }

  private async change(id: string, patch: Patch<R>, isEdit: boolean): Promise<R> {
    const { layer, table } = this;
    const before = await this.require(id);
    const changed = Object.entries(patch).filter(
      ([field, value]) => value !== undefined && !isSame(value, fieldOf(before, field)),
    );
    if (changed.length === 0) return before;
    const earlier = layer.written({ table, id });
    const versionAtStart = earlier ? (earlier.before?.version ?? 0) : before.version;
    const after = {
      ...before,
      ...Object.fromEntries(changed),
      ...(isEdit && { version: versionAtStart + 1 }),
    };
    layer.write({ table, id, before, after });
    return after;
  }
}

export type Reader<T> = { readonly [Name in keyof T]: TableReader<RowOf<T[Name]>, IndexOf<T[Name]>> };
export type Transaction<T> = { readonly [Name in keyof T]: TableWriter<RowOf<T[Name]>, IndexOf<T[Name]>> };

/** An operation touches a few of many tables, so each is set up when it is asked for. */
function perTable<Result extends object>(tables: Tables, make: (table: string) => unknown): Result {
  return new Proxy({} as Result, {
    get: (_, name) => (typeof name === 'string' && Object.hasOwn(tables, name) ? make(name) : undefined),
  });
}

export function readerOf<T extends Tables>(tables: T, source: RowSource): Reader<T> {
  return perTable(tables, (table) => new TableReader(source, table));
}

export function transactionOn<T extends Tables>(tables: T, layer: Layer): Transaction<T> {
  return perTable(tables, (table) => new TableWriter(layer, table));
}
