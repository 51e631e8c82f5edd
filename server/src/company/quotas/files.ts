import type { Trx } from '../../base/database/schema';
import type { Account } from './account';

/** Refuses a file for which its sender has no room. One that a record waits for passes a full `unattached` quota. */
export async function requireRoomForFile(
  trx: Trx,
  account: Account,
  { clientId, isAwaited }: { readonly clientId: string; readonly isAwaited?: boolean },
): Promise<void> {
  await account.requireRoom('dailyFiles');
  if (isAwaited) return;
  const attachments = trx.selectFrom('attachments').select('id').where('clientId', '=', clientId);
  if (!(await attachments.limit(1).executeTakeFirst())) await account.requireRoom('unattached');
}
