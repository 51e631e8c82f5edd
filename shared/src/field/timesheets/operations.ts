import type { Phrase } from '@kladde/sync-protocol/phrase';
import { forbidden, idTaken, invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import type { Editing } from '@kladde/sync-protocol/settling';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { type Actor, may } from '../../base/rights';
import { Id, Instant, Text } from '../../base/values';
import { seesOrder } from '../../orders/access';
import { movedId, requireMovable } from '../move-rules';
import { type TimeEntry, TimeKind } from '../records';
import { acceptBooking, Booking } from '../time/booking';
import { requireBounds } from '../time/bounds';
import { deriveEntries, latestOf, noteCorrection, reconcileTime, wasRemoved } from '../time/time-entries';
import { addTimerEvent } from '../time/timer';
import { correctionAccess, seesTimeOf } from './access';
import { isLocked, lockWeek, unlockWeek } from './locks';

const phrases = {
  empty: { de: 'Die Zeit muss nach ihrem Beginn enden.', en: 'The time must end after its start.' },
  locked: {
    de: 'Das Büro hat diese Woche gesperrt. Bitte wenden Sie sich für die Korrektur dorthin.',
    en: 'The office has locked this week. Please ask them for the correction.',
  },
  running: {
    de: 'Diese Zeit läuft noch. Bitte geben Sie ihr Ende an.',
    en: 'This time is still running. Please give its end.',
  },
} satisfies Record<string, Phrase>;

async function requireAccess(tx: Reader, actor: Actor, entry: TimeEntry): Promise<void> {
  const memberships = await tx.memberships.all();
  const access = correctionAccess(actor, entry, memberships, await tx.weekLocks.all());
  if (access === 'allowed') return;
  if (access === 'locked') {
    throw new Refusal('forbidden', phrases.locked, { right: 'time.correct', reason: 'week_locked' });
  }
  const order = entry.workOrderId ? await tx.workOrders.get(entry.workOrderId) : undefined;
  const isSeen =
    seesTimeOf(actor, entry.userId, memberships) || (order && (await seesOrder(tx, actor, order)));
  throw isSeen ? forbidden('time.correct') : notFound();
}

async function requireCorrectable(tx: Reader, actor: Actor, id: string): Promise<TimeEntry> {
  if (!may(actor, 'time.correct') && !may(actor, 'time.correctOwn')) throw forbidden('time.correct');
  const entry = await tx.timeEntries.require(id);
  await requireAccess(tx, actor, entry);
  return entry;
}

/** A timer follows its running entry: it stops if that gets an end, and otherwise takes its kind. */
async function moveTimer(
  tx: Tx,
  context: Context,
  entry: TimeEntry,
  endedAt: string | undefined,
): Promise<void> {
  if (entry.endedAt !== null || entry.sessionId === null) return;
  const session = await tx.sessions.require(entry.sessionId);
  if (endedAt) await addTimerEvent(tx, context, session, { kind: 'stop', late: false, entered: endedAt });
  else await deriveEntries(tx, context, session);
}

const correcting = { right: 'fieldwork.record', onStale: 'strict', subject: 'timeEntries' } as const;

export const addTimeEntry = defineOperation({
  type: 'timeEntry.add',
  label: { de: 'Zeit nachgetragen', en: 'Time added' },
  right: 'fieldwork.record',
  onStale: 'append',
  subject: 'timeEntries',
  payload: v.object({ id: Id, ...Booking.entries, kind: TimeKind, startedAt: Instant, endedAt: Instant }),
  settling: { isMovable: true },
  async apply(tx, { id, kind, startedAt, endedAt, ...booking }, context) {
    const span = { startedAt, endedAt };
    if (endedAt === startedAt) throw invalid('endedAt', phrases.empty);
    const whose = await acceptBooking(tx, context, booking, endedAt);
    if (await wasRemoved(tx, id)) throw idTaken();
    await tx.timeEntries.create({
      ...whose,
      ...span,
      id,
      kind,
      sessionId: null,
      overlaps: false,
      clockSuspect: false,
      correctionReason: null,
      afterLock: isLocked(span, await tx.weekLocks.all()),
    });
    await reconcileTime(tx, whose);
  },
});

const Correction = v.object({
  id: Id,
  startedAt: v.optional(Instant),
  endedAt: v.optional(Instant),
  kind: v.optional(TimeKind),
  reason: Text,
});

/** A correction names only the values that it changes, and holds for the version that its author saw. */
const asCorrection: Editing<{ readonly id: string; readonly reason: string }> = {
  changes: ({ id, reason, ...values }) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([field, to]) => (to === undefined ? [] : [[field, { to }]])),
    ),
  remake: ({ id, reason }, changes) => ({
    id,
    reason,
    ...Object.fromEntries(Object.entries(changes).map(([field, { to }]) => [field, to])),
  }),
  alsoShown: ['reason'],
};

