import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import type { Context, Tx } from '../../base/define-operation';
import { Text } from '../../base/values';
import { COMPANY_ID } from '../../company/settings/records';

export const MAX_REASON_LENGTH = 500;

export const Reason = v.pipe(Text, v.maxLength(MAX_REASON_LENGTH));

/** Keeps what has happened to an order in an internal note, in the business's language. */
export async function addInternalNote(
  tx: Tx,
  { actor, clientOpId, occurredAt }: Context,
  workOrderId: string,
  what: Phrase,
): Promise<void> {
  const { locale } = await tx.companies.require(COMPANY_ID);
  await tx.notes.create({
    id: deriveId('takenBack', clientOpId),
    workOrderId,
    authorId: actor.id,
    recordedAt: occurredAt,
    text: what[locale],
    late: false,
    internal: true,
    removed: false,
  });
}
