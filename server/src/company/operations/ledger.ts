import { eventsOf } from '@kladde/shared/company/webhooks/events';
import { Layer, type Write } from '@kladde/sync-protocol/layer';
import type { Context, Job } from '@kladde/sync-protocol/operation';
import type { Envelope } from '@kladde/sync-protocol/wire';
import { sql } from 'kysely';
import { insertAll } from '../../base/database/insert-all';
import { rowsIn, writeRows } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Settings } from '../../base/settings';
import { Account } from '../quotas/account';
import { extendHistory, type History, lockHistory } from '../sync/history';
import type { AuditEntry, FeedEntry, Receipt, StalledOperation } from '../sync/schema';
import { rootOf } from '../sync/visibility';
import { type BookedEvent, storeDeliveries } from '../webhooks/deliveries';
import { auditEntriesOf } from './audit';
import { cachedRows } from './cached-rows';
import { PreloadGroups } from './preload-groups';
import { bytesToStore, ReadMeter, sizesOf } from './size-limits';

type CanRun = Context['canRun'];

/** What a ledger needs to keep its work within the limits and its users within their quotas. */
export interface Limits {
  readonly settings: Settings;
  readonly now: Date;
}

/** The payload of an operation that took effect is not read again: it can be large, and no answer needs it. */
const receiptColumns = [
  'clientOpId',
  'seq',
  'userId',
  'deviceId',
  'opType',
  sql<string>`case when refusal is null then 'null' else payload end`.as('payload'),
  'fingerprint',
  'baseVersion',
  'resolves',
  'root',
  'occurredAt',
  'receivedAt',
  'status',
  'late',
  'version',
  'versions',
  'refusal',
  'original',
  'packedRights',
] as const;

/**
 * One transaction's work under the tenant's lock. Operations run against memory, and their rows,
 * receipts, audit entries and feed entries are stored together, in a few statements however many they are.
 */
export class Ledger {
  /** The tenant's rows, as the operations so far have left them. */
  readonly rows: Layer;
  readonly jobs: Job[] = [];
  readonly canRun: CanRun;
  /** The ledger serves several operations, so a read over the limit need not be the present one's fault. */
  isShared = false;
  readonly #trx: Trx;
  readonly #limits: Limits | undefined;
  readonly #meter: ReadMeter;
  readonly #accounts = new Map<string, Account>();
  #bytesWritten = 0;
  #history: History;
  #seq: number;
  readonly #receipts = new Map<string, Receipt | undefined>();
  readonly #stalled = new Map<string, StalledOperation>();
  readonly #newReceipts: Receipt[] = [];
  readonly #newlyStalled = new Set<string>();
  readonly #noLongerStalled: string[] = [];
  readonly #feed = new Map<string, FeedEntry>();
  readonly #groups = new PreloadGroups();
  /** By id, whether the feed has ever had it as a root. */
  readonly #roots = new Map<string, boolean>();
  readonly #audit: AuditEntry[] = [];
  readonly #events: BookedEvent[] = [];

