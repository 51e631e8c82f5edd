import type * as v from 'valibot';

export interface Row {
  readonly id: string;
  readonly version: number;
}

/** Keeps the rows whose end, the instant in `field`, is empty or no earlier than `from`. */
export interface EndingFrom {
  readonly field: string;
  readonly from: string;
}

/** Where rows are read from: the database, the replica, or a layer over one of them. */
export interface RowSource {
  get(table: string, id: string): Promise<Row | undefined>;
  /** The rows whose indexed field has this value, in no particular order. A source may ignore `only`. */
  list(table: string, field: string, value: string, only?: EndingFrom): Promise<readonly Row[]>;
  all(table: string): Promise<readonly Row[]>;
  /** At least the rows that have this id anywhere in a field, for a field with no index. The default is `all`. */
  search?(table: string, field: string, id: string): Promise<readonly Row[]>;
  /** A few rows of a list that have one of these ids somewhere, from a source for which a whole list is costly. */
  sample?(table: string, field: string, value: string, ids: readonly string[]): Promise<readonly Row[]>;
  /** A hint that these rows will be asked for, so that a database can fetch them at once. */
  preload?(table: string, ids: readonly string[]): Promise<void>;
}

/** Who gets a table's rows on their device. */
interface Sharing<R, Right extends string> {
  /** The UUID of the aggregate that a row belongs to. Rows enter and leave a user's scope with their root. */
  root(row: R): string;
  /** Where this field is set, it is the root. A database can then pack a large table by itself. */
  readonly rootField?: string;
  /** With one of these rights a user gets the rows of every root. */
  readonly wholeWith: readonly Right[] | 'everyone';
  /** Without this right a user gets no row at all. */
  readonly needs?: Right;
  /** Raised when a migration changes the stored rows, so that devices get them again. */
  readonly revision?: number;
  /** After a restore, devices report these rows even if the server has them: it may have older counts. */
  readonly alwaysReported?: true;
  /** After a restore, devices report these rows sorted by this text field, since a report may come in parts. */
  readonly reportedInOrderOf?: string;
  /** Fields that travel only with a right. Without it an optional one is left out, and any other is null. */
  readonly secrets?: { readonly [Field in keyof R]?: Right };
}

/** An instant or a day that a row stands for. Null is one that is still to come, such as the end of open work. */
export type TimeOf<R> = { of(row: R): string | null }['of'];

export interface Table<
  R extends Row = Row,
  Index extends string = string,
  Right extends string = string,
  Time extends string = string,
> {
  readonly record: v.GenericSchema<unknown, R>;
  /** The fields that rows can be listed by. Each has an index in the database and in the replica. */
  readonly indexes: readonly Index[];
  /**
   * By these a device finds the latest rows without reading the older ones. It stores the latest time of each pack, so
   * a time whose meaning changes needs a new name.
   */
  readonly times?: Readonly<Record<Time, TimeOf<R>>>;
  /** Absent for a table that stays on the server. */
  readonly sharing?: Sharing<R, Right>;
}

export type Tables = Readonly<Record<string, Table>>;
export type RowOf<T> = T extends { readonly record: v.GenericSchema<unknown, infer R extends Row> }
  ? R
  : never;
export type IndexOf<T> = T extends { readonly indexes: readonly (infer Index)[] } ? Index : never;

export type TimeNameOf<T> = T extends { readonly times?: infer Times }
  ? keyof NonNullable<Times> & string
  : never;

/** Sorts after every instant and every day. */
export const STILL_TO_COME = '~';

export function timeOf(table: Table | undefined, time: string, row: Row): string {
  return table?.times?.[time]?.(row) ?? STILL_TO_COME;
}

export interface RowKey {
  readonly table: string;
  readonly id: string;
}

export function keyOf({ table, id }: RowKey): string {
  return `${table}/${id}`;
}

export function fieldOf(row: object, field: string): unknown {
  return (row as Record<string, unknown>)[field];
}

/** A row was created if it has no `before`, and removed if it has no `after`. */
export interface RowChange<R> {
  readonly before: R | undefined;
  readonly after: R | undefined;
}
