import * as v from 'valibot';
import type { WireError } from '../refusal';
import {
  type Envelope,
  MAX_BATCH_OPERATIONS,
  MAX_JSON_BYTES,
  PartlyAnswered,
  PROTOCOL,
  PushAnswer,
  type Result,
  tookEffect,
} from '../wire';
import { needingAttention } from './attention';
import { wasRejectedAsUnknown } from './awaiting-update';
import { RetryDelays } from './backoff';
import type { Device } from './device';
import type { EntryState, OutboxEntry, OutboxMeta } from './storage';
import { classify, type Failure, type HttpAnswer } from './transport';

/** Leaves room for the batch's own fields. */
export const MAX_BATCH_BYTES = MAX_JSON_BYTES - 16_384;

const encoder = new TextEncoder();

export function jsonBytes(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length;
}

const ProtocolProblem = v.pipe(
  v.array(v.object({ path: v.string() })),
  v.someItem(({ path }) => ['protocol', 'deviceId', 'sentAt', 'head'].includes(path)),
);

const PartlyAnsweredError = v.object({ error: v.object({ details: PartlyAnswered }) });

function stateAfter({ status }: Result): EntryState {
  if (tookEffect(status)) return 'confirmed';
  return status === 'waiting' || status === 'failed' ? 'pending' : 'refused';
}

/** An entry as the server gets it. `live` has the entries that are not `kept`. */
export function asSent(
  { envelope }: OutboxEntry,
  live: { has(id: string): boolean },
  { recovery }: OutboxMeta,
): Envelope {
  return {
    ...envelope,
    // An operation that has left the outbox is done with, even if the server never heard of it.
    dependsOn: envelope.dependsOn?.filter((id) => live.has(id)),
    original: envelope.original ?? (recovery?.lost ? { ...recovery.lost, status: 'unsent' } : undefined),
  };
}

interface Sent {
  readonly batch: readonly OutboxEntry[];
  /** The entries that were due too, and did not fit into the batch. */
  readonly rest: readonly OutboxEntry[];
  readonly answering: Promise<HttpAnswer | null>;
}

/** Sends the outbox in order, a batch at a time. */
export class Push {
  readonly #device: Device;
  readonly #delays: RetryDelays;
  #hasRequeued = false;
  #batchLimit = MAX_BATCH_OPERATIONS;

  constructor(device: Device) {
    this.#device = device;
    this.#delays = new RetryDelays(device.options);
  }

