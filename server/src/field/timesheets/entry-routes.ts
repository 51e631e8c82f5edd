import { Id, Instant } from '@kladde/shared/base/values';
import { Session, TimeEntry } from '@kladde/shared/field/records';
import { startSession, stopSession, switchSession } from '@kladde/shared/field/time/timer';
import { addTimeEntry, correctTimeEntry, removeTimeEntry } from '@kladde/shared/field/timesheets/operations';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import { listFields, paginateSearch } from '../../company/api/pagination';
import { columnsOf, defineResource, listRoute, readRoute, type View } from '../../company/api/resource';
import { actionRoute, createRoute } from '../../company/api/resource-writes';
import { inScope } from '../../company/sync/visibility';
import { timeInSight } from './sheets';

const TimeQuery = v.object({
  ...listFields,
  userId: v.optional(Id),
  workOrderId: v.optional(Id),
  from: v.optional(Instant),
  to: v.optional(Instant),
  running: v.optional(v.picklist(['true', 'false'])),
});

/** Time is read through its order or through its person's timesheet, so it stays when the order goes. */
async function readable(view: View): Promise<RawBuilder<boolean>> {
  return sql`(${inScope(view.scope, 'timeEntries', 'workOrderId')} or ${await timeInSight(view, 'userId')})`;
}

async function wanted(view: View, query: v.InferOutput<typeof TimeQuery>): Promise<RawBuilder<boolean>> {
  const { userId, workOrderId, from, to, running } = query;
  const conditions = [
    await readable(view),
    userId && sql`user_id = ${userId}`,
    workOrderId && sql`work_order_id = ${workOrderId}`,
    from && sql`(ended_at is null or ended_at > ${from})`,
    to && sql`started_at < ${to}`,
    running && sql`(ended_at is null) = ${running === 'true'}`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

const entries = defineResource({
  path: '/time-entries',
  noun: 'a time entry',
  right: 'authenticated',
  item: TimeEntry,
  find: async (view, id) =>
    view.trx
      .selectFrom('timeEntries')
      .select(columnsOf(TimeEntry))
      .where('id', '=', id)
      .where(await readable(view))
      .executeTakeFirst(),
});

const listEntries = listRoute({
  ...entries,
  summary: 'List time entries by their start',
  query: TimeQuery,
  async page(view, query) {
    const found = view.trx
      .selectFrom('timeEntries')
      .select(columnsOf(TimeEntry))
      .where(await wanted(view, query));
    return paginateSearch(view, found, query, {
      field: 'startedAt',
      kind: 'instant',
      searched: ['kind', 'activity', 'correctionReason'],
    });
  },
});

const sessions = defineResource({
  path: '/sessions',
  noun: 'a timer session',
  right: 'authenticated',
  item: Session,
  find: async (view, id) =>
    view.trx
      .selectFrom('sessions')
      .select(columnsOf(Session))
      .where('id', '=', id)
      .where(await readable(view))
      .executeTakeFirst(),
});

const listSessions = listRoute({
  ...sessions,
  summary: 'List timer sessions by their start',
  query: TimeQuery,
  async page(view, query) {
    const found = view.trx
      .selectFrom('sessions')
      .select(columnsOf(Session))
      .where(await wanted(view, query));
    return paginateSearch(view, found, query, {
      field: 'startedAt',
      kind: 'instant',
      searched: ['kind', 'activity'],
    });
  },
});

const alsoNeeds = 'Also needs `time.correct`, or `time.correctOwn` for own time in a week that is not locked';

export const timeEntryRoutes = [
  listEntries,
  createRoute(entries, addTimeEntry),
  readRoute(entries),
  actionRoute(entries, correctTimeEntry, { path: '/correct', summary: `Correct a time entry. ${alsoNeeds}` }),
  actionRoute(entries, removeTimeEntry, { method: 'DELETE', summary: `Remove a time entry. ${alsoNeeds}` }),
  listSessions,
  createRoute(sessions, startSession),
  readRoute(sessions),
  actionRoute(sessions, switchSession, {
    path: '/switch',
    summary: 'Switch a timer to travel, work or pause',
  }),
  actionRoute(sessions, stopSession, { path: '/stop', summary: 'Stop a timer, now or at a given time' }),
];
