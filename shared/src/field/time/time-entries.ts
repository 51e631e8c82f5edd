import { deriveId } from '@kladde/sync-protocol/ids';
import type { Context, Reader, Tx } from '../../base/define-operation';
import type { Session, TimeEntry, TimerEvent } from '../records';
import { isLocked } from '../timesheets/locks';
import { boundsProblem } from './bounds';
import { overlapping, type Span } from './durations';

type Whose = Pick<Session, 'workOrderId' | 'userId'>;

export function latestOf(first: string, ...others: readonly string[]): string {
  return others.reduce((a, b) => (a > b ? a : b), first);
}

export async function wasRemoved(tx: Reader, timeEntryId: string): Promise<boolean> {
  return (await tx.timeCorrections.list('timeEntryId', timeEntryId)).some(({ removed }) => removed);
}

/** Keeps the reason in a record of its own, so that the audit log has it even if it is the same as last time. */
export async function noteCorrection(
  tx: Tx,
  { clientOpId }: Context,
  { id: timeEntryId, workOrderId, userId }: TimeEntry,
  correction: { readonly reason: string; readonly removed: boolean },
): Promise<void> {
  const id = deriveId('timeCorrection', clientOpId);
  await tx.timeCorrections.create({ id, timeEntryId, workOrderId, userId, ...correction });
}

export function entryIdOf(event: TimerEvent): string {
  return deriveId('timeEntry', event.id);
}

/** In the order in which they happened. */
export async function eventsOf(tx: Reader, session: Session): Promise<TimerEvent[]> {
  const events = await tx.timerEvents.list('sessionId', session.id);
  return events.sort((a, b) => a.at.localeCompare(b.at) || a.ordinal - b.ordinal);
}

/** The entry that an event begins, and that lasts until the next. */
async function deriveEntry(
  tx: Tx,
  context: Context,
  session: Session,
  event: TimerEvent,
  next: TimerEvent | undefined,
): Promise<TimeEntry | undefined> {
  if (event.kind === 'stop') return undefined;
  const id = entryIdOf(event);
  const entry = await tx.timeEntries.get(id);
  // A corrected end is kept. An entry that was corrected while it ran still gets its end from the events.
  if (entry ? entry.correctionReason !== null && entry.endedAt !== null : await wasRemoved(tx, id)) {
    return entry;
  }
  const startedAt = entry?.startedAt ?? event.at;
  const endedAt = next ? latestOf(next.at, startedAt) : null;
  const hasNewEnd = entry?.endedAt !== endedAt;
  const isOutOfBounds = hasNewEnd && boundsProblem({ startedAt, endedAt }, context) !== undefined;
  const ending = {
    endedAt,
    clockSuspect: (entry ?? event).clockSuspect || (next?.clockSuspect ?? false) || isOutOfBounds,
    late: event.late || (next?.late ?? false),
    afterLock: entry?.afterLock || (hasNewEnd && isLocked({ startedAt, endedAt }, await tx.weekLocks.all())),
  };
  if (entry) return tx.timeEntries.update(id, ending);
  const { workOrderId, activity, userId, recordedBy } = session;
  return tx.timeEntries.create({
    ...ending,
    id,
    workOrderId,
    activity,
    userId,
    recordedBy,
    sessionId: session.id,
    kind: event.kind,
    startedAt,
    overlaps: false,
    correctionReason: null,
  });
}

/** Rewrites a session and its time entries from its events. */
export async function deriveEntries(tx: Tx, context: Context, session: Session): Promise<void> {
  const events = await eventsOf(tx, session);
  let last: TimeEntry | undefined;
  for (const [index, event] of events.entries())
    last = await deriveEntry(tx, context, session, event, events[index + 1]);

  // Of two stops in a row, from two devices, the first ended the work.
  const end = events[events.findLastIndex(({ kind }) => kind !== 'stop') + 1];
  await tx.sessions.update(session.id, {
    events: events.length,
    kind: last?.kind ?? null,
    endedAt: end?.at ?? null,
  });
}

function beginningOf(spans: readonly Span[]): string | undefined {
  return spans.flatMap(({ startedAt, endedAt }) => [startedAt, endedAt ?? startedAt]).sort()[0];
}

/**
 * Keeps the latest of a person's open sessions on an order active, and flags their entries that overlap.
 * All their time with no order counts as one order. What ended before the operation's changes begin stays unread.
 */
export async function reconcileTime(tx: Tx, { workOrderId, userId }: Whose): Promise<void> {
  const [field, value] = workOrderId
    ? (['workOrderId', workOrderId] as const)
    : (['userId', userId] as const);
  const belongs = (row: Whose): boolean => row.userId === userId && row.workOrderId === workOrderId;
  const endingFrom = (from: string): { field: 'endedAt'; from: string } => ({ field: 'endedAt', from });
  const changedFrom = beginningOf([...tx.sessions.touched(), ...tx.timeEntries.touched()]);
  if (changedFrom === undefined) return;

  const sessions = (await tx.sessions.listEndingFrom(field, value, endingFrom(changedFrom)))
    .filter(belongs)
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const latestOpen = sessions.findLast(({ endedAt }) => endedAt === null);
  for (const session of sessions) {
    const active = session === latestOpen;
    if (active !== session.active) await tx.sessions.derive(session.id, { active });
  }

  const entriesFrom = async (from: string): Promise<TimeEntry[]> =>
    (await tx.timeEntries.listEndingFrom(field, value, endingFrom(from))).filter(belongs);
  const entries = await entriesFrom(changedFrom);
  // One of them may have begun earlier, and overlap an entry that was over by then.
  const neighbours = await entriesFrom(beginningOf(entries) ?? changedFrom);
  const shared = new Set([...overlapping(neighbours)].map(({ id }) => id));
  for (const entry of entries) {
    const overlaps = shared.has(entry.id);
    if (overlaps !== entry.overlaps) await tx.timeEntries.derive(entry.id, { overlaps });
  }
}
