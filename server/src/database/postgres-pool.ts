import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';

const POOL_SIZE = 10;

/** A machine that dies says no goodbye. With these, PostgreSQL frees its locks after a minute and not two hours. */
export const NOTICE_DEAD_PEER =
  'set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3; set tcp_user_timeout = 60000';

/** The classes "connection exception" and "operator intervention", without a cancelled statement. */
const CONNECTION_ENDED = /^(08(?!P)|57P)/;

const lost = new WeakSet<pg.ClientBase>();

export function isConnectionLoss(client: pg.ClientBase, error: unknown): boolean {
  return lost.has(client) || (error instanceof pg.DatabaseError && CONNECTION_ENDED.test(error.code ?? ''));
}

export function createPool(config: pg.ClientConfig, log: FastifyBaseLogger): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    max: POOL_SIZE,
    async onConnect(client) {
      // An error event that nobody hears ends the process. The pool replaces the connection by itself.
      client.on('error', (error) => {
        lost.add(client);
        log.warn(`A database connection was lost: ${error.message}`);
      });
      // Compiling a statement takes longer than any of ours runs, and a large table would set it off.
      await client.query(`${NOTICE_DEAD_PEER}; set jit = off`);
    },
  });
  return pool.on('error', () => log.debug('An idle connection has left the pool.'));
}
