import { tables } from '@kladde/shared/base/area';
import type { FailedStatus, Mailing } from '@kladde/shared/company/mail/mailings';
import { type MailedTable, mailingOperationsOf } from '@kladde/shared/company/mail/operations';
import { deriveId } from '@kladde/sync-protocol/ids';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import { clerkFor } from '../api/system-caller';
import type { RunOptions } from '../operations/runner';
import type { Services } from '../services';

/** One e-mail of one document. */
export interface MailingKey {
  readonly tenantId: string;
  readonly table: MailedTable;
  readonly id: string;
  readonly mailingId: string;
  readonly userId: string;
}

export type MailingState = Mailing['status'] | 'sent';

/** The receipt under this id keeps an unknown outcome after the document has ceased to list it. */
function unknownIdOf(mailingId: string): string {
  return deriveId('unknownMailing', mailingId);
}

/** Undefined for an e-mail that has not begun, or that was refused and has been followed by another. */
export async function stateOf(trx: Trx, key: MailingKey): Promise<MailingState | undefined> {
  const { table, id, mailingId } = key;
  const receipts = await trx
    .selectFrom('receipts')
    .select('clientOpId')
    .where('clientOpId', 'in', [mailingId, unknownIdOf(mailingId)])
    .execute();
  if (receipts.some(({ clientOpId }) => clientOpId === mailingId)) return 'sent';
  if (receipts.length > 0) return 'unknown';
  const { mailings } = await readerOf(tables, rowsIn(trx))[table].require(id);
  return mailings?.find((mailing) => mailing.id === mailingId)?.status;
}

/** An outcome is stored in the sender's name, whatever has become of their rights and their quota. */
export function clerkOf({ tenantId, userId, table }: MailingKey): Caller {
  const { right, module } = mailingOperationsOf[table];
  return { ...clerkFor(tenantId, userId), rights: [right], modules: [module] };
}

export async function noteFailure(
  { runner }: Services,
  key: MailingKey,
  status: FailedStatus,
  before?: RunOptions['before'],
): Promise<void> {
  const { table, id, mailingId } = key;
  const clientOpId = status === 'unknown' ? unknownIdOf(mailingId) : undefined;
  await runner.run(
    clerkOf(key),
    mailingOperationsOf[table].fail,
    { id, mailingId, status },
    { clientOpId, before },
  );
}

/** Thrown inside a transaction, which it undoes, if somebody else has got there first. */
export class Overtaken extends Error {}

/** False if the work was overtaken. */
export async function unlessOvertaken(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (error instanceof Overtaken) return false;
    throw error;
  }
}
