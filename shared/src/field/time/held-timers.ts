import { deriveId } from '@kladde/sync-protocol/ids';
import type { Reaction } from '../../base/define-operation';
import type { Session } from '../records';

/** A timer can be used by whoever works, and by whoever started it for them. */
export function holdsTimer(userId: string, timer: Pick<Session, 'userId' | 'recordedBy'>): boolean {
  return timer.userId === userId || timer.recordedBy === userId;
}

export function heldTimerId(sessionId: string, holderId: string): string {
  return deriveId('heldTimer', sessionId, holderId);
}

/** Only the server writes these rows. A device that has the session reads that instead. */
export const updateHeldTimers: Reaction = {
  watch: {
    sessions: ({ before, after }) => (before?.endedAt === after?.endedAt ? [] : [after?.id]),
    timeEntries: ({ after }) => (after?.endedAt === null ? [after.sessionId] : []),
  },
  async run(tx, sessionId, context) {
    if (!context.authoritative) return;
    const { workOrderId, activity, userId, recordedBy, startedAt } = await tx.sessions.require(sessionId);
    const running = (await tx.timeEntries.list('sessionId', sessionId)).find(({ endedAt }) => !endedAt);
    for (const holderId of new Set([userId, recordedBy])) {
      const id = heldTimerId(sessionId, holderId);
      const isStored = (await tx.heldTimers.get(id)) !== undefined;
      if (!running) {
        if (isStored) await tx.heldTimers.remove(id);
        continue;
      }
      const state = { kind: running.kind, since: running.startedAt };
      const whose = { workOrderId, activity, userId, recordedBy, holderId };
      if (isStored) await tx.heldTimers.update(id, state);
      else await tx.heldTimers.create({ id, sessionId, startedAt, ...whose, ...state });
    }
  },
};
