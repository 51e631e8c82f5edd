// pg-boss documents its job table, so it is read here. Every change goes through pg-boss's API.

import type { Job } from '@kladde/sync-protocol/operation';
import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Database } from '../database/database';
import { PRESENCE_LOCK } from '../database/locks';
import { adapterOn, RETRY_LIMIT, retriesAfter } from './boss';

export interface QueuedJob extends Job {
  readonly tenantId: string;
  /** A process runs one job of a tenant's group at a time. */
  readonly group?: string | undefined;
}

export interface Claimed {
  readonly id: string;
  readonly job: QueuedJob;
  /** How often it has failed or been interrupted. */
  readonly failures: number;
}

export interface Turns {
  readonly running: readonly QueuedJob[];
  /** The tenants that get no further job for now. */
  readonly full: readonly string[];
  /** The tenants that have had a job, the latest last. */
  readonly served: readonly string[];
}

/**
 * Takes a job of the tenant whose turn it is. `fetch` cannot filter, and would take one tenant's thousand jobs before
 * another's first. So the chosen job is sent again, with the highest priority and this process's number, and fetched.
 */
export function claimNext(
  boss: PgBoss,
  { system, processNumber }: Database,
  queue: string,
  { running, full, served }: Turns,
): Promise<Claimed | undefined> {
  const busy = running.flatMap(({ tenantId, group }) => (group ? tenantId + group : []));
  return system.transaction().execute(async (trx) => {
    const { rows } = await sql<Claimed & { top: number }>`
      select id, data - 'process' as job, (select max(priority) from pgboss.job where name = ${queue}) as top,
        ${RETRY_LIMIT} - retry_limit + retry_count + (started_on is not null)::int as failures
      from pgboss.job
      where name = ${queue} and state < 'active' and start_after <= ${new Date().toISOString()}
        and data->>'tenantId' <> all(${full}::text[]) and concat(data->>'tenantId', data->>'group') <> all(${busy}::text[])
      order by array_position(${served}::text[], data->>'tenantId') nulls first, start_after, created_on, priority desc
      limit 1 for update skip locked
    `.execute(trx.withoutPlugins());
    if (!rows[0]) return undefined;
    const [{ id, job, failures, top }, db] = [rows[0], adapterOn(trx)];
    await boss.deleteJob(queue, id, { db });
    const options = { ...retriesAfter(failures), priority: Math.max(top, 0) + 1, db };
    const sentId = await boss.send(queue, { ...job, process: processNumber }, options);
    const [active] = await boss.fetch(queue, { ignoreStartAfter: true, db });
    if (!active || active.id !== sentId) throw new Error(`The job ${id} could not be fetched.`);
    return { id: active.id, job, failures };
  });
}

/**
 * Fails the jobs of processes that have gone, so that they run again. A job of this process that is not `running` has
 * ended while the database was away.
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
          and objid::text = data->>'process'
      ) for update of job skip locked
    `.execute(trx);
    for (const { id } of rows) {
      await boss.fail(queue, id, { message: 'It was interrupted.' }, { db: adapterOn(trx) });
    }
  });
}
