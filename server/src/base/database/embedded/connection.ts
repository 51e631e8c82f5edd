import { entryOf } from '@kladde/sync-protocol/maps';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { FairQueue } from '../../fair-queue';
import type { ConnectionRequest, Listener } from '../engine';
import type { Foreground } from '../foreground';
import { outOfReach } from '../statements';
import { type Instance, startInstance } from './instance';

const SERVER = 'server';
const LOW_PRIORITY = 'low priority';

export interface Lease {
  readonly instance: Instance;
  release(): void;
}

/** The one connection of the embedded database. Its users take turns, and a thread that has ended is started again. */
export class EmbeddedConnection {
  readonly #turns = new FairQueue(1);
  readonly #listeners = new Map<string, Listener[]>();
  #instance: Instance | undefined;
  #onWanted: (() => void) | undefined;
  #isClosed = false;

  constructor(
    private readonly folder: string,
    private readonly foreground: Foreground,
    private readonly log: FastifyBaseLogger,
  ) {}

  get waiting(): number {
    return this.#turns.waiting;
  }

  async take({ tenantId = SERVER, signal, lowPriority }: ConnectionRequest = {}): Promise<Lease> {
    if (lowPriority) await this.foreground.untilQuiet();
    this.#onWanted?.();
    const free = await this.#turns.take(lowPriority ? LOW_PRIORITY : tenantId, signal);
    const instance = await this.#running().catch((error: unknown) => {
      free();
      return outOfReach(error);
    });
    return { instance, release: free };
  }

  async use<Result>(
    work: (instance: Instance) => Promise<Result>,
    request?: ConnectionRequest,
  ): Promise<Result> {
    const { instance, release } = await this.take(request);
    return work(instance).finally(release);
  }

  /** Runs a statement that is interrupted as soon as somebody else wants the connection. Gives whether it finished. */
  runWhileUnwanted(text: string): Promise<boolean> {
    const run = async (instance: Instance): Promise<boolean> => {
      if (this.waiting > 0) return false;
      let isInterrupted = false;
      this.#onWanted = () => {
        isInterrupted = true;
        instance.interrupt();
      };
      try {
        await instance.query(text);
        return true;
      } catch (error) {
        if (isInterrupted) return false;
        throw error;
      } finally {
        this.#onWanted = undefined;
      }
    };
    return this.use(run, { lowPriority: true });
  }

  async listen(channel: string, listener: Listener): Promise<void> {
    await this.use((instance) => instance.query(`listen ${pg.escapeIdentifier(channel)}`));
    entryOf(this.#listeners, channel, () => []).push(listener);
  }

  close(): Promise<void> {
    this.#onWanted?.();
    return this.#turns.run(SERVER, async () => {
      this.#isClosed = true;
      await this.#instance?.close();
    });
  }

  async #running(): Promise<Instance> {
    if (this.#isClosed) throw new Error('The embedded database is closed.');
    if (this.#instance) return this.#instance;
    const instance = await startInstance(this.folder, this.log);
    this.#instance = instance;
    void instance.ended.then(() => {
      this.#instance = undefined;
    });
    instance.client.on('notification', ({ channel, payload = '' }) => {
      for (const listener of this.#listeners.get(channel) ?? []) listener.notified(payload);
    });
    for (const [channel, listeners] of this.#listeners) {
      await instance.query(`listen ${pg.escapeIdentifier(channel)}`);
      for (const listener of listeners) listener.reconnected?.();
    }
    return instance;
  }
}
