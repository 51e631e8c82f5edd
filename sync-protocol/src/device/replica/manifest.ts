import type { Pack } from '../../pack';
import type { Row, RowKey } from '../../table';
import type { DeviceReport } from '../../wire';

/** A row's state on the server. Without `row`, it is gone or out of scope. */
export interface RowState extends RowKey {
  readonly row?: Row | undefined;
}

export interface Checkpoint {
  readonly epoch: string;
  /** Null if the replica has to be rebuilt. Its rows are shown until then. */
  readonly cursor: string | null;
  /** The replica has every change up to here. Null during the first sync. */
  readonly seq: number | null;
  /** Operations that the replica includes although their answer has not arrived. */
  readonly included: readonly string[];
  /** Names the app's tables and fields. If they differ, the tables concerned are pulled again. */
  readonly layout: string;
  readonly digest: DeviceReport['digest'];
}

/** What is known of a stored pack without reading it. */
export interface PackSummary {
  readonly id: string;
  readonly table: string;
  readonly count: number;
  /** In characters. */
  readonly size: number;
  /** Joined by commas. */
  readonly fields: string;
  /** For the id and each indexed field, how its lowest and its highest value begin. Empty if it has no value. */
  readonly ranges: Readonly<Record<string, readonly string[]>>;
  /** For each of its table's `times`, the latest among its rows. */
  readonly latest?: Readonly<Record<string, string>>;
}

/** The one record that says what the replica holds. Storing it commits a pull. */
export interface Manifest {
  /** New with each commit. */
  readonly commit: string;
  readonly checkpoint: Checkpoint | null;
  /** No two of them have the same row. */
  readonly packs: readonly PackSummary[];
  /** The latest changes, which count in place of what the packs have. */
  readonly recent: readonly RowState[];
}

/** A pack is stored in two parts, which never change: its columns under its id, and its keys. */
export type Part = Pack['columns'];
export type Parts = ReadonlyMap<string, Part>;
export type ReadParts = (ids: readonly string[]) => Promise<Parts>;

export function keysIdOf({ id }: PackSummary): string {
  return `${id}/keys`;
}

export function partIdsOf(packs: readonly PackSummary[]): string[] {
  return packs.flatMap((summary) => [summary.id, keysIdOf(summary)]);
}

/** Reads from the storage only the parts that are not at hand. */
export function preferring(atHand: Parts, read: ReadParts): ReadParts {
  return async (ids) => {
    const stored = await read(ids.filter((id) => !atHand.has(id)));
    return new Map(ids.map((id) => [id, atHand.get(id) ?? stored.get(id) ?? {}]));
  };
}
