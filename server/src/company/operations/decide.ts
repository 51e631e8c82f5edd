import { domain } from '@kladde/shared/base/area';
import { type Call, execute, type Outcome } from '@kladde/sync-protocol/execute';
import { Layer } from '@kladde/sync-protocol/layer';
import { fill } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import { keyOf } from '@kladde/sync-protocol/table';
import { transactionOn } from '@kladde/sync-protocol/transaction';
import { DISCARD } from '@kladde/sync-protocol/wire';
import type { Caller } from '../api/caller';
import { PasswordNeeded, passwordNeeded, requireFieldWork } from '../sign-in/pin/field-access';
import { prepareFollowUps } from './follow-ups';
import { requireSightOfOverwritten } from './hidden-fields';
import { lackOfUpdate } from './later-release';
import type { Ledger } from './ledger';
import { requireUnusedRoots } from './new-roots';
import { packRights } from './packed-rights';
import { refuse, stall } from './refusals';
import { isDoneWith, requireSettleable, settle } from './settlement';
import { TooLarge } from './size-limits';
import {
  fingerprintOf,
  receiptFor,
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

async function baseVersionOf(
  ledger: Ledger,
  { envelope, onCurrentVersion, seenVersion }: Submission,
): Promise<Call<Caller>['baseVersion']> {
  if (onCurrentVersion) return 'current';
  if (seenVersion !== undefined) return seenVersion;
  const subject = subjectIn(envelope);
  const base = envelope.baseOp ? await ledger.receipt(envelope.baseOp) : undefined;
  if (!subject || !base || base.refusal !== null) return envelope.baseVersion;
  const version = base.versions[keyOf(subject)];
  if (version === undefined) return envelope.baseVersion ?? 1;
  // The version of a merged edit includes the changes of others, which its author may not have pulled yet.
  const includesUnseen = base.status === 'merged' && (envelope.baseVersion ?? 0) < version - 1;
  return includesUnseen ? envelope.baseVersion : version;
}

async function executeAndBook(ledger: Ledger, submission: Submission, now: string): Promise<Verdict> {
  const { caller, envelope, deviceId, clockSuspect = false } = submission;
  const { clientOpId, opType, occurredAt, payload, resolves } = envelope;
  if (submission.unreadable) throw submission.unreadable;
  const operation = domain.operations.get(opType);
  if (!operation || (operation.reach === 'internal' && deviceId)) {
    throw invalid('opType', fill(phrases.unknownType, { type: opType }));
  }
  if (!resolves && opType === DISCARD) throw invalid('resolves', phrases.nothingToDiscard);

  const run = async (actor: Caller): Promise<Outcome> => {
    if (resolves) await requireSettleable(ledger, { ...submission, caller: actor }, resolves);
    return execute(domain, operation, ledger.rows, {
      actor,
      clientOpId,
      deviceId,
      occurredAt,
      now,
      clockSuspect,
      authoritative: true,
      canRun: ledger.canRun,
      payload,
      baseVersion: await baseVersionOf(ledger, submission),
      mergeWith: submission.mergeWith,
    });
  };
  const { status, late, version, jobs, ...outcome } = await run(caller);
  if (deviceId) await requireFieldWork(caller, run);
  requireSightOfOverwritten(caller, operation, outcome.writes);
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
    packedRights: deviceId && packRights(caller.rights),
  });
  const applied = { operation, actor: caller, rows: layer, receipt, writes: outcome.writes, jobs };
  const followUps = await prepareFollowUps(applied);
  const booked = ledger.book(receipt, writes);
  ledger.jobs.push(...jobs);
  for (const followUp of followUps) followUp(ledger);
  return verdictOf(booked, false);
}

/** A quota applies neither to the server's own operations nor to stalled ones that it has stored already. */
function isFromOutside({ caller, deviceId, settledBy }: Submission, isStalled: boolean): boolean {
  if (settledBy) return false;
  return Boolean(caller.signInId ?? caller.tokenId) || (deviceId !== null && !isStalled);
}

/** The answer for an operation whose id is known already. For a new one, it checks the daily quota. */
export async function admit(ledger: Ledger, submission: Submission): Promise<Verdict | undefined> {
  const { caller, envelope } = submission;
  const { clientOpId } = envelope;
  const [receipt, stalled] = [await ledger.receipt(clientOpId), await ledger.stalled(clientOpId)];
  const known =
    receipt?.fingerprint ?? (stalled && fingerprintOf(stalled.userId, JSON.parse(stalled.envelope)));
  if (known && known !== fingerprintOf(caller.id, envelope)) {
    const refusal = new Refusal('conflict', phrases.idReused, { reason: 'id_reused' });
    return verdictWithoutReceipt(clientOpId, 'rejected', refusal);
  }
  if (receipt) return verdictOf(receipt, true);
  if (isFromOutside(submission, stalled !== undefined))
    await (await ledger.account(caller.id))?.requireRoom('dailyData');
  return undefined;
}

/** Runs a device's operation, unless it has to wait for an update, the password or another. A refusal is given back, and is not booked yet. */
export async function attempt(
  ledger: Ledger,
  submission: Submission,
  now: string,
): Promise<Verdict | Refusal> {
  const outdated = submission.unreadable ? undefined : lackOfUpdate(submission.envelope);
  if (outdated) return stall(ledger, submission, 'waiting', outdated, now);
  for (const id of submission.envelope.dependsOn ?? []) {
    if (await isDoneWith(ledger, id)) continue;
    const reason = new Refusal('blocked', phrases.dependency, { reason: 'dependency', clientOpId: id });
    return stall(ledger, submission, 'waiting', reason, now);
  }
  try {
    return await executeAndBook(ledger, submission, now);
  } catch (error) {
    if (error instanceof PasswordNeeded)
      return verdictWithoutReceipt(submission.envelope.clientOpId, 'waiting', passwordNeeded());
    if (!(error instanceof Refusal) || (error instanceof TooLarge && ledger.isShared)) throw error;
    return error;
  }
}

/**
 * Gives one operation its answer. It throws a fault of ours, a refusal of a direct call, `QuotaReached` for the
 * daily quota, and `TooLarge` if the others in the ledger may be the cause.
 */
export async function decide(ledger: Ledger, submission: Submission, now: string): Promise<Verdict> {
  const known = await admit(ledger, submission);
  if (known) return known;
  const isDirectCall = submission.deviceId === null;
  if (isDirectCall) return executeAndBook(ledger, submission, now);
  const outcome = await attempt(ledger, submission, now);
  return outcome instanceof Refusal ? refuse(ledger, submission, outcome, now) : outcome;
}
