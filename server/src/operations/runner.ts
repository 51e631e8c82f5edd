import { randomUUID } from 'node:crypto';
import type { Operation } from '@kladde/shared/define-operation';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { MAX_BATCH_OPERATIONS } from '@kladde/sync-protocol/wire';
import type * as v from 'valibot';
import type { Caller } from '../context/caller';
import type { Trx } from '../database/schema';
import { takingTurns } from '../database/turns';
import { outageOf } from '../outage';
import type { Services } from '../services';
import type { History } from '../sync/history';
import { decide, stall } from './decide';
import { Ledger } from './ledger';
import type { Submission, Verdict } from './submission';

export interface RunOptions {
  /** Repeating a call with the same one has no second effect. */
  readonly clientOpId?: string | undefined;
  /** The version of the subject that the caller saw. Left out, it is not compared. */
  readonly baseVersion?: number | null | undefined;
  /** When the person did it. The default is now. */
  readonly occurredAt?: string | undefined;
  /** The time at which it counts as applied, for data that is filled in afterwards. The default is now. */
  readonly now?: string | undefined;
  /** The refused operation that this one settles. */
  readonly resolves?: string | undefined;
}

export interface Delivery {
  readonly verdicts: readonly Verdict[];
  /** The commit that includes them all. */
  readonly history: History;
}

/** Runs under the tenant's lock before any operation, perhaps more than once, and refuses the whole delivery by throwing. */
export type Precondition = (trx: Trx, history: History) => Promise<void>;

interface Batch {
  readonly submissions: readonly Submission[];
  readonly precondition: Precondition | undefined;
}

interface WaitingBatch extends Batch {
  resolve(delivery: Delivery): void;
  reject(error: unknown): void;
}

type RunnerServices = Pick<Services, 'database' | 'clock' | 'log' | 'jobs'>;

const ourFault = new Refusal('internal', {
  de: 'Der Server konnte diese Änderung nicht verarbeiten. Sie bleibt erhalten und wird erneut gesendet.',
  en: 'The server could not process this change. It is kept and will be sent again.',
});

/** The one way in which a tenant's records change. */
export class Runner {
  readonly #services: RunnerServices;
  readonly #enqueue = takingTurns<string, WaitingBatch>((tenantId, queue) => this.#takeTurn(tenantId, queue));

  constructor(services: RunnerServices) {
    this.#services = services;
  }

  /** Runs one operation for a caller who waits for it. A refusal is thrown, and leaves no trace. */
  async run<Payload extends v.GenericSchema>(
    caller: Caller,
    operation: Operation<Payload>,
    payload: v.InferInput<Payload>,
    options: RunOptions = {},
  ): Promise<Verdict> {
    const { now = this.#services.clock.now().toISOString(), clientOpId = randomUUID(), resolves } = options;
    const { baseVersion = null, occurredAt = now } = options;
    const envelope = { clientOpId, opType: operation.type, baseVersion, occurredAt, payload, resolves };
    const submission = {
      caller,
      envelope,
      deviceId: null,
      onCurrentVersion: options.baseVersion === undefined,
    };
    const { result: verdict } = await this.#transact(caller.tenantId, (ledger) =>
      decide(ledger, submission, now),
    );
    if (verdict.refusal)
      throw new Refusal(verdict.refusal.code, verdict.refusal.phrase, verdict.refusal.details);
    return verdict;
  }

  /** Runs operations from no device in one transaction. Any failure is thrown, and undoes them all. */
  async runTogether(tenantId: string, submissions: readonly Submission[]): Promise<void> {
    const now = this.#services.clock.now().toISOString();
    await this.#transact(tenantId, (ledger) => decideAll(ledger, submissions, now));
  }

  /**
   * Gives each operation from a device its verdict, in order. A tenant's batches wait for their turn here and
   * not at its lock, where each would keep a connection, and those that have gathered share one commit.
   */
  deliver(
    tenantId: string,
    submissions: readonly Submission[],
    precondition?: Precondition,
  ): Promise<Delivery> {
    return new Promise((resolve, reject) =>
      this.#enqueue(tenantId, { submissions, precondition, resolve, reject }),
    );
  }

