import * as v from 'valibot';
import { defineTable, inboxRoot } from '../../base/define-table';
import { Id, Instant, recordFields } from '../../base/values';

const notificationKinds = [
  'orderAssigned',
  'orderMoved',
  'reportSigned',
  'milestoneReached',
  'importReady',
  'importFailed',
  'lateWork',
  'needsAttention',
  'provisionalCustomer',
  'backupFailed',
  'unconfirmedOrder',
] as const;
export type NotificationKind = (typeof notificationKinds)[number];

/** It names its record and quotes nothing of it, so it gives nothing away once the record is out of scope. */
export const Notification = v.object({
  ...recordFields,
  userId: Id,
  kind: v.picklist(notificationKinds),
  /** The order, customer, import or operation that it is about. */
  recordId: Id,
  actorId: Id,
  createdAt: Instant,
  readAt: v.nullable(Instant),
});
export type Notification = v.InferOutput<typeof Notification>;

export const notificationTables = {
  notifications: defineTable({
    label: { de: 'Benachrichtigung', en: 'Notification' },
    record: Notification,
    indexes: ['userId', 'recordId'],
    sharing: { root: (notification) => inboxRoot(notification.userId), wholeWith: [] },
    audited: false,
    fieldLabels: {
      actorId: { de: 'Ausgelöst von', en: 'Caused by' },
      readAt: { de: 'Gelesen am', en: 'Read' },
    },
  }),
};
