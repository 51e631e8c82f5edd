import type { Tx } from '@kladde/shared/base/define-operation';
import { may } from '@kladde/shared/base/rights';
import { invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import { DISCARD, SETTLEMENTS, tookEffect } from '@kladde/sync-protocol/wire';
import { lackOfUpdate } from './later-release';
import type { Ledger } from './ledger';
import { receiptFor, type Submission } from './submission';

const alreadySettled = {
  de: 'Darüber wurde inzwischen schon entschieden.',
  en: 'This has already been settled.',
};

const settlesItself = {
  de: 'Eine Änderung kann nicht über sich selbst entscheiden.',
  en: 'A change cannot settle itself.',
};

/** Whether an operation that others depend on has taken effect, or has been settled by a person. */
export async function isDoneWith(ledger: Ledger, clientOpId: string): Promise<boolean> {
  const receipt = await ledger.receipt(clientOpId);
  if (!receipt) return false;
  return tookEffect(receipt.status) || (await ledger.rows.get(SETTLEMENTS, clientOpId)) !== undefined;
}

/** Refuses unless the operation named in `resolves` is open, and is the caller's to settle. */
export async function requireSettleable(
  ledger: Ledger,
  { caller, envelope }: Submission,
  clientOpId: string,
): Promise<void> {
  if (clientOpId === envelope.clientOpId) throw invalid('resolves', settlesItself);
  const open = (await ledger.receipt(clientOpId)) ?? (await ledger.stalled(clientOpId));
  if (!open || (open.userId !== caller.id && !may(caller, 'sync.manage'))) throw notFound();
  if (await isDoneWith(ledger, clientOpId))
    throw new Refusal('conflict', alreadySettled, { reason: 'already_settled' });
  // Made again by this release, it would lose the part that this release does not know.
  const outdated =
    'envelope' in open && envelope.opType !== DISCARD && lackOfUpdate(JSON.parse(open.envelope));
  if (outdated) throw outdated;
}

/** Settles the operation named in `resolves`, and with it the earlier ones that it had tried to settle. */
export async function settle(ledger: Ledger, tx: Tx, submission: Submission, now: string): Promise<void> {
  const { caller, envelope, settledBy = caller.id } = submission;
  let id = envelope.resolves;
  // A stalled operation gets its final answer now, so that it cannot take effect later after all.
  const stalled = id ? await ledger.stalled(id) : undefined;
  if (stalled) {
    const answer = { status: 'rejected', refusal: stalled.refusal } as const;
    ledger.book(receiptFor(stalled, JSON.parse(stalled.envelope), now, answer), []);
  }
  while (id && !(await tx.settlements.get(id))) {
    const receipt = await ledger.receipt(id);
    if (!receipt || tookEffect(receipt.status)) return;
    if (receipt.userId !== caller.id && !may(caller, 'sync.manage')) return;
    await tx.settlements.create({
      id,
      userId: receipt.userId,
      resolvedBy: envelope.clientOpId,
      settledBy,
      settledAt: now,
    });
    id = receipt.resolves;
  }
}
