import { setTimeout as sleep } from 'node:timers/promises';
import { TENANT_ROLE } from '@kladde/migrations/tenant-table';
import { READ_IMPORT_JOB } from '@kladde/shared/imports/operations';
import type { Job } from '@kladde/sync-protocol/operation';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import type { Database, Trx } from '../database/database';
import type { Settings } from '../settings';
import { adapterOn, OUTSIDE_QUEUE, QUEUE, queues, READING_QUEUE, retries, startBoss } from './boss';
import { canRun, waitsForOutside } from './outside';
import { type Lane, type Run, startLane } from './workers';

const IDLE_CHECK_MS = 25;
/** pg-boss takes a job only after its time, and PGlite's clock moves in whole milliseconds. */
const AT_ONCE = '-1 second';

export interface JobQueue {
  /** Inside a tenant's transaction: the jobs exist only if it commits. */
  enqueue(trx: Trx, tenantId: string, jobs: readonly Job[]): Promise<void>;
  canRun(jobName: string): boolean;
  /** Tells a job that waits for an outside service to give up. It runs again after the next start. */
  readonly stopping: AbortSignal;
  /** Looks for jobs now. For after a commit. */
  wake(): void;
  /** From now on this process works off jobs. */
  work(run: Run): Promise<void>;
  /** Resolves once no job runs or waits, be it for a retry. */
  idle(): Promise<void>;
  /** Lets the running jobs finish. The others stay for the next start. */
  close(): Promise<void>;
}

/** There is one process that reads documents, since it can need over a gigabyte. */
function placesIn(queue: string): number {
  return queue === READING_QUEUE ? 1 : 2;
}

function queueOf(jobName: string): string {
  if (jobName === READ_IMPORT_JOB) return READING_QUEUE;
  return waitsForOutside(jobName) ? OUTSIDE_QUEUE : QUEUE;
}

export async function openJobQueue(
  settings: Settings,
  database: Database,
  log: FastifyBaseLogger,
): Promise<JobQueue> {
  const boss = await startBoss(database, log);
  const stop = new AbortController();
  let lanes: readonly Lane[] = [];

  function wake(): void {
    for (const lane of lanes) lane.wake();
  }

  async function hasJobs(): Promise<boolean> {
    // One statement, since a job in one queue can put a job into the other.
    const open = sql`select 1 from pgboss.job where name in (${sql.join(queues)}) and state < 'completed' limit 1`;
    return (await open.execute(database.system)).rows.length > 0;
  }

  return {
    wake,
    canRun: (jobName) => canRun(settings, jobName),
    stopping: stop.signal,
    async enqueue(trx, tenantId, jobs) {
      if (jobs.length === 0) return;
      // The queue holds the jobs of all tenants, so the tenant role has no access to it.
      await sql`select set_config('role', 'none', true)`.execute(trx);
      for (const job of jobs) {
        const queue = queueOf(job.name);
        await boss.send(queue, { ...job, tenantId }, { ...retries, startAfter: AT_ONCE, db: adapterOn(trx) });
      }
      await sql`select set_config('role', ${TENANT_ROLE}, true)`.execute(trx);
    },
    async work(run) {
      lanes = queues.map((queue) => startLane({ boss, database, log }, queue, placesIn(queue), run));
    },
    async idle() {
      while (await hasJobs()) {
        wake();
        await sleep(IDLE_CHECK_MS);
      }
    },
    async close() {
      const closing = lanes.map((lane) => lane.close());
      stop.abort();
      await Promise.all(closing);
      await boss.stop({ graceful: false });
    },
  };
}
