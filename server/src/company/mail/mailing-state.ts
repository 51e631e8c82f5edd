import type { FailedStatus, Mailed, Mailing } from '@kladde/shared/company/mail/mailings';
import type { MailingOperations } from '@kladde/shared/company/mail/operations';
import { deriveId } from '@kladde/sync-protocol/ids';
import { notFound } from '@kladde/sync-protocol/refusal';
import type { Row } from '@kladde/sync-protocol/table';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Caller } from '../api/caller';
import { systemCallerFor } from '../api/system-caller';
import type { RunOptions } from '../operations/runner';
import type { Services } from '../services';

/** One e-mail of one document. */
export interface MailingKey {
  readonly tenantId: string;
  readonly operations: MailingOperations;
  readonly id: string;
  readonly mailingId: string;
  readonly userId: string;
}

export type MailingState = Mailing['status'] | 'sent';

/** The receipt under this id keeps an unknown outcome after the document has ceased to list it. */
function unknownIdOf(mailingId: string): string {
  return deriveId('unknownMailing', mailingId);
}

/** Undefined if the document does not list the e-mail. */
export async function listedStateOf(
  trx: Trx,
  { operations, id, mailingId }: Pick<MailingKey, 'operations' | 'id' | 'mailingId'>,
): Promise<Mailing['status'] | undefined> {
  const document: Partial<Row & Mailed> | undefined = await rowsIn(trx).get(operations.table, id);
  if (!document) throw notFound();
  return document.mailings?.find((mailing) => mailing.id === mailingId)?.status;
}

/** Undefined for an e-mail that has not begun, or that was refused and has been followed by another. */
export async function stateOf(trx: Trx, key: MailingKey): Promise<MailingState | undefined> {
  const { mailingId } = key;
  const receipts = await trx
    .selectFrom('receipts')
    .select('clientOpId')
    .where('clientOpId', 'in', [mailingId, unknownIdOf(mailingId)])
    .execute();
  if (receipts.some(({ clientOpId }) => clientOpId === mailingId)) return 'sent';
  if (receipts.length > 0) return 'unknown';
  return listedStateOf(trx, key);
}

/** An outcome is stored in the sender's name, whatever has become of their rights and their quota. */
export function senderOf({ tenantId, userId, operations: { right, module } }: MailingKey): Caller {
  return { ...systemCallerFor(tenantId, userId), rights: [right], modules: [module] };
}

export async function noteFailure(
  { runner }: Services,
  key: MailingKey,
  status: FailedStatus,
  before?: RunOptions['before'],
): Promise<void> {
  const { operations, id, mailingId } = key;
  const clientOpId = status === 'unknown' ? unknownIdOf(mailingId) : undefined;
  await runner.run(senderOf(key), operations.fail, { id, mailingId, status }, { clientOpId, before });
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