  async #takeTurn(tenantId: string, queue: WaitingBatch[]): Promise<void> {
    const batches = queue.splice(0, countThatFit(queue));
    try {
      if (batches.length > 1 && (await this.#deliverTogether(tenantId, batches))) return;
      for (const { resolve, reject, ...batch } of batches) {
        await this.#deliverAlone(tenantId, batch).then(resolve, (error) =>
          outageOf(error) ? Promise.reject(error) : reject(error),
        );
      }
    } catch (outage) {
      // Each of the others would only find the same, after a timeout of its own.
      for (const { reject } of [...batches, ...queue.splice(0)]) reject(outage);
    }
  }

  /** False if it failed. Each batch then has to be tried alone, which also tells whose failure it was. */
  async #deliverTogether(tenantId: string, batches: readonly WaitingBatch[]): Promise<boolean> {
    const now = this.#services.clock.now().toISOString();
    const all = batches.flatMap(({ submissions }) => submissions);
    try {
      const { result: verdicts, history } = await this.#transact(
        tenantId,
        (ledger) => decideAll(ledger, all, now),
        async (trx, history) => {
          for (const { precondition } of batches) await precondition?.(trx, history);
        },
      );
      for (const { submissions, resolve } of batches)
        resolve({ verdicts: verdicts.splice(0, submissions.length), history });
      return true;
    } catch (error) {
      if (outageOf(error)) throw error;
      return false;
    }
  }

  /** If its transaction fails through a fault of ours, it is halved until the operation at fault stands alone. */
  async #deliverAlone(tenantId: string, { submissions, precondition }: Batch): Promise<Delivery> {
    const now = this.#services.clock.now().toISOString();
    const attempt = async (work: (ledger: Ledger) => Promise<Verdict[]>): Promise<Delivery> => {
      const { result, history } = await this.#transact(tenantId, work, precondition);
      return { verdicts: result, history };
    };
    try {
      return await attempt((ledger) => decideAll(ledger, submissions, now));
    } catch (error) {
      const [only, ...others] = submissions;
      if (error instanceof Refusal || outageOf(error) || !only) throw error;
      if (others.length === 0) {
        this.#services.log.error({ err: error, clientOpId: only.envelope.clientOpId }, 'An operation failed');
        return attempt(async (ledger) => [await fail(ledger, only, now)]);
      }
      const half = Math.ceil(submissions.length / 2);
      const first = await this.#deliverAlone(tenantId, {
        submissions: submissions.slice(0, half),
        precondition,
      });
      const second = await this.#deliverAlone(tenantId, {
        submissions: submissions.slice(half),
        precondition,
      });
      return { verdicts: [...first.verdicts, ...second.verdicts], history: second.history };
    }
  }

  async #transact<Result>(
    tenantId: string,
    work: (ledger: Ledger) => Promise<Result>,
    precondition?: Precondition,
  ): Promise<{ result: Result; history: History }> {
    const { database, jobs } = this.#services;
    const { result, ledger } = await database.forTenant(tenantId, async (trx) => {
      const ledger = await Ledger.open(trx, jobs.canRun);
      await precondition?.(trx, ledger.history);
      const result = await work(ledger);
      await ledger.store();
      if (ledger.jobs.length > 0) await jobs.enqueue(trx, tenantId, ledger.jobs);
      return { result, ledger };
    });
    if (ledger.jobs.length > 0) jobs.wake();
    return { result, history: ledger.history };
  }
}

/** Together they hold the lock no longer than the largest single batch would. */
function countThatFit(queue: readonly Batch[]): number {
  let operations = 0;
  const beyond = queue.findIndex(({ submissions }) => {
    operations += Math.max(submissions.length, 1);
    return operations > MAX_BATCH_OPERATIONS;
  });
  return beyond < 0 ? queue.length : Math.max(beyond, 1);
}

async function decideAll(
  ledger: Ledger,
  submissions: readonly Submission[],
  now: string,
): Promise<Verdict[]> {
  await ledger.expect(submissions.map(({ envelope }) => envelope));
  const verdicts: Verdict[] = [];
  for (const submission of submissions) verdicts.push(await decide(ledger, submission, now));
  return verdicts;
}

/** The failure may have been the loss of the commit's answer, so the receipt is looked for first. */
async function fail(ledger: Ledger, submission: Submission, now: string): Promise<Verdict> {
  if (await ledger.receipt(submission.envelope.clientOpId)) return decide(ledger, submission, now);
  return stall(ledger, submission, 'failed', ourFault, now);
}
