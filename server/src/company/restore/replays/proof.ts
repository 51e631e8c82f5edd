import { type Right, rights } from '@kladde/shared/base/rights';
import { canonical } from '@kladde/sync-protocol/canonical';
import { type Envelope, type Original, type Result, tookEffect } from '@kladde/sync-protocol/wire';
import type { Caller } from '../../api/caller';
import { fingerprintOf, type Submission } from '../../operations/submission';
import { type History, isSignatureOf, signatureOf } from '../../sync/history';

type Answer = Pick<Original, 'epoch' | 'seq' | 'version'> & { readonly status: string };

/** The rights are signed by name. A release that numbers them otherwise finds the proof void, and gives no wrong right. */
function statementOf({ caller, envelope }: Submission, answer: Answer, held: readonly Right[]): string {
  const { clientOpId, resolves } = envelope;
  const operation = [clientOpId, fingerprintOf(caller.id, envelope), resolves];
  return canonical(['proof', operation, answer.epoch, answer.seq, answer.status, answer.version, held]);
}

function toBits(held: readonly Right[]): string {
  return held.reduce((bits, right) => bits | (1n << BigInt(rights.indexOf(right))), 0n).toString(16);
}

function fromBits(hex: string): Right[] {
  const bits = BigInt(`0x${hex}`);
  return rights.filter((_, index) => (bits >> BigInt(index)) & 1n);
}

/**
 * The author as they were when the server accepted the operation, if its proof is genuine. A device can claim
 * anything in `original`, so without one it has the rights of today. So has a token, which may have only some.
 */
export function provenAuthor(
  history: History,
  submission: Submission,
  original: Envelope['original'],
): Caller | undefined {
  const [, bits, signature] = /^([0-9a-f]{1,64})\.([\w-]+)$/.exec(original?.proof ?? '') ?? [];
  if (!original || !bits || !signature || submission.caller.tokenId) return undefined;
  const held = fromBits(bits);
  if (!isSignatureOf(history, statementOf(submission, original, held), signature)) return undefined;
  return { ...submission.caller, rights: held, wasAccepted: true };
}

/** Adds to a result that took effect the server's word for it, which the device hands back after a restore. */
export function withProof(history: History, submission: Submission | undefined, result: Result): Result {
  const { status, seq, version } = result;
  if (!submission || submission.caller.tokenId || !tookEffect(status) || seq === null) return result;
  const author = provenAuthor(history, submission, submission.envelope.original) ?? submission.caller;
  const held = rights.filter((right) => author.rights.includes(right));
  const statement = statementOf(submission, { epoch: history.epoch, seq, status, version }, held);
  return { ...result, proof: `${toBits(held)}.${signatureOf(history, statement)}` };
}
