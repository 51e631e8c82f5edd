import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { Id, Instant, Text } from '../../base/values';
import { involvement } from '../../orders/access';
import { recordOn } from '../../orders/facts/record-on';
import { requireForward } from '../../orders/planning/schedule';
import { type Session, type TimeEntry, TimeKind, type TimerEvent } from '../records';
import { correctsTimeOf } from '../timesheets/access';
import { acceptBooking, Booking, requirePast } from './booking';
import { deriveEntries, latestOf, noteCorrection, reconcileTime } from './time-entries';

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
  await deriveEntries(tx, session);
  await reconcileTime(tx, session);
}

/** A timer can be used by whoever works, and by whoever started it for them. */
export function holdsTimer(userId: string, timer: Pick<Session, 'userId' | 'recordedBy'>): boolean {
  return timer.userId === userId || timer.recordedBy === userId;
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

const onSession = { right: 'fieldwork.record', onStale: 'append', subject: 'sessions' } as const;

export const startSession = defineOperation({
  type: 'session.start',
  label: { de: 'Zeiterfassung gestartet', en: 'Timer started' },
  ...onSession,
  payload: v.object({ id: Id, ...Booking.entries, kind: TimeKind }),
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
    const session = await requireOwnTimer(tx, context, id);
    await addTimerEvent(tx, context, session, { kind, late: await arrivesLate(tx, context, session) });
  },
});

export const stopSession = defineOperation({
  type: 'session.stop',
  label: { de: 'Zeiterfassung beendet', en: 'Timer stopped' },
  ...onSession,
  payload: v.object({ id: Id, endedAt: v.optional(Instant), reason: v.optional(Text) }),
  async apply(tx, { id, endedAt, reason }, context) {
    const session = await tx.sessions.require(id);
    const isHeld = holdsTimer(context.actor.id, session);
    if (!isHeld) {
      if (!correctsTimeOf(context.actor, session.userId, await tx.memberships.all())) throw notFound();
      if (!reason) throw invalid('reason', phrases.reason);
    }
    const running = endedAt || reason ? await requireRunning(tx, session) : undefined;
    if (running && endedAt) {
      requireForward(running.startedAt, endedAt, 'endedAt');
      requirePast(endedAt, context);
    }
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
