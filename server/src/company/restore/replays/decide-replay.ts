import { domain } from '@kladde/shared/base/area';
import { Refusal, type RefusalData } from '@kladde/sync-protocol/refusal';
import type { Row, RowKey } from '@kladde/sync-protocol/table';
import { DISCARD, type Envelope, type Original } from '@kladde/sync-protocol/wire';
import { admit, attempt, decide } from '../../operations/decide';
import type { Ledger } from '../../operations/ledger';
import { refuse, stall } from '../../operations/refusals';
import {
  receiptFor,
  rootIn,
  type Submission,
  subjectIn,
  type Verdict,
  verdictOf,
} from '../../operations/submission';
import { isRemovedAnyway, mergeAfter, versionSeen } from './fit-replay';
import { provenAuthor } from './proof';
import { type Work, wasConfirmed, workSince } from './work-since';

/** After a restore, what an operation builds on may still be on a device that has not called yet. */
function mayYetSucceed({ opType }: Envelope, { status }: Original, refusal: Refusal): boolean {
  return status === 'unsent' || opType === DISCARD ? refusal.code === 'not_found' : true;
}

/** A refusal from before a restore is final. Run again, it might take effect although its author has discarded it. */
function earlierRefusal({ error }: Original): RefusalData {
  const { code = 'conflict', message = '', details } = error ?? {};
  return { code, phrase: { de: message, en: message }, details: code === 'conflict' ? details : undefined };
}

/** The record that a replay edits or decides on, and what has happened to it since the restore. */
interface Subject {
  readonly key: RowKey;
  readonly row: Row | undefined;
  readonly work: readonly Work[];
}

async function subjectOf(
  ledger: Ledger,
  envelope: Envelope,
  original: Original,
): Promise<Subject | undefined> {
  const key = subjectIn(envelope);
  if (!key || domain.operations.get(envelope.opType)?.onStale === 'append') return undefined;
  const root = (await rootIn(ledger.rows, envelope)) ?? key.id;
  return {
    key,
    row: await ledger.rows.get(key.table, key.id),
    work: await workSince(ledger.trx, original, key, root),
  };
}

/** How a confirmed operation is run on a record whose history the devices have brought back in any order. */
async function fitTo(
  ledger: Ledger,
  { key, row, work }: Subject,
  envelope: Envelope,
  { version }: Original,
): Promise<Pick<Submission, 'mergeWith' | 'seenVersion'>> {
  const mergeWith = mergeAfter(work, row !== undefined && row.version < (version ?? 0));
  if (!row || domain.operations.get(envelope.opType)?.onStale !== 'strict') return { mergeWith };
  const base = envelope.baseOp ? await ledger.receipt(envelope.baseOp) : undefined;
  const seenVersion = versionSeen(row, envelope, base?.refusal === null, work);
  // What this transaction has done to the record is not in `work` yet.
  const isUnsure = ledger.rows.written(key) !== undefined || (envelope.baseOp && !base);
  return seenVersion !== null && isUnsure ? { mergeWith } : { mergeWith, seenVersion };
}

/** Gives a replay its final answer, and changes nothing. */
async function bookAsDone(
  ledger: Ledger,
  { caller, deviceId, envelope }: Submission,
  now: string,
): Promise<Verdict> {
  const sender = { userId: caller.id, deviceId, root: await rootIn(ledger.rows, envelope) };
  return verdictOf(ledger.book(receiptFor(sender, envelope, now, { status: 'merged' }), []), false);
}

async function decideReplay(
  ledger: Ledger,
  sent: Submission,
  original: Original,
  now: string,
): Promise<Verdict> {
  const known = await admit(ledger, sent);
  if (known) return known;
  const envelope = { ...sent.envelope, original };
  const submission = {
    ...sent,
    envelope,
    caller: provenAuthor(ledger.history, sent, original) ?? sent.caller,
  };
  const { status } = original;
  if (status === 'conflict' || status === 'rejected')
    return refuse(ledger, submission, earlierRefusal(original), now, { status, notifies: false });

  const subject = await subjectOf(ledger, envelope, original);
  const fit = subject && wasConfirmed(original) && (await fitTo(ledger, subject, envelope, original));
  const outcome = await attempt(ledger, { ...submission, ...fit }, now);
  if (!(outcome instanceof Refusal)) return outcome;
  const isGone = outcome.code === 'not_found' && subject && !subject.row && !envelope.resolves;
  if (isGone && isRemovedAnyway(envelope, wasConfirmed(original), subject.work))
    return bookAsDone(ledger, submission, now);
  if (mayYetSucceed(envelope, original, outcome)) return stall(ledger, submission, 'waiting', outcome, now);
  return refuse(ledger, submission, outcome, now);
}

/** Like `decide`, for an operation from a device, which may be sending it again because the server was restored. */
export async function decideOrReplay(ledger: Ledger, sent: Submission, now: string): Promise<Verdict> {
  const stalled = await ledger.stalled(sent.envelope.clientOpId);
  const original = sent.envelope.original ?? (stalled && JSON.parse(stalled.envelope).original);
  return original ? decideReplay(ledger, sent, original, now) : decide(ledger, sent, now);
}
