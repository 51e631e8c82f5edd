import type { User } from '@kladde/shared/company/people/records';
import { canHaveLogin } from '@kladde/shared/company/people/users';
import type { Trx } from '../../base/database/schema';

export function usersWithLogin(trx: Trx): Promise<Pick<User, 'id' | 'active' | 'roleId'>[]> {
  return trx
    .selectFrom('users')
    .innerJoin('logins', 'logins.userId', 'users.id')
    .select(['users.id', 'active', 'roleId'])
    .execute();
}

/** Or they would come back to life with the user. */
export async function endAccessUnlessEntitled(trx: Trx, id: string): Promise<void> {
  const user = await trx.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (canHaveLogin(user)) return;
  await trx.deleteFrom('signIns').where('userId', '=', id).execute();
  await trx.deleteFrom('apiTokens').where('userId', '=', id).execute();
  await trx.deleteFrom('passwordLinks').where('userId', '=', id).execute();
}
