import * as v from 'valibot';
import { notificationKinds } from '../../base/area';
import { defineTable, inboxRoot } from '../../base/define-table';
import { Id, Instant, oneOfDeclared, recordFields } from '../../base/values';

/** It names its record and quotes nothing of it, so it gives nothing away once the record is out of scope. */
export const Notification = v.object({
  ...recordFields,
  userId: Id,
  kind: oneOfDeclared(notificationKinds),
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
    references: { userId: 'users', actorId: 'users', recordId: null },
  }),
};
