import { withoutLeadingArticles } from '@kladde/migrations/repeatable/leading-articles';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { migrateSettings } from '@kladde/shared/policies/operations';
import { LIBRARY_ID } from '@kladde/shared/policies/records';
import { isSame } from '@kladde/sync-protocol/canonical';
import { loadCaller } from '../company/api/caller';
import type { Services } from '../company/services';

/**
 * Runs the repeatable migration at every start. It goes through an operation, in an administrator's name,
 * so that devices and the audit log learn of it. Gives the number of businesses whose values it changed.
 */
export async function migrateAnswers({ database: { system }, runner, log }: Services): Promise<number> {
  const libraries = await system
    .selectFrom('policyLibraries')
    .select(['tenantId', 'version', 'answers'])
    .execute();
  let changed = 0;
  for (const { tenantId, version, answers: stored } of libraries) {
    const answers = withoutLeadingArticles(stored);
    if (isSame(answers, stored)) continue;
    try {
      const administrator = await system
        .selectFrom('users')
        .select('id')
        .where((row) => row.and({ tenantId, roleId: presetRoleId('administrator'), active: true }))
        .executeTakeFirstOrThrow();
      const caller = await loadCaller(system, tenantId, administrator.id);
      if (!caller) throw new Error('The business has no administrator.');
      await runner.run(caller, migrateSettings, { id: LIBRARY_ID, answers }, { baseVersion: version });
      changed += 1;
    } catch (error) {
      log.error(
        { err: error, tenantId },
        'The policy values could not be migrated. The next start tries again.',
      );
    }
  }
  return changed;
}
