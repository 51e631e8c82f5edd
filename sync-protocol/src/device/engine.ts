import type * as v from 'valibot';
import type { Actor, Operation } from '../operation';
import type { Tables } from '../table';
import { DISCARD } from '../wire';
import { lingering, needingAttention } from './attention';
import { Device } from './device';
import { type DispatchOptions, dispatch } from './dispatch';
import { Lanes, type Link } from './lanes';
import type { EngineOptions } from './options';
import type { RowState } from './replica/manifest';
import type { Lookup } from './replica/packed-table';
import type { OutboxEntry, OutboxFile } from './storage';
import type { View } from './view';

/** The outbox as a person sees it. */
export interface Backlog {
  /** Not yet taken by the server, in the order of recording. */
  readonly waiting: readonly OutboxEntry[];
  /** Those of `waiting` that the server has been putting off for a while. */
  readonly lingering: readonly OutboxEntry[];
  readonly refused: readonly OutboxEntry[];
  readonly waitingFiles: readonly OutboxFile[];
  readonly refusedFiles: readonly OutboxFile[];
}

/**
 * The sync engine of one tab. Every tab reads its view and dispatches into the shared outbox. Only the
 * leading tab runs the lanes.
 */
export class Engine<T extends Tables, A extends Actor> {
  readonly view: View<T>;
  readonly lanes: Lanes;
  readonly #device: Device<T, A>;
  readonly #listeners = new Set<() => void>();

  private constructor(options: EngineOptions<T, A>) {
    this.#device = new Device(options, () => {
      for (const listener of this.#listeners) listener();
    });
    this.view = this.#device.view;
    // The lanes only send and receive, so they need no types of tables.
    this.lanes = new Lanes(this.#device as unknown as Device);
  }

  /** Reads the stored state, and needs no network. */
  static async open<T extends Tables, A extends Actor>(options: EngineOptions<T, A>): Promise<Engine<T, A>> {
    const engine = new Engine(options);
    await engine.refresh();
    return engine;
  }

  get link(): Link {
    return this.lanes.link;
  }

  /** Whether a first sync has ever been finished on this device. */
  get hasSynced(): boolean {
    return typeof this.#device.checkpoint?.seq === 'number';
  }

  backlog(): Backlog {
    const device = this.#device as unknown as Device;
    const files = [...device.files.values()];
    return {
      waiting: [...device.entries.values()].filter(({ state }) => state === 'pending'),
      lingering: lingering(device),
      refused: needingAttention(device),
      waitingFiles: files.filter(({ state }) => state === 'pending'),
      refusedFiles: files.filter(({ state }) => state === 'refused'),
    };
  }

  /** The listener is called when the backlog or the link may have changed. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes in what another tab has stored. A tab also calls this before it becomes the leading tab. */
  refresh(): Promise<void> {
    return this.#device.refresh();
  }

  /** Shows the rows of `fetchFirstPage` until the first sync is done. */
  showEarly(states: readonly RowState[]): Promise<void> {
    return this.#device.showEarly(states);
  }

  /** Reads from the storage what the view lacks of these rows. */
  load(table: string, lookup?: Lookup): Promise<void> {
    return this.#device.afresh(() => this.view.replica.load(table, lookup));
  }

  /** Resolves once the operation is on disk and in the view. Rejects with a `Refusal`, or with the storage's error. */
  async dispatch<Payload extends v.GenericSchema>(
    operation: Operation<T, A, Payload>,
    payload: v.InferInput<Payload>,
    options: DispatchOptions = {},
  ): Promise<string> {
    const run = (given: DispatchOptions): Promise<string> =>
      this.#device.afresh(() => dispatch(this.#device, operation, payload, given));
    const refused = this.#device.entries.get(options.resolves ?? '');
    if (refused?.state !== 'refused' || refused.answer?.seq !== null) return run(options);

    // A refusal with no `seq` left no receipt on the server, so it is settled here alone.
    const resolves = refused.envelope.resolves ?? undefined;
    const staysHere = operation.type === DISCARD && !resolves;
    const clientOpId = staysHere ? refused.clientOpId : await run({ ...options, resolves });
    await this.#device.updateOutbox({ entries: [{ ...refused, state: 'kept' }] });
    return clientOpId;
  }

  /** Takes a refused file off the list. Its content stays as long as other kept files do. */
  async dismissFile(clientId: string): Promise<void> {
    const file = this.#device.files.get(clientId);
    const since = this.#device.options.now().toISOString();
    if (file?.state === 'refused')
      await this.#device.updateOutbox({ files: [{ ...file, state: 'kept', since }] });
  }
}
