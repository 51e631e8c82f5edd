import { TookTooLong } from '../outage';
import type { Connection } from './engine';

/** A statement that ends by itself within this time is not worth cancelling. */
const GRACE_MS = 50;
const ENDINGS = ['commit', 'rollback'];

export interface Limits {
  /** For each statement. */
  readonly timeLimitMs?: number | undefined;
  /** Cancels the statement that is running, and refuses the next. */
  readonly signal?: AbortSignal | undefined;
}

/** The same connection, with statements that end at the time limit or when nobody waits for them any more. */
export function withLimits(connection: Connection, { timeLimitMs, signal }: Limits): Connection {
  // Why a statement was cancelled. It is also thrown for a rollback that fails because of the cancellation.
  let reason: unknown;
  async function query(text: string, values: readonly unknown[]): ReturnType<Connection['query']> {
    const abandonment = ENDINGS.includes(text) ? undefined : signal;
    abandonment?.throwIfAborted();
    if (text !== 'rollback') reason = undefined;
    let timer: NodeJS.Timeout | undefined;
    function cancelAfter(ms: number, why: () => unknown): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        reason = why();
        connection.cancel();
      }, ms);
    }
    const abandon = (): void => cancelAfter(GRACE_MS, () => abandonment?.reason);
    if (timeLimitMs) cancelAfter(timeLimitMs, () => new TookTooLong(timeLimitMs, text));
    abandonment?.addEventListener('abort', abandon);
    try {
      return await connection.query(text, values);
    } catch (error) {
      throw reason ?? error;
    } finally {
      clearTimeout(timer);
      abandonment?.removeEventListener('abort', abandon);
    }
  }
  return { ...connection, query };
}
