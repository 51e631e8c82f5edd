import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { Id, Instant, Text } from '../../base/values';
import { involvement } from '../../orders/access';
import { recordOn } from '../../orders/facts/record-on';
import { type Session, type TimeEntry, TimeKind, type TimerEvent } from '../records';
import { correctsTimeOf } from '../timesheets/access';
import { acceptBooking, Booking } from './booking';
import { boundsProblem, requireBounds } from './bounds';
import { heldTimerId, holdsTimer } from './held-timers';
import type { HeldTimer } from './records';
import { deriveEntries, latestOf, noteCorrection, reconcileTime } from './time-entries';
import { type EndedEntry, finalEntryOf, replaceEnd } from './timer-end';

const phrases = {
  ended: {
    de: 'Diese Uhr wurde schon angehalten. Die Zeit lässt sich nur noch korrigieren.',
    en: 'This timer has already been stopped. Its time can only be corrected now.',
  },
  reason: {
    de: 'Bitte einen Grund angeben, wenn Sie die Uhr einer anderen Person anhalten.',
    en: "Please give a reason for stopping another person's timer.",
  },
} satisfies Record<string, Phrase>;

interface Tap extends Pick<TimerEvent, 'kind' | 'late'> {
  /** A time that a person has entered, in place of the clock's. */
  readonly entered?: string | undefined;
}

/**
 * A device can go on with a timer that was ended elsewhere. A tap before that end cuts the last entry short, even
 * a corrected one. After that end it leaves a gap that may have been work, so the entry is marked.
 */
async function fitTapAfterEnd(tx: Tx, session: Session, at: string): Promise<void> {
  const entry = await finalEntryOf(tx, session);
  if (!entry) return;
  const isWithin = entry.sessionId !== null && entry.startedAt <= at && at <= entry.endedAt;
  if (isWithin) await tx.timeEntries.update(entry.id, { endedAt: at });
  else await tx.timeEntries.derive(entry.id, { clockSuspect: true });
}

export async function addTimerEvent(
  tx: Tx,
  context: Context,
  session: Session,
  { kind, late, entered }: Tap,
): Promise<void> {
  const { id: sessionId, workOrderId, userId } = session;
  const earlier = await tx.timerEvents.list('sessionId', sessionId);
  // A device's taps keep their order even if its clock is set back, so no duration turns negative.
  const before = earlier.filter(({ deviceId }) => entered || deviceId === context.deviceId);
  const at = latestOf(entered ?? context.occurredAt, session.startedAt, ...before.map((event) => event.at));
  if (kind !== 'stop') await fitTapAfterEnd(tx, session, at);
  await tx.timerEvents.create({
    id: deriveId('timerEvent', context.clientOpId, sessionId),
    sessionId,
    workOrderId,
    userId,
    ordinal: earlier.length,
    kind,
    at,
    deviceId: context.deviceId,
    clockSuspect: !entered && (context.clockSuspect || at !== context.occurredAt),
    late,
  });
  await deriveEntries(tx, context, session);
  await reconcileTime(tx, session);
}

/** On a device that has a timer but not its session, a tap changes the held timer alone. The server does the rest. */
async function heldWithoutSession(tx: Tx, context: Context, id: string): Promise<HeldTimer | undefined> {
  if (context.authoritative || (await tx.sessions.get(id))) return undefined;
  return tx.heldTimers.get(heldTimerId(id, context.actor.id));
}

async function requireOwnTimer(tx: Tx, { actor }: Context, id: string): Promise<Session> {
  const session = await tx.sessions.require(id);
  if (!holdsTimer(actor.id, session)) throw notFound();
  return session;
}

async function arrivesLate(tx: Tx, context: Context, { workOrderId, recordedBy }: Session): Promise<boolean> {
  if (!workOrderId) return false;
  if (recordedBy !== context.actor.id) {
    // A colleague who joined a crew need not be on its order, and may still switch and stop their own timer.
    const order = await tx.workOrders.require(workOrderId);
    if ((await involvement(tx, order, context.actor.id)) === 'never') return false;
  }
  return (await recordOn(tx, context, workOrderId)).late;
}

async function requireRunning(tx: Tx, { id }: Session): Promise<TimeEntry> {
  const running = (await tx.timeEntries.list('sessionId', id)).find(({ endedAt }) => endedAt === null);
  if (!running) throw new Refusal('blocked', phrases.ended, { reason: 'already_stopped' });
  return running;
}

/** Of two taps on Finish the first counts. A tap is no less true than what somebody else entered, though. */
async function disputesEnd(tx: Tx, context: Context, session: Session, last: EndedEntry): Promise<boolean> {
  if (boundsProblem({ ...last, endedAt: context.occurredAt }, context)) return false;
  const entries = [last, ...(await tx.timeEntries.list('sessionId', session.id))];
  return entries.some(({ correctionReason }) => correctionReason !== null);
}

const onSession = { right: 'fieldwork.record', onStale: 'append', subject: 'sessions' } as const;

