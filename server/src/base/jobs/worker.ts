import type { FastifyBaseLogger } from 'fastify';
import type PgBoss from 'pg-boss';
import type { Database } from '../database/database';
import { type Claimed, claimNext, type QueuedJob, releaseInterrupted } from './claims';

/** Only retries, delayed jobs and the jobs of a process that has gone wait for this. */
const POLL_MS = 5000;

export interface Queue {
  readonly name: string;
  /** How many of its jobs one process runs at a time. */
  readonly concurrency: number;
}

export type Run = (job: QueuedJob, failures: number) => Promise<void>;

export interface Worker {
  wake(): void;
  /** Lets the running jobs finish. */
  close(): Promise<void>;
}

interface WorkerParts {
  readonly boss: PgBoss;
  readonly database: Database;
  readonly log: FastifyBaseLogger;
}

/** Works off one queue. The tenants take turns, and one gets another place only while more are free than it holds. */
export function startWorker({ boss, database, log }: WorkerParts, queue: Queue, run: Run): Worker {
  const active = new Map<Claimed, Promise<void>>();
  const served = new Set<string>();
  let isOpen = true;
  let claiming: Promise<void> | undefined;
  let mayHaveJobs = false;
  let mayHaveInterrupted = false;
  const mayClaim = (): boolean => isOpen && mayHaveJobs && active.size < queue.concurrency;
  const report = (error: unknown): void => log.error({ err: error }, 'The job queue is out of reach.');

  async function finish({ id, job, failures }: Claimed): Promise<void> {
    try {
      await run(job, failures);
    } catch (error) {
      log.error({ err: error, job }, 'A job failed.');
      await boss.fail(queue.name, id, { message: String(error) });
      return;
    }
    await boss.deleteJob(queue.name, id);
  }

  async function startNext(): Promise<void> {
    if (mayHaveInterrupted) {
      mayHaveInterrupted = false;
      const ids = [...active.keys()].map(({ id }) => id);
      await releaseInterrupted(boss, database, queue.name, ids);
    }
    const running = [...active.keys()].map(({ job }) => job);
    const tenants = running.map(({ tenantId }) => tenantId);
    const free = queue.concurrency - running.length;
    const full = tenants.filter((id) => tenants.filter((other) => other === id).length >= free);
    const claimed = await claimNext(boss, database, queue.name, { running, full, served: [...served] });
    if (!claimed) return;
    mayHaveJobs = true;
    served.delete(claimed.job.tenantId);
    served.add(claimed.job.tenantId);
    const ending = finish(claimed).catch(report);
    active.set(
      claimed,
      ending.then(() => {
        active.delete(claimed);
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
      await Promise.all(active.values());
    },
  };
}
