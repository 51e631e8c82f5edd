import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, Instant, recordFields } from '../../base/values';
import { inboxRoot } from '../../company/people/roots';
import { Session, TimeKind } from '../records';
import { timeLabels } from './labels';

/**
 * A running session, for one of the people who hold it. A session travels with its order and this row with its
 * holder, so a timer stays on their devices when the order leaves. It tells nothing of the order but the id.
 */
export const HeldTimer = v.object({
  ...recordFields,
  ...v.pick(Session, ['workOrderId', 'activity', 'userId', 'recordedBy', 'startedAt']).entries,
  sessionId: Id,
  holderId: Id,
  kind: TimeKind,
  /** When the running entry began. */
  since: Instant,
});
export type HeldTimer = v.InferOutput<typeof HeldTimer>;

export const timerTables = {
  heldTimers: defineTable({
    label: { de: 'Laufende Uhr', en: 'Running timer' },
    record: HeldTimer,
    indexes: [],
    sharing: { root: (timer) => inboxRoot(timer.holderId), wholeWith: [] },
    audited: false,
    fieldLabels: {
      ...timeLabels,
      holderId: { de: 'Angezeigt für', en: 'Shown to' },
      since: { de: 'Zuletzt getippt', en: 'Last tap' },
    },
    references: {
      workOrderId: 'workOrders',
      sessionId: 'sessions',
      userId: 'users',
      recordedBy: 'users',
      holderId: 'users',
    },
  }),
};
