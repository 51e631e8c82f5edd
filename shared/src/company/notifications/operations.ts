import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { DAY_MS } from '../../base/time-units';
import { Id, Instant } from '../../base/values';
import { type Notification, notificationTables } from './records';

const KEPT_MS = 90 * DAY_MS;

/** Marks the actor's own notifications as read, and deletes those that they read long ago. */
async function markRead(
  tx: Tx,
  { actor, now }: Context,
  isMeant: (notification: Notification) => boolean,
): Promise<void> {
  for (const notification of await tx.notifications.list('userId', actor.id)) {
    const { id, readAt } = notification;
    if (readAt === null && isMeant(notification)) await tx.notifications.update(id, { readAt: now });
    if (readAt !== null && Date.parse(now) - Date.parse(readAt) > KEPT_MS) await tx.notifications.remove(id);
  }
}

/** A notification that is already read or deleted causes no refusal. */
export const readNotification = defineOperation({
  type: 'notification.read',
  label: { de: 'Benachrichtigung gelesen', en: 'Notification read' },
  right: 'authenticated',
  onStale: 'append',
  subject: null,
  payload: v.object({ notificationId: Id }),
  fieldLabels: { notificationId: notificationTables.notifications.label },
  apply: (tx, { notificationId }, context) => markRead(tx, context, ({ id }) => id === notificationId),
});

/** With `until`, the time of the newest that the user saw, what arrived while they were offline stays unread. */
export const readAllNotifications = defineOperation({
  type: 'notification.readAll',
  label: { de: 'Alle Benachrichtigungen gelesen', en: 'All notifications read' },
  right: 'authenticated',
  onStale: 'append',
  subject: null,
  payload: v.object({ until: v.optional(Instant) }),
  apply: (tx, { until }, context) => markRead(tx, context, ({ createdAt }) => !until || createdAt <= until),
});

export const notificationOperations = [readNotification, readAllNotifications];
