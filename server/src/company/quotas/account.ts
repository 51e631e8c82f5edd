import { DAY_MS } from '@kladde/shared/base/time-units';
import { isUsedUp, type QuotaName, type Use } from '@kladde/shared/company/console/quotas';
import { insertAll } from '../../base/database/insert-all';
import type { Trx } from '../../base/database/schema';
import type { Settings } from '../../base/settings';
import { MIB } from '../../base/sizes';
import { QuotaReached } from './quota-reached';
import type { StoredAccount } from './schema';
import { measureRefused, measureUnattached, type Refused } from './usage';

export type DailyQuota = 'dailyData' | 'dailyFiles';

function limitsOf(settings: Settings): Record<QuotaName, number> {
  return {
    openOperations: settings.quotaOpenOperations,
    refused: settings.quotaRefusedMib * MIB,
    unattached: settings.quotaUnattachedMib * MIB,
    dailyData: settings.quotaDailyDataMib * MIB,
    dailyFiles: settings.quotaDailyFilesMib * MIB,
  };
}

const replacing = `on conflict (tenant_id, user_id) do update
  set (factor, cleared_seq, resets_at, daily_data, daily_files, reached_at) = (excluded.factor, excluded.cleared_seq,
    excluded.resets_at, excluded.daily_data, excluded.daily_files, excluded.reached_at)`;

/** One user's use of their quotas, within one transaction. Whoever stores it holds the tenant's lock. */
export class Account {
  #refused: Refused | undefined;
  #isChanged = false;
  #stored: StoredAccount;
  readonly #trx: Trx;
  readonly #limits: Record<QuotaName, number>;

  private constructor(trx: Trx, settings: Settings, stored: StoredAccount) {
    this.#trx = trx;
    this.#limits = limitsOf(settings);
    this.#stored = stored;
  }

  static async open(trx: Trx, settings: Settings, userId: string, now: Date): Promise<Account> {
    const found = await trx
      .selectFrom('quotaAccounts')
      .select(['factor', 'clearedSeq', 'resetsAt', 'dailyData', 'dailyFiles', 'reachedAt'])
      .where('userId', '=', userId)
      .executeTakeFirst();
    const newDay = { resetsAt: new Date(now.getTime() + DAY_MS).toISOString(), dailyData: 0, dailyFiles: 0 };
    const stored = { userId, factor: 1, clearedSeq: 0, reachedAt: null, ...newDay, ...found };
    const isOver = Date.parse(stored.resetsAt) <= now.getTime();
    return new Account(trx, settings, isOver ? { ...stored, ...newDay } : stored);
  }

  get state(): Readonly<StoredAccount> {
    return this.#stored;
  }

  async useOf(quota: QuotaName): Promise<Use> {
    return { used: await this.#used(quota), limit: this.#limits[quota] * this.#stored.factor };
  }

  /** A write that begins below the quota may end above it, so no single write is too large for ever. */
  async requireRoom(quota: QuotaName): Promise<void> {
    const use = await this.useOf(quota);
    if (isUsedUp(use)) throw new QuotaReached(this.#stored.userId, quota, use.limit);
  }

  charge(quota: DailyQuota, bytes: number): void {
    this.change({ [quota]: this.#stored[quota] + bytes });
  }

  /** Counts an operation that is about to be kept although it has not taken effect. */
  async chargeRefused(bytes: number): Promise<void> {
    await this.requireRoom('openOperations');
    await this.requireRoom('refused');
    const kept = await this.#measureRefused();
    kept.openOperations += 1;
    kept.refused += bytes;
  }

  change(changes: Partial<Omit<StoredAccount, 'userId'>>): void {
    this.#stored = { ...this.#stored, ...changes };
    this.#isChanged = true;
  }

  static store(trx: Trx, accounts: readonly Account[]): Promise<void> {
    const changed = accounts.filter((account) => account.#isChanged).map((account) => account.#stored);
    return insertAll(trx, 'quotaAccounts', changed, replacing);
  }

  async #used(quota: QuotaName): Promise<number> {
    if (quota === 'dailyData' || quota === 'dailyFiles') return this.#stored[quota];
    if (quota === 'unattached') return measureUnattached(this.#trx, this.#stored.userId);
    return (await this.#measureRefused())[quota];
  }

  async #measureRefused(): Promise<Refused> {
    this.#refused ??= await measureRefused(this.#trx, this.#stored.userId, this.#stored.clearedSeq);
    return this.#refused;
  }
}
