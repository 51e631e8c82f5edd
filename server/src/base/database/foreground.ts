import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, withRelease } from './engine';

/** A request takes a connection several times, with shorter gaps than this. */
const GAP_MS = 3;
/** Other work waits no longer than this for a gap. */
const GIVE_WAY_MS = 50;

/** Knows whether requests are using the database, so that long work can take its steps between them. */
export class Foreground {
  #users = 0;
  #lastUsed = Number.NEGATIVE_INFINITY;

  /** The database counts as in use from now until the connection is released. */
  use(connecting: Promise<Connection>): Promise<Connection> {
    this.#users += 1;
    const leave = (): void => {
      this.#users -= 1;
      this.#lastUsed = performance.now();
    };
    return withRelease(connecting, leave);
  }

  get isBusy(): boolean {
    return this.#users > 0 || performance.now() - this.#lastUsed < GAP_MS;
  }

  async untilQuiet(limitMs: number = GIVE_WAY_MS): Promise<void> {
    const deadline = performance.now() + limitMs;
    while (this.isBusy) {
      if (performance.now() > deadline) return;
      await sleep(GAP_MS);
    }
  }

  /** The same connection, with each statement waiting for a gap. Its rows then do not share the thread with a request. */
  between(connection: Connection): Connection {
    return {
      ...connection,
      query: (...statement) => this.untilQuiet().then(() => connection.query(...statement)),
    };
  }
}
