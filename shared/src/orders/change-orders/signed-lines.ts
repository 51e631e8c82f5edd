import { isSame } from '@kladde/sync-protocol/canonical';
import { deriveId } from '@kladde/sync-protocol/ids';
import { say } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import type { Context, Tx } from '../../base/define-operation';
import { formatQuantity } from '../../base/language/format';
import { MAX_TEXT_LENGTH } from '../../base/values';
import { COMPANY_ID } from '../../company/settings/records';
import type { Fact } from '../facts/records';
import { positionsOf } from '../positions/agreed';
import { type ChangeOrder, MAX_POSITIONS, type Position, positionFields } from '../records';
import { reportLateWork } from '../status/late-work';

const signedOtherwise = {
  de: 'Der Nachtrag „{title}“ wurde geändert, während der Kunde ihn unterschrieb. Unterschrieben wurde:',
  en: 'The change order “{title}” was changed while the customer was signing it. What they signed for is:',
};

const { description, quantity, unit } = positionFields;
export const SignedLines = v.pipe(
  v.array(v.object({ description, quantity, unit })),
  v.maxLength(MAX_POSITIONS),
);
export type SignedLines = v.InferOutput<typeof SignedLines>;

/** What a customer reads of a change order. */
export function linesOf(positions: readonly Position[], changeOrderId: string): SignedLines {
  const own = positionsOf(positions, changeOrderId);
  return own.map(({ description, quantity, unit }) => ({ description, quantity, unit }));
}

/** A signature covers what the customer saw. If the positions now differ, that goes on record and the office is told. */
export async function noteIfChanged(
  tx: Tx,
  context: Context,
  { id, title, workOrderId }: ChangeOrder,
  fact: Fact,
  signed: SignedLines,
): Promise<void> {
  if (isSame(signed, linesOf(await tx.positions.list('workOrderId', workOrderId), id))) return;
  const { locale } = await tx.companies.require(COMPANY_ID);
  const lines = signed.map(
    (line) => `${formatQuantity(line.quantity, locale, line.unit)} ${line.description}`,
  );
  // The receipt has the whole list. The cut must not fall inside a surrogate pair.
  const text = [say(signedOtherwise, locale, { title }), ...lines].join('\n').slice(0, MAX_TEXT_LENGTH);
  await tx.notes.create({
    ...fact,
    id: deriveId('signedLines', context.clientOpId),
    text: text.replace(/\p{Surrogate}$/u, ''),
    late: true,
    internal: true,
    removed: false,
  });
  await reportLateWork(tx, context, workOrderId);
}
