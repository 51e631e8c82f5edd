import { domain } from '@kladde/shared/base/area';
import { notify } from '@kladde/shared/company/notifications/notify';
import { Layer } from '@kladde/sync-protocol/layer';
import { Collision, type RefusalData } from '@kladde/sync-protocol/refusal';
import { transactionOn } from '@kladde/sync-protocol/transaction';
import { DISCARD } from '@kladde/sync-protocol/wire';
import { KIB } from '../../base/sizes';
import { QuotaReached } from '../quotas/quota-reached';
import type { Ledger } from './ledger';
import {
  receiptFor,
  refusalText,
  rootIn,
  type Submission,
  subjectIn,
  type Verdict,
  verdictOf,
  verdictWithoutReceipt,
} from './submission';

/** Beyond so many open operations of one user, the administrators are not notified of another. The console still lists it. */
const MAX_NOTIFIED = 100;

/** If the author's quota has no room to store the refused operation, it is answered `waiting` and stays on the device. */
async function answerIfOverQuota(
  ledger: Ledger,
  { caller, envelope }: Submission,
  refusal: RefusalData,
): Promise<Verdict | undefined> {
  const bytes = Buffer.byteLength(JSON.stringify(envelope) + refusalText(refusal));
  const earlier = await ledger.stalled(envelope.clientOpId);
  // An operation that is stored already may get another answer, but may not grow.
  if (earlier && bytes <= Buffer.byteLength(earlier.envelope + earlier.refusal) + KIB) return undefined;
  try {
    await (await ledger.account(caller.id))?.chargeRefused(bytes);
    return undefined;
  } catch (error) {
    if (!(error instanceof QuotaReached)) throw error;
    return verdictWithoutReceipt(envelope.clientOpId, 'waiting', error);
  }
}

/** The operation gets no final answer for now. The console shows it, and its device keeps sending it. */
export async function stall(
  ledger: Ledger,
  submission: Submission,
  status: 'waiting' | 'failed',
  refusal: RefusalData,
  now: string,
): Promise<Verdict> {
  const overQuota = await answerIfOverQuota(ledger, submission, refusal);
  if (overQuota) return overQuota;
  const { caller, envelope, deviceId } = submission;
  const { clientOpId, opType, original } = envelope;
  ledger.stall({
    clientOpId,
    userId: caller.id,
    deviceId,
    opType,
    envelope: JSON.stringify(envelope),
    root: await rootIn(ledger.rows, envelope),
    status,
    refusal: refusalText(refusal),
    // With this, the server retries it by itself, with all of its author's rights. A token has only some.
    originalSeq: caller.tokenId ? null : (original?.seq ?? null),
    byAuthor: !caller.tokenId && !caller.byPin,
    clockSuspect: submission.clockSuspect ?? false,
    since: now,
  });
  return { ...verdictWithoutReceipt(clientOpId, status, refusal), subject: subjectIn(envelope) };
}

interface RefuseOptions {
  readonly status?: 'conflict' | 'rejected';
  readonly notifies?: boolean;
}

/** Books the refusal as the operation's final answer. Somebody then has to settle it. */
export async function refuse(
  ledger: Ledger,
  submission: Submission,
  refusal: RefusalData,
  now: string,
  { status = refusal instanceof Collision ? 'conflict' : 'rejected', notifies = true }: RefuseOptions = {},
): Promise<Verdict> {
  const overQuota = await answerIfOverQuota(ledger, submission, refusal);
  if (overQuota) return overQuota;
  const { caller, envelope, deviceId } = submission;
  const { clientOpId, opType } = envelope;
  const layer = new Layer(ledger.rows);
  const context = { actor: caller, authoritative: true, clientOpId, now };
  const open = await (await ledger.account(caller.id))?.useOf('openOperations');
  if (notifies && opType !== DISCARD && (open?.used ?? 0) <= MAX_NOTIFIED)
    await notify(transactionOn(domain.tables, layer), context, 'sync.manage', 'needsAttention', clientOpId);
  const root = await rootIn(ledger.rows, envelope);
  const receipt = receiptFor({ userId: caller.id, deviceId, root }, envelope, now, {
    status,
    refusal: refusalText(refusal),
  });
  return verdictOf(ledger.book(receipt, layer.writes()), false);
}
