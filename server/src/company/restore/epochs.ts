import { randomUUID } from 'node:crypto';
import { lockInvoiceNumbers } from '@kladde/shared/company/numbers/after-restore';
import { openChecks } from '@kladde/shared/company/restore/checks';
import type { Trx } from '../../base/database/schema';
import { serverAsCaller } from '../api/system-caller';
import type { Services } from '../services';
import { lockHistory, Reset } from '../sync/history';
import { carryOver } from './carry-over';
import type { RestoreServices } from './journals/reapply';
import type { ReplacedState } from './replaced-database';

/** The backup may hold tokens and links that have been revoked or used since. */
async function dropOutdated(trx: Trx): Promise<void> {
  await trx.deleteFrom('apiTokens').execute();
  await trx.deleteFrom('passwordLinks').execute();
  await trx.deleteFrom('repeatedErasures').execute();
}

/**
 * Begins a new epoch, which sends every device into recovery. `lostEpoch` is the one in which a device
 * was given a place that the history lacks. If it has already ended, that restore is known.
 */
async function beginEpoch(services: RestoreServices, tenantId: string, lostEpoch?: string): Promise<void> {
  const { database, clock, runner, log } = services;
  const hasEnded = (epoch: string): Promise<unknown> =>
    database.forTenant(tenantId, (trx) =>
      trx.selectFrom('formerEpochs').select('epoch').where('epoch', '=', epoch).executeTakeFirst(),
    );
  if (lostEpoch && (await hasEnded(lostEpoch))) return;

  // First, so that a crash in between leaves the numbers locked and the restore still to be noticed.
  await runner.run(serverAsCaller(tenantId), lockInvoiceNumbers, {});
  if (lostEpoch) await runner.run(serverAsCaller(tenantId), openChecks, {});
  await database.forTenant(tenantId, async (trx) => {
    const { epoch } = await lockHistory(trx);
    const ending = {
      endedAt: clock.now().toISOString(),
      cause: lostEpoch ? 'detected' : 'restored',
    } as const;
    const end = (ended: string): Promise<unknown> =>
      trx
        .insertInto('formerEpochs')
        .values({ ...ending, epoch: ended })
        .onConflict((conflict) => conflict.doNothing())
        .returning('epoch')
        .executeTakeFirst();
    // Another device may have brought the same news a moment ago.
    if (lostEpoch && !(await end(lostEpoch))) return;
    await end(epoch);
    await dropOutdated(trx);
    await trx.updateTable('tenants').set({ epoch: randomUUID() }).execute();
  });
  log.warn({ tenantId }, 'The database was restored. Devices will send their recent work again.');
}

/**
 * To be called for the tenants of a database that has just been restored, before it serves a request. `replaced` is
 * what the database before it knew.
 */
export async function markRestored(
  services: RestoreServices,
  tenantIds: readonly string[],
  replaced: ReadonlyMap<string, ReplacedState> = new Map(),
): Promise<void> {
  for (const tenantId of tenantIds) {
    // The backup may hold sign-ins that have been ended since.
    await services.database.forTenant(tenantId, (trx) => trx.deleteFrom('signIns').execute());
    await beginEpoch(services, tenantId);
    const known = replaced.get(tenantId);
    const isUpToDate = known && (await carryOver(services, tenantId, known));
    if (!isUpToDate) await services.runner.run(serverAsCaller(tenantId), openChecks, {});
  }
}

/** Runs a device's request. If that shows that the database was restored behind our back, it is dealt with. */
export async function watchingForRestore<Result>(
  services: Services,
  tenantId: string,
  request: () => Promise<Result>,
): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof Reset && error.lostEpoch) await beginEpoch(services, tenantId, error.lostEpoch);
    throw error;
  }
}
