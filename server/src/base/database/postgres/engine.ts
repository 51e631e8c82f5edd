import type { FastifyBaseLogger } from 'fastify';
import type pg from 'pg';
import { StartupError } from '../../startup-error';
import type { Engine } from '../engine';
import type { Foreground } from '../foreground';
import { START_LOCK } from '../locks';
import { typeParsers } from '../parsers';
import { PostgresNotifications } from './notifications';
import { CONNECT_TIMEOUT_MS, PostgresPool } from './pool';

/** Short, since a server with many devices has no gaps, and a search takes a connection for each slice. */
const SLICE_PAUSE_MS = 15;

/** After this long without traffic, a connection checks that the database is still there. */
const QUIET_MS = 30_000;

/** The lock ends with its connection, and so with the process, however that ends. */
async function whileLocked<T>(pool: pg.Pool, work: () => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(`select pg_advisory_lock(${START_LOCK})`);
    return await work();
  } finally {
    client.release(true);
  }
}

export async function openPostgres(
  url: string,
  processNumber: number,
  foreground: Foreground,
  log: FastifyBaseLogger,
): Promise<Engine> {
  const config: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: QUIET_MS,
    types: typeParsers,
  };
  const pool = new PostgresPool(config, log);

  try {
    await pool.clients.query('select 1');
  } catch (cause) {
    await pool.clients.end();
    const reason = cause instanceof AggregateError ? cause.errors[0] : cause;
    throw new StartupError(`Cannot connect to the database of DATABASE_URL. ${reason}`, { cause });
  }

  const notifications = new PostgresNotifications(config, processNumber, log);
  return {
    async connect(request) {
      if (request.lowPriority) await foreground.untilQuiet(SLICE_PAUSE_MS);
      return pool.connect(request);
    },
    withReader: (request, work) => work(async () => foreground.between(await pool.connect(request))),
    listen: (channel, listener) => notifications.listen(channel, listener),
    alone: (work) => whileLocked(pool.clients, work),
    waiting: () => pool.waiting,
    async close() {
      if (!pool.clients.ending) await pool.clients.end();
      await notifications.close();
    },
  };
}
