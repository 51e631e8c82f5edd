import { isSame } from '../canonical';
import type { Write } from '../layer';
import { fieldOf, type IndexOf, keyOf, type Row, type RowOf, type Tables } from '../table';
import { Overlay } from './overlay';
import type { LoadedChanges, Replica } from './replica/replica';

type Listener = (changes: readonly Write[], grown: LoadedChanges['grown']) => void;

/**
 * What the pages read: the replica's rows in memory, with the pending operations replayed over them. Rows come in no
 * particular order.
 */
export class View<T extends Tables> {
  readonly replica: Replica;
  #overlay: Overlay;
  readonly #listeners = new Set<Listener>();

  constructor(replica: Replica) {
    this.replica = replica;
    this.#overlay = new Overlay(this.replica);
  }

  get overlay(): Overlay {
    return this.#overlay;
  }

  get<Name extends keyof T & string>(table: Name, id: string): RowOf<T[Name]> | undefined {
    const write = this.#overlay.layer.written({ table, id });
    return (write ? write.after : this.replica.row(table, id)) as RowOf<T[Name]> | undefined;
  }

  list<Name extends keyof T & string>(
    table: Name,
    field: IndexOf<T[Name]> & string,
    value: string,
  ): RowOf<T[Name]>[] {
    const confirmed = this.replica.rowsBy(table, field, value);
    return this.#overlay.layer.over(table, confirmed, (row) => fieldOf(row, field) === value) as RowOf<
      T[Name]
    >[];
  }

  all<Name extends keyof T & string>(table: Name): RowOf<T[Name]>[] {
    return this.#overlay.layer.over(table, this.replica.rows(table), () => true) as RowOf<T[Name]>[];
  }

  /** The rows whose time is no earlier than the instant. */
  since<Name extends keyof T & string>(table: Name, time: string, instant: string): RowOf<T[Name]>[] {
    const isLate = (row: Row): boolean => this.replica.timeOf(table, time, row) >= instant;
    const confirmed = this.replica.rowsReaching(table, time, instant).filter(isLate);
    return this.#overlay.layer.over(table, confirmed, isLate) as RowOf<T[Name]>[];
  }

  /** Whether a row shows work that has not come back from the server yet. */
  isPending(table: keyof T & string, id: string): boolean {
    return this.#overlay.layer.written({ table, id }) !== undefined;
  }

  /**
   * The listener hears of each row that may have changed, with every state that a list may have held it in.
   * New rows of a table that nobody has read whole may be summed up in `grown`.
   */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Adds an operation to the overlay, at a cost that does not depend on how many are waiting. */
  add(clientOpId: string, writes: readonly Write[]): void {
    this.#overlay.add(clientOpId, writes);
    this.#announce(writes, []);
  }

  /** Swaps the overlay for one that was replayed over the changed replica, in one step, so that nothing flickers. */
  rebase(overlay: Overlay, { writes, grown }: LoadedChanges): void {
    const old = new Map(this.#overlay.layer.writes().map((write) => [keyOf(write), write]));
    const changes = [...writes];
    for (const write of overlay.layer.writes()) {
      const shown = old.get(keyOf(write));
      old.delete(keyOf(write));
      // An unchanged row keeps its identity, so the page does not draw it again.
      if (shown && isSame(shown.after, write.after)) overlay.layer.write({ ...write, after: shown.after });
      else changes.push({ ...write, before: shown ? shown.after : write.before });
    }
    for (const { table, id, after } of old.values()) {
      changes.push({ table, id, before: after, after: this.replica.row(table, id) });
    }
    this.#overlay = overlay;
    this.#announce(changes, grown);
  }

  #announce(changes: readonly Write[], grown: LoadedChanges['grown']): void {
    if (changes.length + grown.length > 0) for (const listener of this.#listeners) listener(changes, grown);
  }
}
