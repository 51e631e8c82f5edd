import { domain } from '@kladde/shared/base/area';
import { notify } from '@kladde/shared/company/notifications/notify';
import { type Call, execute } from '@kladde/sync-protocol/execute';
import { Layer } from '@kladde/sync-protocol/layer';
import { fill } from '@kladde/sync-protocol/phrase';
import { Collision, invalid, Refusal, type RefusalData } from '@kladde/sync-protocol/refusal';
import { keyOf } from '@kladde/sync-protocol/table';
import { transactionOn } from '@kladde/sync-protocol/transaction';
import { DISCARD, type Envelope, type Original } from '@kladde/sync-protocol/wire';
import { KIB } from '../../base/sizes';
import type { Caller } from '../api/caller';
import { QuotaReached } from '../quotas/quota-reached';
import { journalledOf, journalOperation } from '../restore/journal';
import type { Ledger } from './ledger';
import { requireUnusedRoots } from './new-roots';
import { isDoneWith, requireSettleable, settle } from './settlement';
import { TooLarge } from './size-limits';
import {
  fingerprintOf,
  receiptFor,
  refusalText,
  rootIn,
  type Submission,
  subjectIn,
  type Verdict,
  verdictOf,
  verdictWithoutReceipt,
  versionsLeftBy,
} from './submission';

const phrases = {
  idReused: {
    de: 'Diese Kennung wurde schon für eine andere Änderung verwendet.',
    en: 'This id has already been used for another change.',
  },
  unknownType: {
    de: 'Änderungen der Art „{type}“ gibt es nicht.',
    en: 'There is no change of the type “{type}”.',
  },
  nothingToDiscard: { de: 'Bitte angeben, was verworfen wird.', en: 'Please name what is discarded.' },
  dependency: { de: 'Wartet auf eine frühere Änderung.', en: 'Waiting for an earlier change.' },
};

/** Beyond so many open operations of one user, another one rings no bell. The console still lists it. */
const MAX_NOTIFIED = 100;

/** The answer for an operation that would have to be kept, if its author has no room left. It stays on the device. */
async function turnAway(
  ledger: Ledger,
  { caller, envelope }: Submission,
  refusal: RefusalData,
): Promise<Verdict | undefined> {
  const bytes = Buffer.byteLength(JSON.stringify(envelope) + refusalText(refusal));
  const earlier = await ledger.stalled(envelope.clientOpId);
  // One that is kept already may get another answer, but may not grow.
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
  const turnedAway = await turnAway(ledger, submission, refusal);
  if (turnedAway) return turnedAway;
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
    since: now,
  });
  return { ...verdictWithoutReceipt(clientOpId, status, refusal), subject: subjectIn(envelope) };
}

async function refuse(
  ledger: Ledger,
  submission: Submission,
  status: 'conflict' | 'rejected',
  refusal: RefusalData,
  now: string,
): Promise<Verdict> {
  const turnedAway = await turnAway(ledger, submission, refusal);
  if (turnedAway) return turnedAway;
  const { caller, envelope, deviceId } = submission;
  const { clientOpId, opType, original } = envelope;
  const layer = new Layer(ledger.rows);
  const isNews = opType !== DISCARD && (original?.status ?? 'unsent') === 'unsent';
  const context = { actor: caller, authoritative: true, clientOpId, now };
  const open = await (await ledger.account(caller.id))?.useOf('openOperations');
  if (isNews && (open?.used ?? 0) <= MAX_NOTIFIED)
    await notify(transactionOn(domain.tables, layer), context, 'sync.manage', 'needsAttention', clientOpId);
  const root = await rootIn(ledger.rows, envelope);
  const receipt = receiptFor({ userId: caller.id, deviceId, root }, envelope, now, {
    status,
    refusal: refusalText(refusal),
  });
  return verdictOf(ledger.book(receipt, layer.writes()), false);
}

async function baseVersionOf(
  ledger: Ledger,
  { envelope, onCurrentVersion }: Submission,
): Promise<Call<Caller>['baseVersion']> {
  if (onCurrentVersion) return 'current';
  const subject = subjectIn(envelope);
  const base = envelope.baseOp ? await ledger.receipt(envelope.baseOp) : undefined;
  if (!subject || !base || base.refusal !== null) return envelope.baseVersion;
  return base.versions[keyOf(subject)] ?? envelope.baseVersion ?? 1;
}

