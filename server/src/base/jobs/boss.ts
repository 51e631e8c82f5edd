import type { FastifyBaseLogger } from 'fastify';
import { CompiledQuery, type Kysely, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Database, Schema } from '../database/database';
import { QUEUES_LOCK } from '../database/locks';

export const QUEUE = 'kladde';
/** For jobs that wait for an outside service, so that they hold up no others. */
export const OUTSIDE_QUEUE = 'kladde-outside';
/** Likewise for order documents, of which one can take minutes to read. */
export const READING_QUEUE = 'kladde-reading';
export const queues = [QUEUE, OUTSIDE_QUEUE, READING_QUEUE];

/** The pauses double from about a second, so the last try comes a day or two after the first. */
export const retries = { retryLimit: 17, retryDelay: 1, retryBackoff: true, expireInSeconds: 10 * 60 };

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
export async function startBoss({ system }: Database, log: FastifyBaseLogger): Promise<PgBoss> {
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
