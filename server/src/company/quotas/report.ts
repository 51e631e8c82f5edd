import { DAY_MS } from '@kladde/shared/base/time-units';
import { noteQuotaReached } from '@kladde/shared/company/sync/operations';
import { systemCallerFor } from '../api/system-caller';
import type { Services } from '../services';
import { Account } from './account';
import type { QuotaReached } from './quota-reached';

/** Notifies the administrators. A device keeps trying, so this happens once a day, or once after room was made. */
export async function reportQuota(
  { settings, database, clock, runner }: Services,
  tenantId: string,
  { userId }: QuotaReached,
): Promise<void> {
  const now = clock.now();
  const { state } = await database.forTenant(tenantId, (trx) => Account.open(trx, settings, userId, now));
  if (state.reachedAt && now.getTime() - Date.parse(state.reachedAt) < DAY_MS) return;
  await runner.run(
    systemCallerFor(tenantId, userId),
    noteQuotaReached,
    {},
    { before: async (ledger) => (await ledger.account(userId))?.change({ reachedAt: now.toISOString() }) },
  );
}