  /** Whether a pending operation has had no answer at all yet. */
  get hasUnsent(): boolean {
    return [...this.#device.entries.values()].some(({ state, answer }) => state === 'pending' && !answer);
  }

  /** Milliseconds until there is something to send. */
  dueIn(): number {
    let soonest = Number.POSITIVE_INFINITY;
    for (const { state, clientOpId } of this.#device.entries.values()) {
      if (state === 'pending') soonest = Math.min(soonest, this.#delays.remaining(clientOpId));
      if (soonest === 0) break;
    }
    return soonest;
  }

  retryNow(): void {
    this.#delays.retryNow();
  }

  /** Once after each start, asks again for what was rejected for its type. If that still holds, the receipt says so. */
  async requeueUnknown(): Promise<void> {
    if (this.#hasRequeued) return;
    const entries = needingAttention(this.#device)
      .filter(wasRejectedAsUnknown)
      .map(({ answer: _, answeredAt: __, ...entry }): OutboxEntry => ({ ...entry, state: 'pending' }));
    if (entries.length > 0) await this.#device.updateOutbox({ entries });
    this.#hasRequeued = true;
  }

  /** Sends what is due. Of a long queue, each batch leaves while the answers to the one before are being stored. */
  send(onAnswer: () => void): Promise<Failure | undefined> {
    return this.#follow(this.#post(this.#due(), this.#device.meta.head), onAnswer);
  }

  async #follow({ batch, rest, answering }: Sent, onAnswer: () => void): Promise<Failure | undefined> {
    const response = await answering;
    const answer = classify(response, PushAnswer);
    if (v.is(PartlyAnsweredError, response?.body)) {
      const { answered } = response.body.error.details;
      const first = this.#allAnswered(batch.slice(0, answered.results.length), answered);
      if (first?.length) {
        onAnswer();
        await this.#store(first, answered.head);
        // The rest is still due, and goes next and in its order.
        return answer.kind === 'busy' ? answer : undefined;
      }
    }
    if (answer.kind === 'refused') return this.#narrowDown(batch, answer.error);
    if (answer.kind !== 'ok') {
      // A weak link may never carry a large batch in time, but will carry a small one.
      if (answer.kind === 'offline') this.#batchLimit = Math.max(Math.ceil(this.#batchLimit / 2), 10);
      return answer;
    }
    const entries = this.#allAnswered(batch, answer.body);
    if (!entries) return { kind: 'offline' };
    onAnswer();
    this.#batchLimit = Math.min(this.#batchLimit * 4, MAX_BATCH_OPERATIONS);

    const { head } = answer.body;
    const goesOn = rest.length > 0 && entries.every(({ state }) => state === 'confirmed');
    const next = goesOn ? this.#post(rest, head) : undefined;
    await this.#store(entries, head).finally(() => next?.answering);
    return next && this.#follow(next, onAnswer);
  }

  #due(): OutboxEntry[] {
    return [...this.#device.entries.values()].filter(
      ({ state, clientOpId }) => state === 'pending' && this.#delays.remaining(clientOpId) === 0,
    );
  }

  /** Sends as many of these entries as a batch takes. */
  #post(due: readonly OutboxEntry[], head: string | undefined): Sent {
    const { transport, deviceId, now } = this.#device.options;
    const operations: Envelope[] = [];
    let bytes = 0;
    for (const entry of due.slice(0, this.#batchLimit)) {
      const envelope = asSent(entry, this.#device.entries, this.#device.meta);
      bytes += jsonBytes(envelope) + 1;
      if (bytes > MAX_BATCH_BYTES && operations.length > 0) break;
      operations.push(envelope);
    }
    const json = { protocol: PROTOCOL, deviceId, sentAt: now().toISOString(), head, operations };
    return {
      batch: due.slice(0, operations.length),
      rest: due.slice(operations.length),
      answering: transport({ path: '/sync', json }),
    };
  }

  async #store(entries: readonly OutboxEntry[], head: string): Promise<void> {
    await this.#device.updateOutbox({ entries, meta: { ...this.#device.meta, head } });
    // Other operations may have been waiting for one that has just taken effect.
    if (entries.some(({ state }) => state === 'confirmed')) this.retryNow();
    for (const { state, clientOpId } of entries) {
      if (state === 'pending') this.#delays.hold(clientOpId);
      else this.#delays.release(clientOpId);
    }
  }

  /** Undefined unless each entry has its own result. */
  #allAnswered(batch: readonly OutboxEntry[], { epoch, results }: PushAnswer): OutboxEntry[] | undefined {
    const entries = batch.flatMap((entry, index) => {
      const result = results[index];
      return result?.clientOpId === entry.clientOpId ? this.#answered(entry, result, epoch) : [];
    });
    return entries.length === batch.length ? entries : undefined;
  }

  #answered(entry: OutboxEntry, result: Result, epoch: string | null): OutboxEntry {
    const since = entry.answer?.status === result.status ? entry.answeredAt : undefined;
    const answeredAt = since ?? this.#device.options.now().toISOString();
    return { ...entry, state: stateAfter(result), answer: { ...result, epoch }, answeredAt };
  }

  /** A refused batch is halved until the one operation at fault stands alone. Only that one is refused. */
  async #narrowDown(batch: readonly OutboxEntry[], error: WireError): Promise<Failure | undefined> {
    if (v.is(ProtocolProblem, error.details)) return { kind: 'paused', pause: 'outdated' };
    if (batch.length > 1) {
      this.#batchLimit = Math.ceil(batch.length / 2);
      return undefined;
    }
    const refusal = {
      status: 'rejected',
      replayed: false,
      late: false,
      seq: null,
      version: null,
      error,
    } as const;
    const entries = batch.map((entry) =>
      this.#answered(entry, { ...refusal, clientOpId: entry.clientOpId }, null),
    );
    await this.#device.updateOutbox({ entries });
    return undefined;
  }
}
