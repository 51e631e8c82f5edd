import { setImmediate as letOthersRun } from 'node:timers/promises';
import { HOUR_MS } from '@kladde/shared/base/time-units';
import { SWEEP_LISTS_JOB } from '@kladde/shared/catalogue/suppliers';
import { sql } from 'kysely';
import { forAdministrators, type JobDefinition } from '../company/jobs/definitions';
import type { Services } from '../company/services';

/** The embedded database serves one transaction at a time, so each has to be short. */
export const ROWS_AT_A_TIME = 2000;
/** A preview can be confirmed for this long. It is kept twice as long, so that none goes during its confirmation. */
export const REVIEW_MS = 12 * HOUR_MS;

/** Removes the lists that are not in use and can no longer be. Each is marked first, so that none is confirmed in part. */
async function sweep({ database, clock }: Services, tenantId: string): Promise<void> {
  const expired = new Date(clock.now().getTime() - 2 * REVIEW_MS).toISOString();
  const { rows: stale } = await database.forTenant(tenantId, (trx) =>
    sql<{ id: string }>`
      update supplier_imports i set status = case when status = 'failed' then status else 'discarded' end
      where id not in (select list_id from suppliers) and (
        status in ('failed', 'discarded') or created_at < ${expired}
        or base_list_id is distinct from (select list_id from suppliers where id = i.supplier_id))
      returning id
    `.execute(trx),
  );
  for (const { id } of stale) {
    const removeSome = sql`
      delete from supplier_articles where list_id = ${id} and number = any(array(
        select number from supplier_articles where list_id = ${id} order by number limit ${ROWS_AT_A_TIME}))`;
    while ((await database.forTenant(tenantId, (trx) => removeSome.execute(trx))).numAffectedRows) {
      await letOthersRun();
    }
  }
  await database.forTenant(tenantId, (trx) =>
    trx
      .deleteFrom('supplierImports')
      .where('status', 'in', ['failed', 'discarded'])
      .where('createdAt', '<', expired)
      .execute(),
  );
}

export const sweepLists: JobDefinition = {
  name: SWEEP_LISTS_JOB,
  onFailure: forAdministrators({
    de: 'Alte Preislisten ließen sich nicht entfernen',
    en: 'Old price lists could not be removed',
  }),
  run: sweep,
};
