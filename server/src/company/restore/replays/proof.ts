import { canonical } from '@kladde/sync-protocol/canonical';
import type { Envelope, Original, Result } from '@kladde/sync-protocol/wire';
import type { Caller } from '../../api/caller';
import { unpackRights } from '../../operations/packed-rights';
import { fingerprintOf, type Submission, type Verdict } from '../../operations/submission';
import { type History, isSignatureOf, signatureOf } from '../../sync/history';

type Answer = Pick<Original, 'epoch' | 'version'> & Pick<Result, 'seq'> & { readonly status: string };

function statementOf({ caller, envelope }: Submission, answer: Answer, packedRights: string): string {
  const operation = [envelope.clientOpId, fingerprintOf(caller.id, envelope), envelope.resolves];
  const { epoch, seq, status, version } = answer;
  return canonical(['proof', operation, epoch, seq, status, version, packedRights]);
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
  const [packedRights, signature] = original?.proof?.split('.') ?? [];
  if (!original || !packedRights || !signature || submission.caller.tokenId) return undefined;
  if (!isSignatureOf(history, statementOf(submission, original, packedRights), signature)) return undefined;
  const rights = unpackRights(packedRights);
  return (
    rights && { ...submission.caller, rights, wasAccepted: true, ...(original.late && { wasLate: true }) }
  );
}

/** The server's word that an operation took effect, which the device hands back after a restore. */
export function proofOf(
  history: History,
  submission: Submission | undefined,
  verdict: Verdict | undefined,
): Pick<Result, 'proof'> {
  if (!submission || submission.caller.tokenId || !verdict?.packedRights) return {};
  const statement = statementOf(submission, { ...verdict, epoch: history.epoch }, verdict.packedRights);
  return { proof: `${verdict.packedRights}.${signatureOf(history, statement)}` };
}
