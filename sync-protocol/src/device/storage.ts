import type { WireError } from '../refusal';
import type { Envelope, Original, Result } from '../wire';
import type { Manifest, Parts } from './replica/manifest';

/**
 * - `pending`: the server has given no final answer.
 * - `confirmed`: it took effect, but the replica does not include it yet.
 * - `refused`: it waits for a person, under "Needs attention".
 * - `kept`: it is done with, and is kept in case the server is restored from a backup.
 */
export type EntryState = 'pending' | 'confirmed' | 'refused' | 'kept';

/** The record that an operation changes, as it was at the tap. It may have left the device since. */
export interface FormerRecord {
  readonly name: string;
  readonly root: string | undefined;
  /** See the option `isOnAggregate`. */
  readonly wasOnAggregate?: boolean | undefined;
}

export interface OutboxEntry {
  readonly clientOpId: string;
  /** The entry's place in the order of recording, across all tabs. */
  readonly position: number;
  readonly state: EntryState;
  readonly envelope: Envelope;
  /** Names the record that the operation is about, which may have left the replica when it is shown. */
  readonly caption: string | null;
  readonly record?: FormerRecord;
  /** The last answer. Its `epoch` is null if the request as a whole was refused, which leaves no receipt. */
  readonly answer?: Result & { readonly epoch: string | null };
  /** When the entry got its present answer. */
  readonly answeredAt?: string;
}

/**
 * - `pending`: it has to be uploaded.
 * - `sent`: the server confirmed its hash. The next check ties that to the server's history.
 * - `refused`: the server will never take it. It can still be saved from the device.
 * - `kept`: done with, and kept while there is room.
 */
export type FileState = 'pending' | 'sent' | 'refused' | 'kept';

export interface OutboxFile {
  readonly clientId: string;
  readonly kind: string;
  readonly name: string;
  readonly sha256: string;
  readonly size: number;
  readonly state: FileState;
  readonly caption: string | null;
  /** When the file entered its present state. */
  readonly since: string;
  readonly error?: WireError;
}

export interface OutboxMeta {
  /** The newest point of the server's history that confirmed something in this outbox. */
  readonly head?: string;
  /** Set from the news of a restore until the replica has been rebuilt. */
  readonly recovery?: { readonly reported: boolean; readonly lost: Pick<Original, 'epoch' | 'seq'> | null };
}

export interface OutboxContent {
  readonly entries: readonly OutboxEntry[];
  readonly files: readonly OutboxFile[];
}

export interface FileWithContent {
  readonly file: OutboxFile;
  readonly content: Blob;
}

/** The only copy of unsent work. Each write is one transaction, which is on disk when its promise resolves. */
export interface OutboxStorage {
  /** Everything but what is `kept`. */
  readLive(): Promise<OutboxContent & { readonly meta: OutboxMeta }>;
  readKept(): Promise<OutboxContent>;
  readContent(clientId: string): Promise<Blob | undefined>;
  /** Stores a new entry with its files, and gives it the next position. */
  append(entry: Omit<OutboxEntry, 'position'>, files: readonly FileWithContent[]): Promise<number>;
  update(changes: Partial<OutboxContent> & { readonly meta?: OutboxMeta }): Promise<void>;
  /** Deletes the `kept` entries that were answered, and the files that have been kept, since before an instant. */
  prune(before: string): Promise<void>;
}

/** Another tab has written since this one last looked. Nothing was stored. */
export class StaleReplica extends Error {}

/** The replica can be thrown away, since it holds only what the server confirmed. */
export interface ReplicaStorage {
  readManifest(): Promise<Manifest | null>;
  /** Leaves out those that it does not have. */
  readParts(ids: readonly string[]): Promise<Parts>;
  /**
   * Stores the new parts and then the manifest, so that a cursor is never stored without its records. The parts that
   * the manifest does not name go afterwards. Throws `StaleReplica` unless the stored manifest's commit is `base`.
   */
  write(manifest: Manifest, parts: Parts, base: string | undefined): Promise<void>;
}
