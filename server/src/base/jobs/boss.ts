import type { FastifyBaseLogger } from 'fastify';
import { CompiledQuery, type Kysely, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Database, Schema } from '../database/database';
import { QUEUES_LOCK } from '../database/locks';

export const RETRY_LIMIT = 17;

/** The pauses double from about a second, so the last try comes a day or two after the first. */
export function retriesAfter(failures: number): PgBoss.RetryOptions & { expireInSeconds: number } {
  const retryDelay = 2 ** Math.min(failures, 15);
  return { retryLimit: RETRY_LIMIT - failures, retryDelay, retryBackoff: true, expireInSeconds: 10 * 60 };
}

export function adapterOn(db: Kysely<Schema>): PgBoss.Db {
  return {
    executeSql: (text, values) => db.withoutPlugins().executeQuery(CompiledQuery.raw(text, values)),
  };
}

/** Some scripts of pg-boss begin a transaction of their own, which a failure would leave open. */
function tidyAdapterOn(db: () => Kysely<Schema>): PgBoss.Db {
  return {
    executeSql: (text, values) =>
      db()
        .connection()
        .execute(async (connection) => {
          try {
            return await adapterOn(connection).executeSql(text, values);
          } catch (error) {
            await sql`rollback`.execute(connection);
            throw error;
          }
        }),
  };
}

/** pg-boss on our own connections. It makes its schema on the first start. */
export async function startBoss(
  { system }: Database,
  queues: readonly string[],
  log: FastifyBaseLogger,
): Promise<PgBoss> {
  let db = system;
  const boss = new PgBoss({ db: tidyAdapterOn(() => db), schedule: false });
  boss.on('error', (error) => log.error({ err: error }, 'The upkeep of the job queue failed.'));
  // Two processes that make the queues at the same moment would deadlock, so they take turns.
  await system.connection().execute(async (connection) => {
    await sql`select pg_advisory_lock(${QUEUES_LOCK})`.execute(connection);
    db = connection;
    try {
      await boss.start();
      for (const queue of queues) await boss.createQueue(queue);
    } finally {
      db = system;
      await sql`select pg_advisory_unlock(${QUEUES_LOCK})`.execute(connection);
    }
  });
  return boss;
}