  private constructor(trx: Trx, history: History, canRun: CanRun, limits: Limits | undefined) {
    this.canRun = canRun;
    this.#trx = trx;
    this.#history = history;
    this.#seq = history.seq;
    this.#limits = limits;
    this.#meter = new ReadMeter(trx, limits ? undefined : Number.MAX_SAFE_INTEGER);
    this.rows = new Layer(cachedRows(rowsIn(trx, this.#meter.read), this.#groups));
  }

  /** Without `limits`, it takes work of any size, as an erasure must. */
  static async open(trx: Trx, canRun: CanRun, limits?: Limits): Promise<Ledger> {
    return new Ledger(trx, await lockHistory(trx), canRun, limits);
  }

  /** What it has read and is going to write, all of which it holds in memory. */
  get bytes(): number {
    return this.#meter.bytes + this.#bytesWritten;
  }

  /** From now on, what is booked for this user is charged to it. */
  async account(userId: string): Promise<Account | undefined> {
    if (this.#limits && !this.#accounts.has(userId)) {
      const { settings, now } = this.#limits;
      this.#accounts.set(userId, await Account.open(this.#trx, settings, userId, now));
    }
    return this.#accounts.get(userId);
  }

  /** The last commit: this one, once it is stored. */
  get history(): History {
    return this.#history;
  }

  /** For reads of what is committed. The ledger's own work is not there until it is stored. */
  get trx(): Trx {
    return this.#trx;
  }

  /** The last `seq` that has been taken. */
  get seq(): number {
    return this.#seq;
  }

  /** Prepares the ledger for a batch, so that the batch's operations share their reads. */
  async expect(envelopes: readonly Envelope[]): Promise<void> {
    this.isShared = envelopes.length > 1;
    for (const envelope of envelopes) this.#groups.add(envelope);
    await this.#lookUp(envelopes.flatMap(({ clientOpId, dependsOn }) => [clientOpId, ...(dependsOn ?? [])]));
  }

  /** Fetches what is known of these operations. */
  async #lookUp(clientOpIds: readonly string[]): Promise<void> {
    const ids = [...new Set(clientOpIds)].filter((id) => !this.#receipts.has(id));
    if (ids.length === 0) return;
    const named = sql<boolean>`client_op_id = any(${ids}::uuid[])`;
    const { read } = this.#meter;
    const receipts = await read(
      this.#trx.selectFrom('receipts').select(receiptColumns).where(named).compile(),
    );
    const stalled = await read(this.#trx.selectFrom('stalledOperations').selectAll().where(named).compile());
    for (const id of ids) this.#receipts.set(id, undefined);
    for (const receipt of receipts) this.#receipts.set(receipt.clientOpId, receipt);
    for (const { tenantId, ...operation } of stalled) this.#stalled.set(operation.clientOpId, operation);
  }

  async receipt(clientOpId: string): Promise<Receipt | undefined> {
    if (!this.#receipts.has(clientOpId)) await this.#lookUp([clientOpId]);
    return this.#receipts.get(clientOpId);
  }

  async stalled(clientOpId: string): Promise<StalledOperation | undefined> {
    if (!this.#receipts.has(clientOpId)) await this.#lookUp([clientOpId]);
    return this.#stalled.get(clientOpId);
  }

  /** Whether any row lies, or ever lay, under this root. */
  async hasRoot(root: string): Promise<boolean> {
    if (!this.#roots.has(root)) {
      const wanted = this.#groups.around([root]).filter((id) => !this.#roots.has(id));
      const { rows } = await sql<{ id: string; used: boolean | null }>`
        select id, (select true from feed where root = id limit 1) as used from unnest(${wanted}::uuid[]) as id
      `.execute(this.#trx);
      for (const { id, used } of rows) this.#roots.set(id, used === true);
    }
    return this.#roots.get(root) === true;
  }

  /** Adds writes that belong to no operation. They reach the devices, and have no receipt and no audit entry. */
  addWrites(writes: readonly Write[], sizes = sizesOf(writes, Number.MAX_SAFE_INTEGER)): void {
    for (const [index, write] of writes.entries()) {
      this.rows.write(write);
      this.#addToFeed(write, (write.after && sizes[index]) ?? 0);
    }
  }

  /** Books a final answer with its writes. Each changed row takes a `seq`, and the receipt the last of them. */
  book(answer: Omit<Receipt, 'seq'>, writes: readonly Write[]): Receipt {
    const sizes = sizesOf(writes, this.#limits ? undefined : Number.MAX_SAFE_INTEGER);
    this.#charge(answer.userId, bytesToStore([answer.payload, answer.refusal], sizes));
    const seqBefore = this.#seq;
    this.addWrites(writes, sizes);
    if (this.#seq === seqBefore) this.#seq += 1;

    const receipt = { seq: this.#seq, ...answer };
    this.#receipts.set(receipt.clientOpId, receipt);
    this.#newReceipts.push(receipt);
    for (const entry of auditEntriesOf(receipt, writes)) this.#audit.push(entry);
    if (this.#history.hasWebhooks) {
      for (const event of eventsOf(writes, receipt.receivedAt))
        this.#events.push({ seq: receipt.seq, event });
    }
    if (this.#stalled.delete(receipt.clientOpId)) this.#noLongerStalled.push(receipt.clientOpId);
    return receipt;
  }

  stall(operation: Omit<StalledOperation, 'ordinal'>): void {
    const earlier = this.#stalled.get(operation.clientOpId);
    const hasSameAnswer = earlier?.status === operation.status && earlier.refusal === operation.refusal;
    if (hasSameAnswer && (earlier.byAuthor || !operation.byAuthor)) return;
    this.#charge(operation.userId, bytesToStore([operation.envelope, operation.refusal], []));
    const { since = operation.since, ordinal = this.#stalled.size } = earlier ?? {};
    this.#stalled.set(operation.clientOpId, { ...operation, since, ordinal });
    this.#newlyStalled.add(operation.clientOpId);
  }

  async store(): Promise<void> {
    const trx = this.#trx;
    await Account.store(trx, [...this.#accounts.values()]);
    const stalled = [...this.#newlyStalled].flatMap((id) => this.#stalled.get(id) ?? []);
    const outdated = [...this.#noLongerStalled, ...this.#newlyStalled];
    if (outdated.length > 0) {
      await trx
        .deleteFrom('stalledOperations')
        .where(sql<boolean>`client_op_id = any(${outdated}::uuid[])`)
        .execute();
      await insertAll(trx, 'stalledOperations', stalled);
    }
    if (this.#seq === this.#history.seq) return;

    await writeRows(trx, this.rows.writes());
    const moveToEnd = `on conflict (tenant_id, root, collection, record_id)
      do update set seq = excluded.seq, bytes = excluded.bytes`;
    await insertAll(trx, 'feed', [...this.#feed.values()], moveToEnd);
    await insertAll(trx, 'receipts', this.#newReceipts);
    await insertAll(trx, 'auditEntries', this.#audit);
    for (const job of await storeDeliveries(trx, this.#events)) this.jobs.push(job);
    this.#history = await extendHistory(trx, this.#history, this.#seq);
  }

  #charge(userId: string, bytes: number): void {
    this.#bytesWritten += bytes;
    this.#accounts.get(userId)?.charge('dailyData', bytes);
  }

  #addToFeed({ table, id, before, after }: Write, bytes: number): void {
    // A row that moves is entered under both roots, so that whoever has only the old one gives it up.
    const roots = new Set([before, after].map((row) => row && rootOf(table, row)));
    for (const root of roots) {
      if (!root) continue;
      this.#roots.set(root, true);
      this.#seq += 1;
      this.#feed.set(`${root}/${table}/${id}`, {
        root,
        collection: table,
        recordId: id,
        seq: this.#seq,
        bytes,
      });
    }
  }
}