async function executeAndBook(ledger: Ledger, submission: Submission, now: string): Promise<Verdict> {
  const { caller, envelope, deviceId, clockSuspect = false } = submission;
  const { clientOpId, opType, occurredAt, payload, resolves, original } = envelope;
  if (submission.unreadable) throw submission.unreadable;
  const operation = domain.operations.get(opType);
  if (!operation || (operation.reach === 'internal' && deviceId)) {
    throw invalid('opType', fill(phrases.unknownType, { type: opType }));
  }
  if (resolves) await requireSettleable(ledger, submission, resolves);
  else if (opType === DISCARD) throw invalid('resolves', phrases.nothingToDiscard);

  const { status, late, version, jobs, ...outcome } = await execute(domain, operation, ledger.rows, {
    actor: caller,
    clientOpId,
    deviceId,
    occurredAt,
    now,
    clockSuspect,
    authoritative: true,
    canRun: ledger.canRun,
    payload,
    baseVersion: await baseVersionOf(ledger, submission),
    originalVersion: original?.version ?? undefined,
  });
  await requireUnusedRoots(ledger, outcome.writes);

  const layer = new Layer(ledger.rows);
  for (const write of outcome.writes) layer.write(write);
  if (resolves) await settle(ledger, transactionOn(domain.tables, layer), submission, now);
  const writes = resolves ? layer.writes() : outcome.writes;
  const sender = { userId: caller.id, deviceId, root: await rootIn(layer, envelope) };
  const receipt = receiptFor(sender, envelope, now, {
    status,
    late,
    version,
    versions: versionsLeftBy(writes),
  });
  // Reading can be refused as too large, so it ends before the booking.
  const forJournal = await journalledOf(layer, operation, caller, { receipt, writes: outcome.writes, jobs });
  const booked = ledger.book(receipt, writes);
  ledger.jobs.push(...jobs);
  if (forJournal) journalOperation(ledger, forJournal);
  return verdictOf(booked, false);
}

/** After a restore, what an operation builds on may still be on a device that has not called yet. */
function mayYetSucceed({ original, opType }: Envelope, refusal: Refusal): boolean {
  if (!original) return false;
  if (original.status === 'unsent' || opType === DISCARD) return refusal.code === 'not_found';
  return true;
}

/** A refusal from before a restore is final. Run again, it might take effect although its author has discarded it. */
function earlierRefusal({ error }: Original): RefusalData {
  const { code = 'conflict', message = '', details } = error ?? {};
  return { code, phrase: { de: message, en: message }, details: code === 'conflict' ? details : undefined };
}

/** What the server does on its own account, and what it keeps already, is not held back by a quota. */
function isFromOutside({ caller, deviceId, settledBy }: Submission, isStalled: boolean): boolean {
  if (settledBy) return false;
  return Boolean(caller.signInId ?? caller.tokenId) || (deviceId !== null && !isStalled);
}

/**
 * Gives one operation its answer. It throws a fault of ours, a refusal of a direct call, `QuotaReached` for the
 * daily quota, and `TooLarge` if the others in the ledger may be the cause.
 */
export async function decide(ledger: Ledger, sent: Submission, now: string): Promise<Verdict> {
  const { clientOpId } = sent.envelope;
  const [receipt, stalled] = [await ledger.receipt(clientOpId), await ledger.stalled(clientOpId)];
  const earlier: Envelope | undefined = stalled && JSON.parse(stalled.envelope);
  const known = receipt?.fingerprint ?? (stalled && earlier && fingerprintOf(stalled.userId, earlier));
  if (known && known !== fingerprintOf(sent.caller.id, sent.envelope)) {
    return verdictWithoutReceipt(
      clientOpId,
      'rejected',
      new Refusal('conflict', phrases.idReused, { reason: 'id_reused' }),
    );
  }
  if (receipt) return verdictOf(receipt, true);
  if (isFromOutside(sent, stalled !== undefined))
    await (await ledger.account(sent.caller.id))?.requireRoom('dailyData');
  const isDirectCall = sent.deviceId === null;
  if (isDirectCall) return executeAndBook(ledger, sent, now);

  const original = sent.envelope.original ?? earlier?.original;
  const submission = original ? { ...sent, envelope: { ...sent.envelope, original } } : sent;
  const { envelope } = submission;
  if (original?.status === 'conflict' || original?.status === 'rejected') {
    return refuse(ledger, submission, original.status, earlierRefusal(original), now);
  }
  for (const id of envelope.dependsOn ?? []) {
    if (await isDoneWith(ledger, id)) continue;
    const reason = new Refusal('blocked', phrases.dependency, { reason: 'dependency', clientOpId: id });
    return stall(ledger, submission, 'waiting', reason, now);
  }

  try {
    return await executeAndBook(ledger, submission, now);
  } catch (error) {
    if (!(error instanceof Refusal) || (error instanceof TooLarge && ledger.isShared)) throw error;
    if (mayYetSucceed(envelope, error)) return stall(ledger, submission, 'waiting', error, now);
    return refuse(ledger, submission, error instanceof Collision ? 'conflict' : 'rejected', error, now);
  }
}
