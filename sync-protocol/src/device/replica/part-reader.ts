import { type ReplicaStorage, StaleReplica } from '../storage';
import { type Parts, partIdsOf, type ReadParts } from './manifest';

/** The storage has failed. That says nothing about the operation that wanted the rows. */
export class UnreadablePacks extends Error {
  constructor(cause: unknown) {
    super("The device's storage cannot be read.", { cause });
  }
}

function unreadable(cause: unknown): never {
  throw new UnreadablePacks(cause);
}

/** Reads the parts of packs from the storage, and notices when it has lost one. */
export class PartReader {
  /** The stored parts that are gone although the manifest names them. They count as empty until the replica is rebuilt. */
  readonly lost = new Set<string>();
  readonly #storage: ReplicaStorage;
  readonly #onArrival: (parts: Parts) => void;
  readonly #underWay = new Map<string, Promise<void>>();
  #next: { readonly ids: string[]; readonly done: Promise<void> } | undefined;

  constructor(storage: ReplicaStorage, onArrival: (parts: Parts) => void) {
    this.#storage = storage;
    this.#onArrival = onArrival;
  }

  /** Throws `StaleReplica` if another tab has replaced one of the packs. */
  readonly read: ReadParts = async (ids) => {
    const parts = new Map(ids.length > 0 ? await this.#storage.readParts(ids).catch(unreadable) : []);
    const missing = ids.filter((id) => !parts.has(id));
    if (missing.length === 0) return parts;
    const named = new Set(partIdsOf((await this.#storage.readManifest().catch(unreadable))?.packs ?? []));
    if (!missing.every((id) => named.has(id))) throw new StaleReplica();
    for (const id of missing) {
      this.lost.add(id);
      parts.set(id, {});
    }
    return parts;
  };

  /** Resolves when these parts have gone to `onArrival`. What is asked for in one go is read together, and once. */
  async fetch(ids: readonly string[]): Promise<void> {
    const reads = ids.map((id) => {
      const known = this.#underWay.get(id);
      if (known) return known;
      this.#next ??= { ids: [], done: Promise.resolve().then(() => this.#fetchNext()) };
      this.#next.ids.push(id);
      this.#underWay.set(id, this.#next.done);
      return this.#next.done;
    });
    await Promise.all(new Set(reads));
  }

  async #fetchNext(): Promise<void> {
    const ids = this.#next?.ids ?? [];
    this.#next = undefined;
    try {
      this.#onArrival(await this.read(ids));
    } finally {
      for (const id of ids) this.#underWay.delete(id);
    }
  }
}
