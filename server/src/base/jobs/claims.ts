import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Database } from '../database/database';
import { PRESENCE_LOCK } from '../database/locks';
import { adapterOn } from './boss';

export interface Claimed<Data> {
  readonly id: string;
  readonly data: Data;
}

interface Turns {
  /** The tenants that have a job running. They get no second one. */
  readonly busy: readonly string[];
  /** The tenants that have had a job, the latest last. */
  readonly served: readonly string[];
}

/**
 * Takes a job of the tenant whose turn it is, and notes on it which process has it. pg-boss's own `fetch` would
 * take the oldest job of all, and so one tenant's thousand jobs before another's first.
 */
export async function claimNext<Data>(
  { system, processNumber }: Database,
  queue: string,
  { busy, served }: Turns,
): Promise<Claimed<Data> | undefined> {
  const { rows } = await sql<Claimed<Data>>`
    update pgboss.job set state = 'active', started_on = now(), retry_count = retry_count + (started_on is not null)::int,
      output = jsonb_build_object('process', ${processNumber}::int)
    where name = ${queue} and id = (
      select id from pgboss.job
      where name = ${queue} and state < 'active' and start_after < now() and data->>'tenantId' <> all(${busy}::text[])
      order by array_position(${served}::text[], data->>'tenantId') nulls first, created_on, id
      limit 1 for update skip locked
    ) returning id, data
  `.execute(system.withoutPlugins());
  return rows[0];
}

/**
 * Gives up the claims of processes that have gone, so that their jobs run again. A claim of this process that is not
 * `running` is left from a job whose end the database did not hear of.
 */
export function releaseInterrupted(
  boss: PgBoss,
  { system, processNumber }: Database,
  queue: string,
  running: readonly string[],
): Promise<void> {
  return system.transaction().execute(async (trx) => {
    const { rows } = await sql<{ id: string }>`
      select id from pgboss.job where name = ${queue} and state = 'active' and id <> all(${running}::uuid[]) and not exists (
        select from pg_locks
        where locktype = 'advisory' and classid = ${PRESENCE_LOCK} and objid <> ${processNumber}
          and objid::text = output->>'process'
      ) for update of job skip locked
    `.execute(trx);
    for (const { id } of rows) {
      await boss.fail(queue, id, { message: 'It was interrupted.' }, { db: adapterOn(trx) });
    }
  });
}
