import { entryOf } from '@kladde/sync-protocol/maps';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { Listener } from '../engine';
import { PRESENCE_LOCK, SERVING_LOCK } from '../locks';
import { NOTICE_DEAD_PEER } from './pool';

const RECONNECT_MS = 1000;

/** One connection of its own that listens on every channel, and comes back when it is lost. */
export class PostgresNotifications {
  readonly #listeners = new Map<string, Listener[]>();
  #client: Promise<pg.Client> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly processNumber: number,
    private readonly log: FastifyBaseLogger,
  ) {}

  async listen(channel: string, listener: Listener): Promise<void> {
    entryOf(this.#listeners, channel, () => []).push(listener);
    await this.#subscribe([channel]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#client?.then(
      (client) => client.end(),
      (error) => this.#report(error),
    );
  }

  async #subscribe(channels: readonly string[]): Promise<void> {
    this.#client ??= this.#connect();
    const client = await this.#client;
    await client.query(channels.map((channel) => `listen ${pg.escapeIdentifier(channel)}`).join(';'));
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client(this.config);
    client.on('notification', ({ channel, payload = '' }) => {
      for (const listener of this.#listeners.get(channel) ?? []) listener.notified(payload);
    });
    client.on('error', (error) => this.#report(error));
    // A connection that could not be made ends too, so this also repeats a failed attempt.
    client.once('end', () => {
      this.#client = undefined;
      if (!this.#closed) this.#retry = setTimeout(() => this.#reconnect(), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`${NOTICE_DEAD_PEER};
      select pg_advisory_lock_shared(${SERVING_LOCK}), pg_advisory_lock_shared(${PRESENCE_LOCK}, ${this.processNumber})`);
    return client;
  }

  #reconnect(): void {
    this.#subscribe([...this.#listeners.keys()])
      .then(() => {
        for (const listener of [...this.#listeners.values()].flat()) listener.reconnected?.();
      })
      .catch((error) => this.#report(error));
  }

  #report(error: unknown): void {
    this.log.warn(`The connection for database notifications failed: ${error}`);
  }
}
