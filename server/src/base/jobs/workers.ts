import type { Job } from '@kladde/sync-protocol/operation';
import type { FastifyBaseLogger } from 'fastify';
import type PgBoss from 'pg-boss';
import type { Database } from '../database/database';
import { type Claimed, claimNext, releaseInterrupted } from './claims';

/** Only retries and the jobs of a process that has gone wait for this. */
const POLL_MS = 5000;

export interface QueuedJob extends Job {
  readonly tenantId: string;
}

export type Run = (job: QueuedJob) => Promise<void>;

export interface Lane {
  wake(): void;
  /** Lets the running jobs finish. */
  close(): Promise<void>;
}

interface LaneParts {
  readonly boss: PgBoss;
  readonly database: Database;
  readonly log: FastifyBaseLogger;
}

/** Works off one queue, with at most `places` jobs at a time. The tenants take turns, and each has one job at a time. */
export function startLane({ boss, database, log }: LaneParts, queue: string, places: number, run: Run): Lane {
  const running = new Map<Claimed<QueuedJob>, Promise<void>>();
  const served = new Set<string>();
  let isOpen = true;
  let claiming: Promise<void> | undefined;
  let mayHaveJobs = false;
  let mayHaveInterrupted = false;
  const mayClaim = (): boolean => isOpen && mayHaveJobs && running.size < places;
  const report = (error: unknown): void => log.error({ err: error }, 'The job queue is out of reach.');

  async function finish(job: Claimed<QueuedJob>): Promise<void> {
    try {
      await run(job.data);
    } catch (error) {
      log.error({ err: error, job: job.data }, 'A job failed.');
      await boss.fail(queue, job.id, { message: String(error) });
      return;
    }
    await boss.deleteJob(queue, job.id);
  }

  async function startNext(): Promise<void> {
    const jobs = [...running.keys()];
    if (mayHaveInterrupted) {
      mayHaveInterrupted = false;
      await releaseInterrupted(
        boss,
        database,
        queue,
        jobs.map(({ id }) => id),
      );
    }
    const busy = jobs.map(({ data }) => data.tenantId);
    const job = await claimNext<QueuedJob>(database, queue, { busy, served: [...served] });
    if (!job) return;
    mayHaveJobs = true;
    served.delete(job.data.tenantId);
    served.add(job.data.tenantId);
    const ending = finish(job).catch(report);
    running.set(
      job,
      ending.then(() => {
        running.delete(job);
        wake();
      }),
    );
  }

  async function claimAll(): Promise<void> {
    while (mayClaim()) {
      mayHaveJobs = false;
      await startNext().catch(report);
    }
    claiming = undefined;
  }

  function wake(): void {
    mayHaveJobs = true;
    if (mayClaim()) claiming ??= claimAll();
  }

  function look(): void {
    mayHaveInterrupted = true;
    wake();
  }

  const poll = setInterval(look, POLL_MS);
  look();
  return {
    wake,
    async close() {
      clearInterval(poll);
      isOpen = false;
      await claiming;
      await Promise.all(running.values());
    },
  };
}
