import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Trx } from '../../base/database/schema';
import { MIB } from '../../base/sizes';
import { QuotaReached } from '../quotas/quota-reached';
import type { History } from '../sync/history';
import type { Ledger } from './ledger';
import type { Submission, Verdict } from './submission';

/** A turn is one transaction under the tenant's lock. It ends with the operation that reaches either limit. */
const turnLimits = { bytes: 8 * MIB, ms: 1000 };
/** A batch ends with the turn that reaches either limit. A device waits 20 s for its answer. */
const batchLimits = { bytes: 64 * MIB, ms: 15_000 };

const tooMuchWork = {
  de: 'Dieses Paket macht zu viel Arbeit auf einmal und wurde nur zum Teil bearbeitet. Bitte senden Sie den Rest erneut.',
  en: 'This batch is too much work at once, and only a part of it has been answered. Please send the rest again.',
};

export interface Delivery {
  /** For the first operations. Unless `cutBy` is set, for all of them. */
  readonly verdicts: readonly Verdict[];
  /** The commit that includes them all. */
  readonly history: History;
  /** Why the other operations were not looked at. */
  readonly cutBy?: Refusal | undefined;
}

/** Runs under the tenant's lock before any operation, perhaps more than once, and refuses the whole delivery by throwing. */
export type Precondition = (trx: Trx, history: History) => Promise<void>;

/** What a turn has done for one batch. */
interface Share {
  readonly verdicts: Verdict[];
  bytes: number;
  cutBy?: Refusal;
}

/** A device's operations on their way through one or more turns. */
export class Batch {
  readonly delivery: Promise<Delivery>;
  isDone = false;
  readonly #submissions: readonly Submission[];
  readonly #verdicts: Verdict[] = [];
  readonly #spent = { bytes: 0, ms: 0 };
  /** How many operations the next turn is offered. A turn reads ahead for all of them. */
  #width: number;
  #resolve: (delivery: Delivery) => void = () => undefined;
  #reject: (error: unknown) => void = () => undefined;

  constructor(
    submissions: readonly Submission[],
    readonly precondition: Precondition | undefined,
  ) {
    this.#submissions = submissions;
    this.#width = submissions.length;
    this.delivery = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  get userId(): string | undefined {
    return this.#submissions[0]?.caller.id;
  }

  get next(): readonly Submission[] {
    return this.#submissions.slice(this.#verdicts.length, this.#verdicts.length + this.#width);
  }

  /** Records the results of a turn that has committed. */
  advance({ verdicts, bytes, cutBy }: Share, history: History, ms: number): void {
    this.#verdicts.push(...verdicts);
    this.#width = 2 * verdicts.length;
    this.#spent.bytes += bytes;
    this.#spent.ms += ms;
    const isWhole = this.#verdicts.length === this.#submissions.length;
    const isSpent = this.#spent.bytes >= batchLimits.bytes || this.#spent.ms >= batchLimits.ms;
    if (!isWhole && !isSpent && !cutBy) return;
    this.isDone = true;
    const cause = cutBy ?? new Refusal('payload_too_large', tooMuchWork, { reason: 'too_much_work' });
    this.#resolve({ verdicts: this.#verdicts, history, cutBy: isWhole ? undefined : cause });
  }

  /** Halves the number of operations for the next turn, after one that has failed. */
  narrow(ms: number): void {
    this.#width = Math.ceil(this.next.length / 2);
    this.#spent.ms += ms;
  }

  fail(error: unknown): void {
    this.isDone = true;
    this.#reject(error);
  }
}

/** Decides the batches' next operations until the turn is full. A batch that has a share got at least one answer. */
export async function decideTurn(
  ledger: Ledger,
  batches: readonly Batch[],
  decideOne: (submission: Submission) => Promise<Verdict>,
): Promise<Map<Batch, Share>> {
  const deadline = performance.now() + turnLimits.ms;
  const isFull = (): boolean => ledger.bytes >= turnLimits.bytes || performance.now() >= deadline;
  await ledger.expect(batches.flatMap(({ next }) => next.map(({ envelope }) => envelope)));
  const shares = new Map<Batch, Share>();
  let counted = 0;
  for (const batch of batches) {
    const share: Share = { verdicts: [], bytes: 0 };
    shares.set(batch, share);
    try {
      for (const submission of batch.next) {
        share.verdicts.push(await decideOne(submission));
        if (isFull()) break;
      }
    } catch (error) {
      if (!(error instanceof QuotaReached)) throw error;
      share.cutBy = error;
    }
    share.bytes = ledger.bytes - counted;
    counted = ledger.bytes;
    if (isFull()) break;
  }
  return shares;
}
