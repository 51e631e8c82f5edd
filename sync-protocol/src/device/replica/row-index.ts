import { entryOf } from '../../maps';
import { fieldOf, type Row } from '../../table';

type Rows = Map<string, Row>;

/** Rows in memory, by id and by any field. */
export class RowIndex {
  readonly #rows: Rows = new Map();
  /** By field and value. Each is built when it is first asked for. */
  readonly #indexes = new Map<string, Map<unknown, Rows>>();

  get(id: string): Row | undefined {
    return this.#rows.get(id);
  }

  all(): Row[] {
    return [...this.#rows.values()];
  }

  list(field: string, value: string): Row[] {
    return [...(this.#index(field).get(value)?.values() ?? [])];
  }

  set(id: string, row: Row | undefined): void {
    const before = this.#indexes.size > 0 ? this.#rows.get(id) : undefined;
    if (row) this.#rows.set(id, row);
    else this.#rows.delete(id);
    for (const [field, index] of this.#indexes) {
      if (before) index.get(fieldOf(before, field))?.delete(id);
      if (row) entryOf(index, fieldOf(row, field), () => new Map()).set(id, row);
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
