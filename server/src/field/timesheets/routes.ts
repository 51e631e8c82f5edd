import type { Operation } from '@kladde/shared/base/define-operation';
import { writeCsv } from '@kladde/shared/base/sheets/write-csv';
import { writeXlsx, XLSX_TYPE } from '@kladde/shared/base/sheets/write-xlsx';
import { Day, Id } from '@kladde/shared/base/values';
import { lockWeek, mondayOf, unlockWeek, weekLockId } from '@kladde/shared/field/timesheets/locks';
import { payrollRows } from '@kladde/shared/field/timesheets/payroll';
import { WeekLock } from '@kladde/shared/field/timesheets/records';
import { Timesheet } from '@kladde/shared/field/timesheets/timesheet';
import contentDisposition from 'content-disposition';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import { listFields, matching, pageOf, paginate } from '../../company/api/pagination';
import { findVisible, type View, withView } from '../../company/api/resource';
import { defineRoute, type Route } from '../../company/api/route';
import { tableListRoute } from '../../company/api/table-resource';
import { timeEntryRoutes } from './entry-routes';
import { periodFields, readPeriod, readSheets, timeInSight } from './sheets';

const title = { de: 'Arbeitszeiten', en: 'Working time' };

async function whose(view: View, userId: string | undefined): Promise<RawBuilder<boolean>> {
  const inSight = await timeInSight(view, 'id');
  return userId ? sql`${inSight} and id = ${userId}` : inSight;
}

const listTimesheets = defineRoute({
  method: 'GET',
  path: '/timesheets',
  summary: "List timesheets by name: one's own, with `time.readTeam` the team's, with `orders.readAll` all",
  right: 'authenticated',
  query: v.object({ ...listFields, ...periodFields }),
  response: pageOf(v.object({ name: v.string(), ...Timesheet.entries })),
  handler: ({ query, ...call }) =>
    withView(call, async (view) => {
      const now = call.services.clock.now().toISOString();
      const period = await readPeriod(view, query, now);
      const people = view.trx
        .selectFrom('users')
        .select(['id', 'name'])
        .where(await whose(view, query.userId))
        .where(matching(query.q, ['name']));
      const page = await paginate(people, query, { field: 'name', kind: 'text' });
      return { ...page, items: await readSheets(view, page.items, period, now) };
    }),
});

const exportTimesheets = defineRoute({
  method: 'GET',
  path: '/timesheets/export',
  summary: 'Export the timesheets that the caller may read for payroll, as CSV or XLSX',
  right: 'authenticated',
  query: v.object({ ...periodFields, format: v.optional(v.picklist(['csv', 'xlsx']), 'csv') }),
  response: 'text/csv',
  otherTypes: [XLSX_TYPE],
  async handler({ query, reply, ...call }) {
    const { locale } = call.caller;
    const now = call.services.clock.now().toISOString();
    const rows = await withView(call, async (view) => {
      const period = await readPeriod(view, query, now);
      const people = await view.trx
        .selectFrom('users')
        .select(['id', 'name'])
        .where(await whose(view, query.userId))
        .orderBy('name')
        .execute();
      return payrollRows(await readSheets(view, people, period, now), locale, period.timeZone);
    });
    reply.header('content-disposition', contentDisposition(`${title[locale]}.${query.format}`));
    reply.type(query.format === 'csv' ? 'text/csv; charset=utf-8' : XLSX_TYPE);
    return Buffer.from(query.format === 'csv' ? writeCsv(rows, locale) : writeXlsx(rows, title[locale]));
  },
});

const locks = { table: 'weekLocks', item: WeekLock, path: '/week-locks', right: 'authenticated' } as const;
const listLocks = tableListRoute(locks, {
  summary: 'List the locked weeks, the latest first',
  searched: ['firstDay'],
  order: { field: 'firstDay', kind: 'day', descending: true },
});

function lockRoute(path: string, summary: string, operation: Operation): Route {
  return defineRoute({
    method: 'POST',
    path,
    summary,
    right: operation.right,
    body: v.object({ day: Day, clientOpId: v.optional(Id) }),
    response: v.object({ firstDay: Day, locked: v.boolean() }),
    async handler({ body: { day, clientOpId }, ...call }) {
      await call.services.runner.run(call.caller, operation, { day }, { clientOpId });
      const lock = await withView(call, (view) => findVisible(view, 'weekLocks', weekLockId(day)));
      return { firstDay: mondayOf(day), locked: lock !== undefined };
    },
  });
}

export const timesheetRoutes = [
  ...timeEntryRoutes,
  listTimesheets,
  exportTimesheets,
  listLocks,
  lockRoute('/timesheets/lock', 'Lock the week of a day', lockWeek),
  lockRoute('/timesheets/unlock', 'Unlock the week of a day', unlockWeek),
];
