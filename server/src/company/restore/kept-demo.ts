import { isAdministrator } from '@kladde/shared/company/people/authority';
import type { Trx } from '../../base/database/schema';
import { usersWithLogin } from '../people/logins';

export async function isKeptDemo(trx: Trx): Promise<boolean> {
  return (await trx.selectFrom('tenants').select('demo').executeTakeFirstOrThrow()).demo === 'kept';
}

/** A backup from before `keep-demo` has the logins that the command has ended, the public ones among them. */
export async function dropDemoLogins(trx: Trx): Promise<void> {
  if (!(await isKeptDemo(trx))) await trx.deleteFrom('logins').execute();
}

/** If no administrator's login has come back it stays a demo, so that `keep-demo` can make one. */
export async function keepDemoAgain(trx: Trx): Promise<void> {
  if ((await usersWithLogin(trx)).some(isAdministrator))
    await trx.updateTable('tenants').set({ demo: 'kept' }).execute();
}
