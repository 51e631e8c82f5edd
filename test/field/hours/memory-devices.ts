import { domain } from '@kladde/shared/app/domain';
import { inboxRoot, timesheetRoot } from '@kladde/shared/company/people/roots';
import { execute } from '@kladde/sync-protocol/execute';
import { entryOf } from '@kladde/sync-protocol/maps';
import { Refusal } from '@kladde/sync-protocol/refusal';

/** Rows that both the operations and the screens' decisions can read. */
export class Rows {
  readonly #tables = new Map();

  get = (table, id) => this.#tables.get(table)?.get(id);
  all = (table) => [...(this.#tables.get(table)?.values() ?? [])];
  since = (table) => this.all(table).filter(({ endedAt }) => endedAt === null);
  list = (table, field, value) => this.all(table).filter((row) => row[field] === value);

  write(writes): this {
    for (const { table, id, after } of writes) {
      const rows = entryOf(this.#tables, table, () => new Map());
      if (after) rows.set(id, after);
      else rows.delete(id);
    }
    return this;
  }

  async run(type, call): Promise<void> {
    const operation = domain.operations.get(type);
    this.write(
      (await execute(domain, operation, this, { baseVersion: 'current', clockSuspect: false, ...call }))
        .writes,
    );
  }

  /** What a technician's device gets. */
  scopeOf(userId: string): Rows {
    const orders = this.all('workOrders').filter(({ assigneeIds }) => assigneeIds.includes(userId));
    const roots = [inboxRoot(userId), timesheetRoot(userId), ...orders.map(({ id }) => id)];
    const writes = [...this.#tables.keys()].flatMap((table) => {
      const { sharing } = domain.tables[table];
      return this.all(table)
        .filter((row) => sharing && (sharing.wholeWith === 'everyone' || roots.includes(sharing.root(row))))
        .map((after) => ({ table, id: after.id, after }));
    });
    return new Rows().write(writes);
  }
}

/** A technician's device: it runs each operation on its own rows, and the server runs it again at a sync. */
export class MemoryTablet {
  rows: Rows;
  #outbox = [];
  /** What builds on a refused operation is sent after the one that settles it. */
  #waiting = [];

  constructor(
    readonly server: Rows,
    readonly actor,
    readonly newId: () => string,
    readonly deviceId = newId(),
  ) {
    this.rows = server.scopeOf(actor.id);
  }

  async dispatch(type, payload, now): Promise<void> {
    const { actor, deviceId } = this;
    const call = { actor, deviceId, payload, occurredAt: now, clientOpId: this.newId() };
    await this.rows.run(type, { ...call, now, authoritative: false });
    this.#outbox.push({ type, call });
  }

  /** Gives what the server has refused. */
  async sync(now) {
    const refused = [];
    for (const { type, call } of [...this.#outbox.splice(0), ...this.#waiting.splice(0)]) {
      if (refused.some(({ payload }) => payload.id === call.payload.id)) {
        this.#waiting.push({ type, call });
        continue;
      }
      await this.server.run(type, { ...call, now, authoritative: true }).catch((refusal) => {
        if (!(refusal instanceof Refusal)) throw refusal;
        refused.push({ type, payload: call.payload, refusal });
      });
    }
    this.rows = this.server.scopeOf(this.actor.id);
    return refused;
  }
}
