import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { FairQueue } from '../../fair-queue';
import type { Connection, ConnectionRequest } from '../engine';
import { outOfReach, runStatement, watchForLoss } from '../statements';

const POOL_SIZE = 10;
/** Connections that no tenant gets, so that signing in, the health check and a cancellation always find one. */
const KEPT_FOR_SERVER = 1;
export const CONNECT_TIMEOUT_MS = 30_000;

/** With these settings, PostgreSQL frees the locks of a crashed machine after a minute and not after two hours. */
export const NOTICE_DEAD_PEER =
  'set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3; set tcp_user_timeout = 60000';

export class PostgresPool {
  readonly clients: pg.Pool;
  readonly #shares = new FairQueue(POOL_SIZE - KEPT_FOR_SERVER);
  readonly #processIds = new WeakMap<pg.ClientBase, number | undefined>();

  constructor(
    config: pg.ClientConfig,
    private readonly log: FastifyBaseLogger,
  ) {
    this.clients = new pg.Pool({ ...config, max: POOL_SIZE, onConnect: (client) => this.#setUp(client) });
    this.clients.on('error', () => log.debug('An idle connection has left the pool.'));
  }

  get waiting(): number {
    return this.#shares.waiting + this.clients.waitingCount;
  }

  async connect({ tenantId, signal }: ConnectionRequest): Promise<Connection> {
    const asked = performance.now();
    const freeShare = tenantId ? await this.#shares.take(tenantId, signal) : undefined;
    // While the database is away, each waiting caller would otherwise wait out a timeout of its own.
    const isOverdue = performance.now() - asked > CONNECT_TIMEOUT_MS;
    const taking = isOverdue ? Promise.reject(new Error('No connection came free.')) : this.clients.connect();
    const client = await taking.catch((error: unknown) => {
      freeShare?.();
      return outOfReach(error);
    });
    let isCancelled = false;
    return {
      query: (text, values) => runStatement(client, text, values),
      cancel: () => {
        isCancelled = true;
        this.clients
          .query('select pg_cancel_backend($1)', [this.#processIds.get(client)])
          .catch((error) => this.log.warn(`A statement could not be cancelled: ${error}`));
      },
      release() {
        // A cancellation that arrives late must not hit the connection's next user.
        client.release(isCancelled);
        freeShare?.();
      },
    };
  }

  async #setUp(client: pg.ClientBase): Promise<void> {
    watchForLoss(client, this.log);
    // Compiling a statement takes longer than any of ours runs, and a large table would set it off.
    await client.query(`${NOTICE_DEAD_PEER}; set jit = off`);
    const { rows } = await client.query<{ id: number }>('select pg_backend_pid() as id');
    this.#processIds.set(client, rows[0]?.id);
  }
}
