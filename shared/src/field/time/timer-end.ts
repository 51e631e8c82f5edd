import { Collision } from '@kladde/sync-protocol/refusal';
import type { Context, Reader, Tx } from '../../base/define-operation';
import { may } from '../../base/rights';
import { DAY_MS, MINUTE_MS } from '../../base/time-units';
import { movedId } from '../move-rules';
import type { Session, TimeEntry } from '../records';
import { correctsTimeOf } from '../timesheets/access';
import { isLocked } from '../timesheets/locks';
import { requireBounds } from './bounds';
import {
  deriveEntries,
  entryIdOf,
  eventsOf,
  latestOf,
  noteCorrection,
  reconcileTime,
  wasRemoved,
} from './time-entries';

export type EndedEntry = TimeEntry & { readonly endedAt: string };

/** The entry with which a session ended, wherever it has been rebooked to. Undefined if it runs or was removed. */
export async function finalEntryOf(tx: Reader, session: Session): Promise<EndedEntry | undefined> {
  if (session.endedAt === null) return undefined;
  const lastTap = (await eventsOf(tx, session)).findLast(({ kind }) => kind !== 'stop');
  for (let id = lastTap && entryIdOf(lastTap); id; id = movedId(id)) {
    const entry = await tx.timeEntries.get(id);
    if (entry?.endedAt) return { ...entry, endedAt: entry.endedAt };
    if (!(await wasRemoved(tx, id))) break;
  }
  return undefined;
}

interface NewEnd {
  readonly endedAt: string;
  readonly seenEnd: string | null | undefined;
  readonly reason: string | undefined;
}

/** With no right to correct time, people only shorten what they stopped within a day. The office checks the rest. */
async function needsCheck(tx: Reader, context: Context, entry: EndedEntry, end: string): Promise<boolean> {
  if (correctsTimeOf(context.actor, entry.userId, await tx.memberships.all())) return false;
  const isOld = Date.parse(context.occurredAt) - Date.parse(entry.endedAt) > DAY_MS;
  return isOld || end > entry.endedAt || entry.correctionReason !== null;
}

/** Gives a stopped timer another end, if the caller has seen the one that it has. */
export async function replaceEnd(
  tx: Tx,
  context: Context,
  session: Session,
  entry: EndedEntry,
  { endedAt, seenEnd, reason }: NewEnd,
): Promise<void> {
  const span = { startedAt: entry.startedAt, endedAt };
  requireBounds(span, context);
  // People see and type minutes.
  const isPresentEnd = (end: string): boolean =>
    Math.abs(Date.parse(end) - Date.parse(entry.endedAt)) < MINUTE_MS;
  if (isPresentEnd(endedAt)) return;
  if (!seenEnd || !isPresentEnd(seenEnd))
    throw new Collision([{ field: 'endedAt', base: seenEnd ?? null, mine: endedAt, theirs: entry.endedAt }]);

  const events = await eventsOf(tx, session);
  const lastTap = events.findLastIndex(({ kind }) => kind !== 'stop');
  const at = latestOf(endedAt, events[lastTap]?.at ?? endedAt);
  for (const { id } of events.slice(lastTap + 1))
    await tx.timerEvents.update(id, { at, ordinal: events.length });
  await deriveEntries(tx, context, session);

  const locks = may(context.actor, 'time.lock') ? [] : await tx.weekLocks.all();
  await tx.timeEntries.update(entry.id, {
    endedAt,
    correctionReason: reason,
    clockSuspect: entry.clockSuspect || (await needsCheck(tx, context, entry, endedAt)),
    afterLock: entry.afterLock || [entry, span].some((time) => isLocked(time, locks)),
  });
  if (reason) await noteCorrection(tx, context, entry, { reason, removed: false });
  await reconcileTime(tx, entry);
}
