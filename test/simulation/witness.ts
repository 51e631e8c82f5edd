import { createHash } from 'node:crypto';
import type { Caller } from '@kladde/server/company/api/caller';
import { canonical } from '@kladde/sync-protocol/canonical';
import { tookEffect } from '@kladde/sync-protocol/wire';
import { POISON } from './backend';
import type { Tablet } from './tablet';

export type Invariant =
  | 'durable before shown'
  | 'exactly one effect'
  | 'never dropped'
  | 'never overwritten unseen'
  | 'nothing entered disappears'
  | 'every choice works'
  | 'convergence'
  | 'no leak'
  | 'no blocking'
  | 'no flicker'
  | 'billed once'
  | 'no fault of ours';

/** Watches a run from outside, and notes what breaks an invariant on the way. */
export class Witness {
  readonly breaches: { invariant: Invariant; detail: string }[] = [];
  /** The operations that the server has at some time confirmed to a device. */
  readonly confirmed = new Set<string>();
  restores = 0;
  readonly #trace = createHash('sha256');
  readonly #firstAnswers = new Map<string, string>();

  constructor(readonly log?: (line: string) => void) {}

  /** The same for two runs only if all requests got the same results in the same order. */
  get trace(): string {
    return this.#trace.copy().digest('hex');
  }

  breach(invariant: Invariant, detail: string): void {
    this.breaches.push({ invariant, detail });
    this.log?.(`BREACH of "${invariant}": ${detail}`);
  }

  sawRestore(): void {
    this.restores += 1;
    this.#firstAnswers.clear();
  }

  sawSaved({ disk, user }: Tablet, clientOpId: string): void {
    const entry = disk.entries.get(clientOpId);
    this.log?.(`${user.name} saves ${JSON.stringify(entry?.envelope)}`);
    if (!entry) this.breach('durable before shown', `${clientOpId} was called saved and is not on the disk`);
  }

  /** A note that a tablet shows stays there, unless its order leaves, or the rights to it or the server's history change. */
  watch(tablet: Tablet): void {
    const { engine, disk } = tablet;
    engine.view.subscribe((changes) => {
      for (const { table, id, before } of changes) {
        if (table !== 'notes' || !before || engine.view.get('notes', id) || this.restores > 0) continue;
        const entry = [...disk.entries.values()].find(
          ({ envelope }) => envelope.opType === 'note.add' && envelope.payload.id === id,
        );
        const isOwnAndSound = entry && (entry.state === 'pending' || tookEffect(entry.answer.status));
        const [{ user }, order] = [tablet, engine.view.get('workOrders', before.workOrderId)];
        const isOnIt =
          order?.teamId || order?.assigneeIds.includes(user.id) || user.rights.includes('orders.readAll');
        const mayAdd = order && isOnIt && user.rights.includes('fieldwork.record');
        if (isOwnAndSound && engine.hasSynced && mayAdd) {
          this.breach('no flicker', `note ${id} went from the screen of ${user.name}`);
        }
      }
    });
  }

  overhear(user: Caller, request, { status, body }): void {
    const results = body.results?.map(({ clientOpId, status, seq, error }) => [
      clientOpId,
      status,
      seq,
      error?.code,
    ]);
    const line = `${user.name} ${request.path} ${status} ${canonical(results ?? body.error ?? [body.seq, body.more])}`;
    this.#trace.update(line);
    this.log?.(line);

    if (
      body.changes &&
      !user.rights.includes('prices.read') &&
      /"(unitPrice|amountCents)"/.test(JSON.stringify(body))
    ) {
      this.breach('no leak', `${user.name} was sent a price`);
    }
    for (const [index, result] of (body.results ?? []).entries())
      this.#check(request.json.operations[index], result);
  }

  #check({ clientOpId, opType, payload }, { status, seq, replayed, error }): void {
    if (tookEffect(status)) this.confirmed.add(clientOpId);
    if (status === 'failed' && payload.text !== POISON)
      this.breach('no blocking', `${opType} ${clientOpId} failed`);
    if (error?.details?.reason === 'id_taken')
      this.breach('exactly one effect', `${opType} ${clientOpId} ran again`);
    if (seq === null) return;
    const first = this.#firstAnswers.get(clientOpId);
    if (first && (first !== `${status} ${seq}` || !replayed)) {
      this.breach('exactly one effect', `${clientOpId} was first ${first}, and then ${status} ${seq}`);
    }
    this.#firstAnswers.set(clientOpId, `${status} ${seq}`);
  }
}
