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

/** Ends the sign-ins, tokens and links of a user who may not sign in, so that reactivating the user revives none. */
export async function endAccessIfNoLogin(trx: Trx, id: string): Promise<void> {
  const user = await trx.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (canHaveLogin(user)) return;
  await trx.deleteFrom('signIns').where('userId', '=', id).execute();
  await trx.deleteFrom('apiTokens').where('userId', '=', id).execute();
  await trx.deleteFrom('passwordLinks').where('userId', '=', id).execute();
}
