import { HOUR_MS } from '@kladde/shared/base/time-units';
import { groupedBy } from '@kladde/sync-protocol/maps';
import { type Envelope, MAX_BATCH_OPERATIONS, UPDATE_REASON } from '@kladde/sync-protocol/wire';
import { loadCaller } from '../api/caller';
import { forAdministrators, type Schedule } from '../jobs/definitions';
import { lackOfUpdate } from '../operations/later-release';
import type { Submission } from '../operations/submission';
import { retryWaitingReplays } from '../restore/replays/retry-replays';
import type { Services } from '../services';

const awaitsUpdate = `%"reason":"${UPDATE_REASON}"%`;

/** A user's operations that have waited for this release, and those that build on them, in the order of arrival. */
async function freedByUpdate(
  { database }: Services,
  tenantId: string,
  userId: string,
): Promise<Submission[]> {
  return database.forTenant(tenantId, async (trx) => {
    const caller = await loadCaller(trx, tenantId, userId);
    if (!caller) return [];
    const waiting = await trx
      .selectFrom('stalledOperations')
      .select(['deviceId', 'clockSuspect', 'envelope'])
      .select((eb) => eb('refusal', 'like', awaitsUpdate).as('hasAwaitedUpdate'))
      .where((eb) => eb.and({ userId, status: 'waiting', byAuthor: true }))
      .orderBy('since')
      .orderBy('ordinal')
      .execute();
    const freed = new Map<string, Submission>();
    for (const { hasAwaitedUpdate, ...stored } of waiting) {
      const envelope: Envelope = JSON.parse(stored.envelope);
      const isConcerned = hasAwaitedUpdate || envelope.dependsOn?.some((id) => freed.has(id));
      if (isConcerned && !lackOfUpdate(envelope))
        freed.set(envelope.clientOpId, { ...stored, caller, envelope });
    }
    return [...freed.values()];
  });
}

async function retryIn(services: Services, tenantId: string, userIds: readonly string[]): Promise<void> {
  let hasReplays = false;
  for (const userId of userIds) {
    const freed = await freedByUpdate(services, tenantId, userId);
    hasReplays ||= freed.some(({ envelope }) => envelope.original);
    while (freed.length > 0) {
      const { verdicts } = await services.runner.deliver(tenantId, freed.slice(0, MAX_BATCH_OPERATIONS));
      freed.splice(0, Math.max(verdicts.length, 1));
    }
  }
  if (hasReplays) await retryWaitingReplays(services, tenantId);
}

/** A device sends its waiting work again by itself. What came in a rescue file has only this. */
export const retryAfterUpdate: Schedule = {
  name: 'sync.retryAfterUpdate',
  everyMs: HOUR_MS,
  onFailure: forAdministrators({
    de: 'Änderungen, die auf ein Update gewartet haben, ließen sich nicht übernehmen',
    en: 'Changes that were waiting for an update could not be applied',
  }),
  async run(services) {
    const authors = await services.database.system
      .selectFrom('stalledOperations')
      .select(['tenantId', 'userId'])
      .distinct()
      .where('refusal', 'like', awaitsUpdate)
      .execute();
    for (const [tenantId, ofTenant] of groupedBy(authors, (author) => author.tenantId))
      await retryIn(
        services,
        tenantId,
        ofTenant.map(({ userId }) => userId),
      );
  },
};
