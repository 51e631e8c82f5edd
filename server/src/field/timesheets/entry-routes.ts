import type { Records } from '@kladde/shared/base/tables';
import { Id, Instant } from '@kladde/shared/base/values';
import { Session, TimeEntry, timeKinds } from '@kladde/shared/field/records';
import { startSession, stopSession, switchSession } from '@kladde/shared/field/time/timer';
import { addTimeEntry, correctTimeEntry, removeTimeEntry } from '@kladde/shared/field/timesheets/operations';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import { rowsIn } from '../../base/database/rows';
import { listFields, paginateSearch } from '../../company/api/pagination';
import { columnsOf, defineResource, listRoute, readRoute, type View } from '../../company/api/resource';
import { actionRoute, createRoute } from '../../company/api/resource-writes';
import { byColumn } from '../../company/api/word-index';
import { covers } from '../../company/sync/visibility';
import { peopleInSight, timeInSight } from './sheets';

const TimeQuery = v.object({
  ...listFields,
  userId: v.optional(Id),
  workOrderId: v.optional(Id),
  from: v.optional(Instant),
  to: v.optional(Instant),
  running: v.optional(v.picklist(['true', 'false'])),
});

/** Time is read through its order or through its person's timesheet, so it stays when the order goes. */
async function readable(view: View, workOrderId: string | undefined): Promise<RawBuilder<boolean>> {
  const byOrder = await view.sight.condition('timeEntries', 'workOrderId', workOrderId);
  return sql`(${byOrder} or ${await timeInSight(view, 'userId')})`;
}

async function findReadable<Name extends 'timeEntries' | 'sessions'>(
  view: View,
  table: Name,
  id: string,
): Promise<Records[Name] | undefined> {
  const row = (await rowsIn(view.trx).get(table, id)) as Records[Name] | undefined;
  if (!row) return undefined;
  const root = row.workOrderId ?? undefined;
  const byOrder = covers(await view.sight.scopeOver('timeEntries', [root]), 'timeEntries', root);
  return byOrder || (await peopleInSight(view)).includes(row.userId) ? row : undefined;
}

async function wanted(view: View, query: v.InferOutput<typeof TimeQuery>): Promise<RawBuilder<boolean>> {
  const { userId, workOrderId, from, to, running } = query;
  const conditions = [
    await readable(view, workOrderId),
    userId && sql`user_id = ${userId}`,
    workOrderId && sql`work_order_id = ${workOrderId}`,
    from && sql`(ended_at is null or ended_at > ${from})`,
    to && sql`started_at < ${to}`,
    running && (running === 'true' ? sql`ended_at is null` : sql`ended_at is not null`),
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

const entries = defineResource({
  path: '/time-entries',
  noun: 'a time entry',
  right: 'authenticated',
  item: TimeEntry,
  find: (view, id) => findReadable(view, 'timeEntries', id),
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
      sources: { timeEntries: byColumn('id') },
      commonValues: timeKinds,
      isMostlyEmpty: true,
    });
  },
});

const sessions = defineResource({
  path: '/sessions',
  noun: 'a timer session',
  right: 'authenticated',
  item: Session,
  find: (view, id) => findReadable(view, 'sessions', id),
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
      sources: { sessions: byColumn('id') },
      commonValues: timeKinds,
      isMostlyEmpty: true,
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
