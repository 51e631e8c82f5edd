import { randomUUID } from 'node:crypto';
import type { Operation } from '@kladde/shared/base/define-operation';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { MAX_BATCH_OPERATIONS } from '@kladde/sync-protocol/wire';
import type * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import { createKeyedQueue } from '../../base/keyed-queue';
import { outageOf } from '../../base/outage';
import type { Caller } from '../api/caller';
import { decideOrReplay } from '../restore/replays/decide-replay';
import type { Services } from '../services';
import type { History } from '../sync/history';
import { Batch, type Delivery, decideTurn, type Precondition } from './batch';
import { decide } from './decide';
import { Ledger } from './ledger';
import { stall } from './refusals';
import { MAX_TOGETHER_BYTES, TooLarge } from './size-limits';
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
  /** Runs first, in the same transaction, and refuses the operation by throwing. */
  readonly before?: ((ledger: Ledger, trx: Trx) => Promise<void>) | undefined;
}

/** Without `settings`, as during a restore, no operation is too large and no quota applies. */
type RunnerServices = Pick<Services, 'database' | 'clock' | 'log' | 'jobs'> &
  Partial<Pick<Services, 'settings'>>;

const ourFault = new Refusal('internal', {
  de: 'Der Server konnte diese Änderung nicht verarbeiten. Sie bleibt erhalten und wird erneut gesendet.',
  en: 'The server could not process this change. It is kept and will be sent again.',
});

/** The one way in which a tenant's records change. */
export class Runner {
  readonly #services: RunnerServices;
  readonly #enqueue = createKeyedQueue<string, Batch>((tenantId, queue) => this.#takeTurn(tenantId, queue));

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
    const { result: verdict } = await this.#transact(caller.tenantId, async (ledger, trx) => {
      await options.before?.(ledger, trx);
      return decide(ledger, submission, now);
    });
    if (verdict.refusal)
      throw new Refusal(verdict.refusal.code, verdict.refusal.phrase, verdict.refusal.details);
    return verdict;
  }

  /** Runs operations from no device in one transaction. Any failure is thrown, and undoes them all. */
  async runTogether(tenantId: string, submissions: readonly Submission[]): Promise<void> {
    const now = this.#services.clock.now().toISOString();
    await this.#transact(tenantId, async (ledger) => {
      await ledger.expect(submissions.map(({ envelope }) => envelope));
      for (const submission of submissions) {
        await decide(ledger, submission, now);
        if (ledger.bytes > MAX_TOGETHER_BYTES) throw new TooLarge('write', MAX_TOGETHER_BYTES);
      }
    });
  }

  /**
   * Gives each operation from a device its verdict, in order. A tenant's batches wait for their turn here and
   * not at its lock, where each would keep a connection, and those that have gathered share one commit. A
   * batch that one turn cannot take goes on after the others, so it holds nobody up.
   */
  deliver(
    tenantId: string,
    submissions: readonly Submission[],
    precondition?: Precondition,
  ): Promise<Delivery> {
    const batch = new Batch(submissions, precondition);
    this.#enqueue(tenantId, batch);
    return batch.delivery;
  }

  async #takeTurn(tenantId: string, queue: Batch[]): Promise<void> {
    const batches = queue.splice(0, countThatFit(queue));
    try {
      if (batches.length === 1 || !(await this.#deliverTogether(tenantId, batches))) {
        for (const batch of batches) await this.#deliverAlone(tenantId, batch);
      }
      requeue(queue, batches);
    } catch (outage) {
      // Every other queued batch would meet the same outage, each after a timeout of its own.
      for (const batch of [...batches, ...queue.splice(0)]) batch.fail(outage);
    }
  }

  /** False if it failed. Each batch then has to be tried alone, which also tells whose failure it was. */
  async #deliverTogether(tenantId: string, batches: readonly Batch[]): Promise<boolean> {
    try {
      await this.#commitTurn(tenantId, batches, decideOrReplay);
      return true;
    } catch (error) {
      if (outageOf(error)) throw error;
      return false;
    }
  }

  /** If its transaction fails through a fault of ours, it is halved until the operation at fault stands alone. */
  async #deliverAlone(
    tenantId: string,
    batch: Batch,
    decideOne: typeof decide = decideOrReplay,
  ): Promise<void> {
    const began = performance.now();
    try {
      await this.#commitTurn(tenantId, [batch], decideOne);
    } catch (error) {
      if (outageOf(error)) throw error;
      const [only, ...others] = batch.next;
      const mayBeOneOfThem = error instanceof TooLarge || !(error instanceof Refusal);
      if (others.length > 0 && mayBeOneOfThem) return batch.narrow(performance.now() - began);
      if (error instanceof Refusal || !only || decideOne === fail) return batch.fail(error);
      this.#services.log.error({ err: error, clientOpId: only.envelope.clientOpId }, 'An operation failed');
      await this.#deliverAlone(tenantId, batch, fail);
    }
  }

  async #commitTurn(tenantId: string, batches: readonly Batch[], decideOne: typeof decide): Promise<void> {
    const now = this.#services.clock.now().toISOString();
    const began = performance.now();
    const { result: shares, history } = await this.#transact(
      tenantId,
      (ledger) => decideTurn(ledger, batches, (submission) => decideOne(ledger, submission, now)),
      async (trx, history) => {
        for (const { precondition } of batches) await precondition?.(trx, history);
      },
    );
    for (const [batch, share] of shares) batch.advance(share, history, performance.now() - began);
  }

  async #transact<Result>(
    tenantId: string,
    work: (ledger: Ledger, trx: Trx) => Promise<Result>,
    precondition?: Precondition,
  ): Promise<{ result: Result; history: History }> {
    const { settings, database, clock, jobs } = this.#services;
    const { result, ledger } = await database.forTenant(tenantId, async (trx) => {
      const ledger = await Ledger.open(trx, jobs.canRun, settings && { settings, now: clock.now() });
      await precondition?.(trx, ledger.history);
      const result = await work(ledger, trx);
      await ledger.store();
      if (ledger.jobs.length > 0) await jobs.enqueue(trx, tenantId, ledger.jobs);
      return { result, ledger };
    });
    if (ledger.jobs.length > 0) jobs.wake();
    return { result, history: ledger.history };
  }
}

/** The user who has had a turn goes behind the others with all of their batches, however many those are. */
function requeue(queue: Batch[], served: readonly Batch[]): void {
  const waiting = [...served.filter(({ isDone }) => !isDone), ...queue.splice(0)];
  const hadTurn = (batch: Batch): number => Number(batch.userId === served[0]?.userId);
  for (const batch of waiting.sort((a, b) => hadTurn(a) - hadTurn(b))) queue.push(batch);
}

/** How many batches share a turn. Together they hold the lock no longer than the largest single batch would. */
function countThatFit(queue: readonly Batch[]): number {
  let operations = 0;
  const beyond = queue.findIndex(({ next }) => {
    operations += Math.max(next.length, 1);
    return operations > MAX_BATCH_OPERATIONS;
  });
  return beyond < 0 ? queue.length : Math.max(beyond, 1);
}

/** The failure may have been the loss of the commit's answer, so the receipt is looked for first. */
async function fail(ledger: Ledger, submission: Submission, now: string): Promise<Verdict> {
  if (await ledger.receipt(submission.envelope.clientOpId)) return decide(ledger, submission, now);
  return stall(ledger, submission, 'failed', ourFault, now);
}
