import { execute, type Outcome } from '../execute';
import type { Write } from '../layer';
import type { Actor, Operation } from '../operation';
import { Refusal } from '../refusal';
import type { RowSource, Tables } from '../table';
import { type Envelope, tookEffect } from '../wire';
import type { EngineOptions } from './options';
import { Overlay } from './overlay';
import { inOrderOfEffect } from './replay-order';
import type { Checkpoint, RowState } from './replica/manifest';
import { UnreadablePacks } from './replica/part-reader';
import type { ReplicaChange } from './replica/repack';
import { type LoadedChanges, Replica } from './replica/replica';
import {
  type FileWithContent,
  type OutboxContent,
  type OutboxEntry,
  type OutboxFile,
  type OutboxMeta,
  StaleReplica,
} from './storage';
import { View } from './view';

/**
 * A device's stored state and its copy in memory. Every change is stored first and shown second, one
 * at a time, so memory never shows what a crash would take back.
 */
export class Device<T extends Tables = Tables, A extends Actor = Actor> {
  readonly view: View<T>;
  /** The entries that are not `kept`, in the order of recording. */
  entries = new Map<string, OutboxEntry>();
  files = new Map<string, OutboxFile>();
  meta: OutboxMeta = {};
  /** Why the last replay could not read its rows. The view has the overlay from before it. */
  #replayFault: Error | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly options: EngineOptions<T, A>,
    readonly onChange: () => void,
  ) {
    this.view = new View(new Replica(options.domain.tables, options.replica, options.replicaLimits));
  }

  get checkpoint(): Checkpoint | null {
    return this.view.replica.checkpoint;
  }

  /** Runs a change when the ones before it have finished. */
  exclusively<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(change);
    // The caller gets the failure. The queue only needs to know that the change is over.
    this.#queue = Promise.allSettled([result]);
    return result;
  }

  /** Reads what is stored: at the start, and after another tab has written. */
  refresh(): Promise<void> {
    return this.exclusively(async () => {
      // The outbox is read first: an entry leaves it only after the replica includes it.
      const { entries, files, meta } = await this.options.outbox.readLive();
      const loaded = await this.view.replica.refresh();
      this.#setEntries(entries);
      this.files = new Map(files.map((file) => [file.clientId, file]));
      this.meta = meta;
      await this.#rebase(loaded);
      if (this.#replayFault instanceof UnreadablePacks) throw this.#replayFault;
    });
  }

  showEarly(states: readonly RowState[]): Promise<void> {
    return this.exclusively(async () => this.#rebase(await this.view.replica.showEarly(states)));
  }

  /** Runs work that reads the replica, and once more if another tab has replaced the packs that it wanted. */
  async afresh<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StaleReplica)) throw error;
      await this.refresh();
      return work();
    }
  }

  /** To be called within `exclusively`, with the writes that the entry makes on the present view. */
  async append(
    entry: Omit<OutboxEntry, 'position'>,
    files: readonly FileWithContent[],
    writes: readonly Write[],
  ): Promise<void> {
    const position = await this.options.outbox.append(entry, files);
    this.entries.set(entry.clientOpId, { ...entry, position });
    for (const { file } of files) this.files.set(file.clientId, file);
    this.options.onStored();
    // What has waited for the settled entry now follows this one.
    if (entry.envelope.resolves) return this.#rebase({ writes: [], grown: [] });
    this.view.add(entry.clientOpId, writes);
    this.onChange();
  }

  updateOutbox(changes: Partial<OutboxContent> & { readonly meta?: OutboxMeta }): Promise<void> {
    return this.exclusively(async () => {
      await this.options.outbox.update(changes);
      this.options.onStored();
      const { entries = [], files = [], meta = this.meta } = changes;
      const before = this.#overlaid();
      // What takes the place of a refused entry may have been stored without being run.
      const settles = entries.some(
        ({ clientOpId, state }) => state !== 'refused' && this.entries.get(clientOpId)?.state === 'refused',
      );
      this.#setEntries([...this.entries.values(), ...entries]);
      for (const file of files) {
        if (file.state === 'kept') this.files.delete(file.clientId);
        else this.files.set(file.clientId, file);
      }
      this.meta = meta;
      const after = this.#overlaid();
      const mustRebase =
        before.length !== after.length ||
        after.some(({ clientOpId }, index) => clientOpId !== before[index]?.clientOpId);
      if (mustRebase || settles || this.#replayFault) await this.#rebase({ writes: [], grown: [] });
      else this.onChange();
    });
  }

  /** The stored cursor, which names the replica's state. */
  get cursor(): string | null {
    return this.checkpoint?.cursor ?? null;
  }

  /** `base` is the cursor that the change builds on. Stored over another cursor, its packs could repeat rows. */
  updateReplica(change: ReplicaChange, next: Checkpoint | null, base?: string | null): Promise<void> {
    return this.exclusively(async () => {
      if (base !== undefined && base !== this.cursor) throw new StaleReplica();
      const loaded = await this.view.replica.write(change, next, this.options.newId());
      this.options.onStored();
      await this.#rebase(loaded);
    });
  }

  /** Whether the replica shows the entry's effect. */
  includes({ clientOpId, answer }: OutboxEntry): boolean {
    if (!this.checkpoint) return false;
    const { epoch, seq, included } = this.checkpoint;
    if (included.includes(clientOpId)) return true;
    return answer?.epoch === epoch && answer.seq !== null && seq !== null && answer.seq <= seq;
  }

  /** Runs an operation as this device. Its time is that of the tap, so a replay gives the same rows. */
  run(
    operation: Operation<T, A>,
    source: RowSource,
    { clientOpId, occurredAt, payload }: Pick<Envelope, 'clientOpId' | 'occurredAt' | 'payload'>,
    baseVersion: number | 'current' = 'current',
  ): Promise<Outcome> {
    const { domain, deviceId } = this.options;
    return execute(domain, operation, source, {
      actor: this.options.actor(),
      clientOpId,
      deviceId,
      occurredAt,
      now: occurredAt,
      clockSuspect: false,
      authoritative: false,
      canRun: () => false,
      payload,
      baseVersion,
    });
  }

  #setEntries(entries: readonly OutboxEntry[]): void {
    const latest = [...new Map(entries.map((entry) => [entry.clientOpId, entry])).values()];
    const live = latest.filter(({ state }) => state !== 'kept').sort((a, b) => a.position - b.position);
    this.entries = new Map(live.map((entry) => [entry.clientOpId, entry]));
  }

  /** The entries that the view shows over the replica, in order. */
  #overlaid(): OutboxEntry[] {
    return inOrderOfEffect(this.entries).filter((entry) => {
      const before = entry.envelope.original?.status ?? 'unsent';
      const mayTakeEffect = entry.state === 'confirmed' || before === 'unsent' || tookEffect(before);
      return mayTakeEffect && !this.includes(entry);
    });
  }

  async #rebase(loaded: LoadedChanges): Promise<void> {
    let overlay = new Overlay(this.view.replica);
    this.#replayFault = undefined;
    for (const entry of this.#overlaid()) {
      const operation = this.options.domain.operations.get(entry.envelope.opType);
      if (!operation) continue;
      try {
        overlay.add(entry.clientOpId, (await this.run(operation, overlay.layer, entry.envelope)).writes);
      } catch (error) {
        // An operation that is now refused is not shown, but stays in the outbox: the server decides.
        if (!(error instanceof Refusal)) this.options.onFault(error);
        if (!(error instanceof UnreadablePacks || error instanceof StaleReplica)) continue;
        // Work that left the screen would be entered a second time.
        [overlay, this.#replayFault] = [this.view.overlay, error];
        break;
      }
    }
    this.view.rebase(overlay, loaded);
    this.onChange();
  }
}
