import { Refusal, type RefusalData } from '@kladde/sync-protocol/refusal';
import { DISCARD, type Envelope, type Original } from '@kladde/sync-protocol/wire';
import { admit, attempt, decide } from '../../operations/decide';
import type { Ledger } from '../../operations/ledger';
import { refuse, stall } from '../../operations/refusals';
import { type Submission, subjectIn, type Verdict } from '../../operations/submission';
import { mergeEarly } from './merge-early';

/** After a restore, what an operation builds on may still be on a device that has not called yet. */
function mayYetSucceed({ opType }: Envelope, { status }: Original, refusal: Refusal): boolean {
  return status === 'unsent' || opType === DISCARD ? refusal.code === 'not_found' : true;
}

/** A refusal from before a restore is final. Run again, it might take effect although its author has discarded it. */
function earlierRefusal({ error }: Original): RefusalData {
  const { code = 'conflict', message = '', details } = error ?? {};
  return { code, phrase: { de: message, en: message }, details: code === 'conflict' ? details : undefined };
}

/** Whether the subject has not yet reached the version that the operation gave it the first time. */
async function isEarly(ledger: Ledger, envelope: Envelope, { version }: Original): Promise<boolean> {
  const subject = version ? subjectIn(envelope) : undefined;
  const row = subject && (await ledger.rows.get(subject.table, subject.id));
  return row !== undefined && row.version < (version ?? 0);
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
  const submission = { ...sent, envelope };
  const { status } = original;
  if (status === 'conflict' || status === 'rejected')
    return refuse(ledger, submission, earlierRefusal(original), now, { status, notifies: false });

  const mergeWith = (await isEarly(ledger, envelope, original)) ? mergeEarly : undefined;
  const outcome = await attempt(ledger, { ...submission, mergeWith }, now);
  if (!(outcome instanceof Refusal)) return outcome;
  if (mayYetSucceed(envelope, original, outcome)) return stall(ledger, submission, 'waiting', outcome, now);
  return refuse(ledger, submission, outcome, now);
}

/** Like `decide`, for an operation from a device, which may be sending it again because the server was restored. */
export async function decideOrReplay(ledger: Ledger, sent: Submission, now: string): Promise<Verdict> {
  const stalled = await ledger.stalled(sent.envelope.clientOpId);
  const original = sent.envelope.original ?? (stalled && JSON.parse(stalled.envelope).original);
  return original ? decideReplay(ledger, sent, original, now) : decide(ledger, sent, now);
}
