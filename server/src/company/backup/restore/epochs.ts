import { type Kysely, sql } from 'kysely';
import type { Schema, Trx } from '../../../base/database/schema';
import { hasTable } from '../tables';

export interface Epoch {
  readonly tenantId: string;
  readonly epoch: string;
  /** Null for the present one. */
  readonly endedAt: string | null;
  readonly cause: 'restored' | 'detected';
}

/** The epochs that devices may know from the database that is about to be replaced. */
export async function epochsOf(db: Kysely<Schema>): Promise<Epoch[]> {
  if (!(await hasTable(db, 'former_epochs'))) return [];
  const { rows } = await sql<Epoch>`
    select tenant_id, epoch, ended_at, cause from former_epochs
    union all select id, epoch, null, 'restored' from tenants
  `.execute(db);
  return rows;
}

/**
 * A device from an epoch that the backup does not know would otherwise be taken for news of yet another restore.
 * One that an earlier restore has ended keeps that time, even if it is the backup's own.
 */
export async function endEpochs(trx: Trx, epochs: readonly Epoch[], now: Date): Promise<void> {
  const present = await trx.selectFrom('tenants').select('id').execute();
  const ended = epochs
    .filter(({ tenantId }) => present.some(({ id }) => id === tenantId))
    .map((epoch) => ({ ...epoch, endedAt: epoch.endedAt ?? now.toISOString() }));
  for (const epoch of ended) {
    await trx
      .insertInto('formerEpochs')
      .values(epoch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
