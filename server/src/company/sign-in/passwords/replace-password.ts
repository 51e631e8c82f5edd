import type { AccessAction } from '@kladde/shared/company/audit/access-actions';
import { changeAccess, onUser } from '../../audit/access-log';
import {
  type Credentials,
  hashPassword,
  refusingTakenAddress,
  storePassword,
  type UserKey,
} from '../../people/passwords';
import type { Services } from '../../services';
import { removeSecondFactor } from '../second-factor/second-factor';

/**
 * Sets a password, and audits it. Where the old one was not given it may have been stolen, so the user's
 * tokens go too. The operator's reset is the last way in, and so also removes the second factor.
 */
export async function replacePassword(
  services: Services,
  { password, ...login }: UserKey & Credentials,
  action: Extract<AccessAction, `password.${string}`>,
): Promise<void> {
  const { tenantId, userId } = login;
  const passwordHash = await hashPassword(password);
  await refusingTakenAddress(() =>
    changeAccess(services, { tenantId, id: userId }, async (trx, note) => {
      await storePassword(trx, login, passwordHash);
      note(onUser(action, userId));
      if (action !== 'password.change')
        await trx.deleteFrom('apiTokens').where('userId', '=', userId).execute();
      if (action === 'password.setByOperator' && (await removeSecondFactor(trx, userId))) {
        note(onUser('secondFactor.reset', userId));
      }
    }),
  );
}
