import { entryOf } from './maps';
import { type EndingFrom, fieldOf, type Row, type RowChange, type RowKey, type RowSource } from './table';

export interface Write extends RowKey, RowChange<Row> {}

/**
 * Writes held in memory over a source that they do not touch. An operation runs in a layer of its
 * own, so a refused one is undone by dropping the layer.
 */
export class Layer implements RowSource {
  readonly #source: RowSource;
  readonly #tables = new Map<string, Map<string, Write>>();

  constructor(source: RowSource) {
    this.#source = source;
  }

  async get(table: string, id: string): Promise<Row | undefined> {
    const write = this.written({ table, id });
    return write ? write.after : this.#source.get(table, id);
  }

  async list(table: string, field: string, value: string, only?: EndingFrom): Promise<readonly Row[]> {
    const below = await this.#source.list(table, field, value, only);
    return this.over(table, below, (row) => fieldOf(row, field) === value);
  }

  async all(table: string): Promise<readonly Row[]> {
    return this.over(table, await this.#source.all(table), () => true);
  }

  async search(table: string, field: string, id: string): Promise<readonly Row[]> {
    const below = await (this.#source.search?.(table, field, id) ?? this.#source.all(table));
    return this.over(table, below, () => true);
  }

  async sample(table: string, field: string, value: string, ids: readonly string[]): Promise<readonly Row[]> {
    const below = (await this.#source.sample?.(table, field, value, ids)) ?? [];
    return below.filter(({ id }) => !this.written({ table, id }));
  }

  async preload(table: string, ids: readonly string[]): Promise<void> {
    await this.#source.preload?.(table, ids);
  }

  written({ table, id }: RowKey): Write | undefined {
    return this.#tables.get(table)?.get(id);
  }

  /** A row written twice keeps its first `before`. */
  write(write: Write): void {
    const earlier = this.written(write);
    const writes = entryOf(this.#tables, write.table, () => new Map());
    writes.set(write.id, earlier ? { ...write, before: earlier.before } : write);
  }

  writes(): Write[] {
    return [...this.#tables.values()]
      .flatMap((writes) => [...writes.values()])
      .filter(({ before, after }) => before !== after);
  }

  /** Rows of the source, as these writes leave them. */
  over(table: string, below: readonly Row[], matches: (row: Row) => boolean): readonly Row[] {
    const writes = this.#tables.get(table);
    if (!writes) return below;
    const rows = below.filter((row) => !writes.has(row.id));
    for (const { after } of writes.values()) {
      if (after && matches(after)) rows.push(after);
    }
    return rows;
  }
}
