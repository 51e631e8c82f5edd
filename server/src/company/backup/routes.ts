import { may } from '@kladde/shared/base/rights';
import { DAY_MS } from '@kladde/shared/base/time-units';
import { BACKUP_RIGHT, BackupState, type TargetState } from '@kladde/shared/company/backup/state';
import type { Caller } from '../api/caller';
import { defineRoute } from '../api/route';
import type { Services } from '../services';
import { later, type Run } from './daily/runs';
import { activeTargets } from './daily/schedule';
import type { LackingFile } from './format';
import { isStoreInsideData } from './store/store-folder';

const OVERDUE_AFTER_MS = 2 * DAY_MS;

/** The newest first, and only those since the business was set up. */
function runsFor({ database }: Services, tenantId: string): Promise<Run[]> {
  return database.system
    .selectFrom('backupRuns')
    .selectAll()
    .where('triedAt', '>=', (eb) => eb.selectFrom('tenants').select('createdAt').where('id', '=', tenantId))
    .orderBy('triedAt', 'desc')
    .execute();
}

/** A backup that lacks only another business's files is complete for this one. */
function stateOf(services: Services, tenantId: string, runs: readonly Run[]): Omit<TargetState, 'target'> {
  const completeAt = (run: Run): string | null =>
    run.lack?.tenants[tenantId] ? run.finishedAt : run.writtenAt;
  const lastCompleteAt = runs.map(completeAt).find(Boolean) ?? null;
  const [last] = runs;
  if (!last) return { state: 'pending', lastCompleteAt, nextTryAt: null };
  if (last.failure || last.lack?.tenants[tenantId]) {
    const state = last.failure === 'other' ? 'failed' : (last.failure ?? 'incomplete');
    return { state, lastCompleteAt, nextTryAt: last.dueAt };
  }
  const isOverdue = (lastCompleteAt ?? '') < later(services, -OVERDUE_AFTER_MS);
  return { state: isOverdue ? 'overdue' : 'complete', lastCompleteAt, nextTryAt: null };
}

/** A file's name can be about any record, so it is for those who may export them all. */
async function withNames(
  { database }: Services,
  caller: Caller,
  files: readonly LackingFile[],
): Promise<BackupState['lackingFiles']> {
  const keys = may(caller, 'privacy.manage') ? files.map(({ key }) => key) : [];
  const uploads =
    keys.length === 0
      ? []
      : await database.forTenant(caller.tenantId, (trx) =>
          trx.selectFrom('uploads').select(['sha256', 'name']).where('sha256', 'in', keys).execute(),
        );
  const names = new Map(uploads.map(({ sha256, name }) => [sha256, name]));
  return files.map(({ key, state }) => ({ sha256: key, state, name: names.get(key) ?? null }));
}

const stateRoute = defineRoute({
  method: 'GET',
  path: '/admin/backups',
  summary: 'Show how the daily backups of the business stand, and which of its files the last one lacks',
  right: BACKUP_RIGHT,
  response: BackupState,
  async handler({ services, caller }) {
    const targets = (await activeTargets(services)).map(({ name }) => name);
    const runs = (await runsFor(services, caller.tenantId)).filter(({ target }) => targets.includes(target));
    const lack = runs.find(({ target, writtenAt }) => writtenAt && target !== 'copy')?.lack;
    const { count = 0, files = [] } = lack?.tenants[caller.tenantId] ?? {};
    return {
      targets: targets.map((target) => {
        const ofTarget = runs.filter((run) => run.target === target);
        return { target, ...stateOf(services, caller.tenantId, ofTarget) };
      }),
      isInsideDataFolder: targets.includes('store') && isStoreInsideData(services.settings),
      lackingCount: count,
      lackingFiles: await withNames(services, caller, files),
    };
  },
});

export const backupRoutes = [stateRoute];
