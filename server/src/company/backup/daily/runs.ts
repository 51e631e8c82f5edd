// One row for each day and target says what has been done, and lets one process at a time do the rest.

import { MINUTE_MS } from '@kladde/shared/base/time-units';
import type { BackupTarget } from '@kladde/shared/company/backup/state';
import { type Selectable, sql, type Updateable } from 'kysely';
import { PRESENCE_LOCK } from '../../../base/database/locks';
import type { Services } from '../../services';
import type { BackupSchema } from './schema';

/** If a process dies in the middle of a backup, it is tried again after this time. */
const CLAIM_MS = 15 * MINUTE_MS;
const RENEWAL_MS = 3 * MINUTE_MS;

export type Run = Selectable<BackupSchema['backupRuns']>;
type RunKey = Pick<Run, 'day' | 'target'>;

export function later({ clock }: Services, ms: number): string {
  return new Date(clock.now().getTime() + ms).toISOString();
}

export function runsOn({ database }: Services, day: string): Promise<Run[]> {
  return database.system.selectFrom('backupRuns').selectAll().where('day', '=', day).execute();
}

export async function updateRun(
  { database }: Services,
  { day, target }: RunKey,
  changes: Updateable<BackupSchema['backupRuns']>,
): Promise<void> {
  await database.system
    .updateTable('backupRuns')
    .set(changes)
    .where('day', '=', day)
    .where('target', '=', target)
    .execute();
}

export function isDue(services: Services, run: Run | undefined): boolean {
  return !run || (run.dueAt !== null && run.dueAt <= later(services, 0));
}

/** Claims nothing while any run is under way, since pruning would take the files of a backup that has no list yet. */
export function claimRun(
  services: Services,
  day: string,
  target: BackupTarget,
  { evenIfDone }: { readonly evenIfDone: boolean },
): Promise<Run | undefined> {
  const [now, claimedUntil] = [later(services, 0), later(services, CLAIM_MS)];
  const claimedBy = services.database.processNumber;
  const isAlive = sql<boolean>`(claimed_by = ${claimedBy} or exists (
    select from pg_locks where locktype = 'advisory' and classid = ${PRESENCE_LOCK} and objid::bigint = claimed_by
  ))`;
  return services.database.system.transaction().execute(async (trx) => {
    await sql`lock table backup_runs in exclusive mode`.execute(trx);
    const underWay = await trx
      .selectFrom('backupRuns')
      .select('day')
      .where('claimedUntil', '>', now)
      .where(isAlive)
      .executeTakeFirst();
    if (underWay) return undefined;
    return trx
      .insertInto('backupRuns')
      .values({ day, target, claimedUntil, claimedBy, dueAt: claimedUntil, attempts: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['day', 'target'])
          .doUpdateSet((eb) => ({
            claimedUntil,
            claimedBy,
            dueAt: sql`case when backup_runs.due_at is not null then excluded.due_at end`,
            attempts: eb('backupRuns.attempts', '+', 1),
          }))
          .where((eb) => (evenIfDone ? eb.lit(true) : eb('backupRuns.dueAt', '<=', now))),
      )
      .returningAll()
      .executeTakeFirst();
  });
}

/** Renews the claim for as long as the work takes, which for a first copy can be days. */
export async function keepingClaim<T>(services: Services, run: RunKey, work: () => Promise<T>): Promise<T> {
  let renewal = Promise.resolve();
  const timer = setInterval(() => {
    renewal = updateRun(services, run, { claimedUntil: later(services, CLAIM_MS) }).catch((error) =>
      services.log.warn({ err: error }, 'The claim on the backup could not be renewed.'),
    );
  }, RENEWAL_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await renewal;
    await updateRun(services, run, { claimedBy: null });
  }
}
