import { Count } from '@kladde/shared/base/values';
import { readAllNotifications, readNotification } from '@kladde/shared/company/notifications/operations';
import { Notification } from '@kladde/shared/company/notifications/records';
import { sql } from 'kysely';
import * as v from 'valibot';
import { listFields, matching, paginate } from '../api/pagination';
import { ById, columnsOf, findVisible, listRoute, requireFound, withView } from '../api/resource';
import { repeatable } from '../api/resource-writes';
import { defineRoute } from '../api/route';

const listNotifications = listRoute({
  path: '/notifications',
  summary: "List the user's own notifications, newest first",
  right: 'authenticated',
  item: Notification,
  query: v.object({ ...listFields, unread: v.optional(v.picklist(['true', 'false'])) }),
  page({ trx, caller }, query) {
    const found = trx
      .selectFrom('notifications')
      .select(columnsOf(Notification))
      .where('userId', '=', caller.id)
      .where(matching(query.q, ['kind']));
    const filtered = query.unread
      ? found.where('readAt', query.unread === 'true' ? 'is' : 'is not', null)
      : found;
    return paginate(filtered, query, { field: 'createdAt', kind: 'instant', descending: true });
  },
});

const markOne = defineRoute({
  method: 'POST',
  path: '/notifications/:id/read',
  summary: 'Mark a notification as read',
  right: readNotification.right,
  params: ById,
  body: v.object(repeatable),
  response: Notification,
  async handler(call) {
    const { id } = call.params;
    await call.services.runner.run(call.caller, readNotification, { notificationId: id }, call.body);
    return requireFound(call, (view) => findVisible(view, 'notifications', id));
  },
});

const markAll = defineRoute({
  method: 'POST',
  path: '/notifications/read',
  summary: 'Mark all notifications as read, or those up to an instant',
  right: readAllNotifications.right,
  body: v.object({ ...readAllNotifications.payload.entries, ...repeatable }),
  response: v.object({ unread: Count }),
  async handler(call) {
    const { clientOpId, ...payload } = call.body;
    await call.services.runner.run(call.caller, readAllNotifications, payload, { clientOpId });
    return withView(call, ({ trx, caller }) =>
      trx
        .selectFrom('notifications')
        .select(sql<number>`count(*)::int`.as('unread'))
        .where('userId', '=', caller.id)
        .where('readAt', 'is', null)
        .executeTakeFirstOrThrow(),
    );
  },
});

export const notificationRoutes = [listNotifications, markOne, markAll];
