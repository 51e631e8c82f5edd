import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';

/** Just less than requests are given when the server stops, so that one which waits for an e-mail gets its answer. */
const GRACE_MS = 7500;

/** The e-mails that this process is sending. They may outlast their requests, but not the database. */
export class OutgoingMail {
  readonly #running = new Map<Promise<unknown>, string | undefined>();
  readonly #stop = new AbortController();
  /** Tells an e-mail to give up. */
  readonly stopping = this.#stop.signal;

  constructor(private readonly log: FastifyBaseLogger) {
    setMaxListeners(0, this.stopping);
  }

  /** Makes `close` wait for the work. */
  track<Result>(work: Promise<Result>, mailingId?: string): Promise<Result> {
    this.#running.set(work, mailingId);
    return work.finally(() => this.#running.delete(work));
  }

  isSending(mailingId: string): boolean {
    return [...this.#running.values()].includes(mailingId);
  }

  /** The work's result, or `sending` if it takes longer. It goes on then, and a failure is logged. */
  async waitFor<Result>(work: Promise<Result>, limitMs: number): Promise<Result | 'sending'> {
    const result = await Promise.race([work, sleep(limitMs, 'sending' as const, { ref: false })]);
    if (result === 'sending')
      work.catch((error) => this.log.error({ err: error }, 'The outcome of an e-mail could not be stored.'));
    return result;
  }

  /** Gives the e-mails a moment, and then breaks them off. Until `requestsEnded`, more may begin. */
  async close(requestsEnded?: Promise<unknown>): Promise<void> {
    const deadline = setTimeout(() => this.#stop.abort(), GRACE_MS);
    await requestsEnded;
    while (this.#running.size > 0) {
      await Promise.allSettled(this.#running.keys());
      // One step of an e-mail hands over to the next.
      await setImmediate();
    }
    clearTimeout(deadline);
    this.#stop.abort();
  }
}