export const correctTimeEntry = defineOperation({
  type: 'timeEntry.correct',
  label: { de: 'Zeit korrigiert', en: 'Time corrected' },
  ...correcting,
  payload: Correction,
  settling: { editing: asCorrection },
  async apply(tx, { id, reason, ...changes }, context) {
    const { actor } = context;
    const before = await requireCorrectable(tx, actor, id);
    const locks = await tx.weekLocks.all();
    // Somebody has now looked at the entry, which settles its flags.
    const after = await tx.timeEntries.update(id, {
      ...changes,
      correctionReason: reason,
      clockSuspect: false,
    });
    await requireAccess(tx, actor, after);
    // A running entry has no end yet, but lasts at least until its former start.
    if (changes.startedAt && after.endedAt === null)
      requireBounds({ ...after, endedAt: latestOf(after.startedAt, before.startedAt) }, context);
    const afterLock = !may(actor, 'time.lock') && [before, after].some((span) => isLocked(span, locks));
    await tx.timeEntries.update(id, { afterLock });
    await noteCorrection(tx, context, before, { reason, removed: false });
    await moveTimer(tx, context, before, changes.endedAt);
    await reconcileTime(tx, before);
  },
});

export const removeTimeEntry = defineOperation({
  type: 'timeEntry.remove',
  label: { de: 'Zeit entfernt', en: 'Time removed' },
  ...correcting,
  payload: v.object({ id: Id, reason: Text }),
  async apply(tx, { id, reason }, context) {
    const entry = await requireCorrectable(tx, context.actor, id);
    await tx.timeEntries.remove(id);
    await noteCorrection(tx, context, entry, { reason, removed: true });
    await moveTimer(tx, context, entry, entry.startedAt);
    await reconcileTime(tx, entry);
  },
});

/** A correction of what time is booked on. The entry is removed, with its trace, and a new one takes its place. */
export const moveTimeEntry = defineOperation({
  type: 'timeEntry.move',
  label: { de: 'Zeit umgebucht', en: 'Time rebooked' },
  ...correcting,
  payload: v.object({ ...Correction.entries, ...v.omit(Booking, ['userId']).entries }),
  settling: {
    editing: {
      ...asCorrection,
      remake: (move, changes, entry: Partial<TimeEntry>) => ({
        ...Object(asCorrection.remake(move, changes, entry)),
        // The order and the activity are one choice: either stays as it is saved only with the other.
        ...(!changes.workOrderId || !changes.activity
          ? { workOrderId: entry.workOrderId, activity: entry.activity }
          : {}),
      }),
    },
  },
  async apply(tx, { id, reason, workOrderId, activity, ...changes }, context) {
    const { actor } = context;
    const before = await requireCorrectable(tx, actor, id);
    const whose = await acceptBooking(tx, context, { workOrderId, activity, userId: before.userId });
    const { startedAt = before.startedAt, endedAt = before.endedAt, kind = before.kind } = changes;
    if (endedAt === null) throw invalid('endedAt', phrases.running);
    const span = { startedAt, endedAt };
    await requireMovable(tx, before);
    const locks = await tx.weekLocks.all();

    await tx.timeEntries.remove(id);
    await noteCorrection(tx, context, before, { reason, removed: true });
    await moveTimer(tx, context, before, before.startedAt);
    const after = await tx.timeEntries.create({
      ...whose,
      ...span,
      id: movedId(id),
      kind,
      recordedBy: before.recordedBy,
      sessionId: null,
      overlaps: false,
      clockSuspect: false,
      correctionReason: reason,
      afterLock: !may(actor, 'time.lock') && [before, span].some((time) => isLocked(time, locks)),
    });
    await requireAccess(tx, actor, after);
    await reconcileTime(tx, before);
    await reconcileTime(tx, after);
  },
});

export const timesheetOperations = [
  addTimeEntry,
  correctTimeEntry,
  moveTimeEntry,
  removeTimeEntry,
  lockWeek,
  unlockWeek,
];
