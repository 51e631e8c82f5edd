import type { Caller } from '../api/caller';
import type { Services } from '../services';
import { lockHistory } from '../sync/history';
import { Account, type DailyQuota } from './account';

/** Charges what is stored by no operation, or refuses it if the quota is used up. */
export function spendQuota(
  { settings, database, clock }: Services,
  caller: Caller,
  quota: DailyQuota,
  bytes: number,
): Promise<void> {
  return database.forTenant(caller.tenantId, async (trx) => {
    await lockHistory(trx);
    const account = await Account.open(trx, settings, caller.id, clock.now());
    await account.requireRoom(quota);
    account.charge(quota, bytes);
    await Account.store(trx, [account]);
  });
}
