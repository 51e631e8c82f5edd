import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { issuedNumberId, requireUnlockedRange, takeNumber } from '../company/numbers';
import type { Context, Tx } from '../define-operation';
import { Text } from '../values';
import { documentIdOf } from './documents';

const MAX_NUMBER_LENGTH = 60;

const phrases = {
  given: {
    de: 'Die Rechnungsnummer {number} ist schon vergeben.',
    en: 'The invoice number {number} has already been given.',
  },
  oneLine: {
    de: 'Eine Rechnungsnummer steht in einer Zeile und hat keine unsichtbaren Zeichen.',
    en: 'An invoice number is one line, with no invisible characters.',
  },
};

export const InvoiceNumber = v.pipe(
  Text,
  v.maxLength(MAX_NUMBER_LENGTH),
  v.check((number) => !/[\p{C}\p{Zl}\p{Zp}]/u.test(number), because(phrases.oneLine)),
  v.normalize(),
);

/** The number of the document that this operation issues: the typed one, or else the next in the range. */
export async function giveNumber(tx: Tx, context: Context, typed?: string | null): Promise<string> {
  const recordId = documentIdOf(context);
  if (!typed) {
    const next = await takeNumber(tx, context, 'invoice', recordId);
    if (next === null) throw new Error('Only the server gives invoice numbers.');
    return next;
  }
  await requireUnlockedRange(tx, 'invoice');
  const id = issuedNumberId('invoice', typed);
  if (await tx.issuedNumbers.get(id)) {
    throw new Refusal('conflict', fill(phrases.given, { number: typed }), { reason: 'number_taken' });
  }
  await tx.issuedNumbers.create({ id, kind: 'invoice', number: typed, recordId });
  return typed;
}