export const startSession = defineOperation({
  type: 'session.start',
  label: { de: 'Zeiterfassung gestartet', en: 'Timer started' },
  ...onSession,
  payload: v.object({ id: Id, ...Booking.entries, kind: TimeKind }),
  settling: { isMovable: true },
  async apply(tx, { id, kind, ...booking }, context) {
    const { late, ...whose } = await acceptBooking(tx, context, booking);
    const session = await tx.sessions.create({
      ...whose,
      id,
      startedAt: context.occurredAt,
      endedAt: null,
      kind,
      active: false,
      events: 0,
    });
    await addTimerEvent(tx, context, session, { kind, late });
  },
});

export const switchSession = defineOperation({
  type: 'session.switch',
  label: { de: 'Zeiterfassung umgeschaltet', en: 'Timer switched' },
  ...onSession,
  payload: v.object({ id: Id, kind: TimeKind }),
  async apply(tx, { id, kind }, context) {
    const held = await heldWithoutSession(tx, context, id);
    if (held) return void (await tx.heldTimers.update(held.id, { kind, since: context.occurredAt }));
    const session = await requireOwnTimer(tx, context, id);
    await addTimerEvent(tx, context, session, { kind, late: await arrivesLate(tx, context, session) });
  },
});

/**
 * Without `endedAt` the timer stops at the tap. If it was ended otherwise meanwhile, that is a `Collision` on
 * `endedAt`. To keep its `mine`, send that as `endedAt`, and its `theirs` as `seenEnd`.
 */
export const stopSession = defineOperation({
  type: 'session.stop',
  label: { de: 'Zeiterfassung beendet', en: 'Timer stopped' },
  ...onSession,
  payload: v.object({
    id: Id,
    endedAt: v.optional(Instant),
    seenEnd: v.nullish(v.pipe(Instant, v.description('The end of a stopped timer that `endedAt` replaces.'))),
    reason: v.optional(Text),
  }),
  fieldLabels: { seenEnd: { de: 'Bisheriges Ende', en: 'Previous end' } },
  settling: {
    record: {
      table: 'timeEntries',
      async find(tx, { id }) {
        const session = await tx.sessions.get(id);
        const entries = await tx.timeEntries.list('sessionId', id);
        return (session && (await finalEntryOf(tx, session))) ?? entries.find(({ endedAt }) => !endedAt);
      },
      // The timers of a crew collide together, and differ only in their person.
      async name(tx, { id }) {
        const timer =
          (await tx.sessions.get(id)) ??
          (await tx.heldTimers.all()).find(({ sessionId }) => sessionId === id);
        return timer && (await tx.users.get(timer.userId))?.name;
      },
    },
    editing: {
      changes: ({ endedAt, seenEnd }, { occurredAt }) => ({
        endedAt: { from: seenEnd ?? null, to: endedAt ?? occurredAt },
      }),
      remake: (stop, { endedAt }) => ({ ...stop, endedAt: endedAt?.to, seenEnd: endedAt?.from }),
      alsoShown: ['reason'],
    },
  },
  async apply(tx, { id, endedAt, seenEnd, reason }, context) {
    const held = await heldWithoutSession(tx, context, id);
    if (held) {
      if (endedAt) requireBounds({ startedAt: held.since, endedAt }, context);
      return tx.heldTimers.remove(held.id);
    }
    // A stopped timer has left the device along with its order, so only the server can replace its end.
    if (seenEnd && !context.authoritative && !(await tx.sessions.get(id))) return;

    const session = await tx.sessions.require(id);
    const isHeld = holdsTimer(context.actor.id, session);
    if (!isHeld) {
      if (!correctsTimeOf(context.actor, session.userId, await tx.memberships.all())) throw notFound();
      if (!reason) throw invalid('reason', phrases.reason);
    }
    // A call over REST that names no end is told at once that the timer has stopped.
    const last = context.deviceId || seenEnd !== undefined ? await finalEntryOf(tx, session) : undefined;
    if (last && (endedAt || (await disputesEnd(tx, context, session, last))))
      return replaceEnd(tx, context, session, last, {
        endedAt: endedAt ?? context.occurredAt,
        seenEnd,
        reason,
      });

    const running = endedAt || reason ? await requireRunning(tx, session) : undefined;
    if (running && endedAt) requireBounds({ ...running, endedAt }, context);
    const late = isHeld && (await arrivesLate(tx, context, session));
    await addTimerEvent(tx, context, session, { kind: 'stop', late, entered: endedAt });
    if (running && reason) {
      await tx.timeEntries.update(running.id, { correctionReason: reason });
      await noteCorrection(tx, context, running, { reason, removed: false });
    }
  },
});

export const reportClockJump = defineOperation({
  type: 'session.clockJump',
  label: { de: 'Sprung der Geräteuhr bemerkt', en: "Jump of the device's clock noticed" },
  ...onSession,
  payload: v.object({ id: Id }),
  async apply(tx, { id }, context) {
    if (await heldWithoutSession(tx, context, id)) return;
    await requireOwnTimer(tx, context, id);
    const entries = await tx.timeEntries.list('sessionId', id);
    // Another device may have stopped the timer meanwhile.
    const affected =
      entries.find(({ endedAt }) => endedAt === null) ??
      entries.toSorted((a, b) => b.startedAt.localeCompare(a.startedAt))[0];
    if (affected) await tx.timeEntries.derive(affected.id, { clockSuspect: true });
  },
});

export const timerOperations = [startSession, switchSession, stopSession, reportClockJump];
