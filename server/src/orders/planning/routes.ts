import { Day, Id, Instant } from '@kladde/shared/base/values';
import { timesheetRoot } from '@kladde/shared/company/people/roots';
import { addAbsence, removeAbsence, updateAbsence } from '@kladde/shared/orders/planning/absences';
import {
  addAppointment,
  removeAppointment,
  updateAppointment,
} from '@kladde/shared/orders/planning/appointments';
import { Absence } from '@kladde/shared/orders/planning/records';
import { Appointment } from '@kladde/shared/orders/records';
import { sql } from 'kysely';
import * as v from 'valibot';
import { listFields, matching, paginate, paginateSearch } from '../../company/api/pagination';
import { columnsOf, listRoute, readRoute, type View, visible } from '../../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../../company/api/resource-writes';
import { tableResource } from '../../company/api/table-resource';
import { byColumn } from '../../company/api/word-index';

const appointments = tableResource('appointments', Appointment, {
  path: '/appointments',
  noun: 'an appointment',
  right: 'orders.read',
});

const listAppointments = listRoute({
  ...appointments,
  summary: 'List appointments by their start',
  query: v.object({
    ...listFields,
    workOrderId: v.optional(Id),
    from: v.optional(Instant),
    to: v.optional(Instant),
  }),
  async page(view, query) {
    let found = view.trx
      .selectFrom('appointments')
      .select(columnsOf(Appointment))
      .where(await view.sight.condition('appointments', 'workOrderId', query.workOrderId));
    if (query.workOrderId) found = found.where('workOrderId', '=', query.workOrderId);
    if (query.from) found = found.where(sql<boolean>`coalesce(ends_at, starts_at) >= ${query.from}`);
    if (query.to) found = found.where('startsAt', '<', query.to);
    const page = await paginateSearch(view, found, query, {
      field: 'startsAt',
      kind: 'instant',
      searched: ['note'],
      sources: { appointments: byColumn('id') },
      isMostlyEmpty: true,
    });
    return { ...page, items: await visible(view, 'appointments', page.items) };
  },
});

const absences = tableResource('absences', Absence, {
  path: '/absences',
  noun: 'an absence',
  right: 'authenticated',
});

/** Filtered before paging, since a cursor would give away the day of an absence that the caller may not see. */
async function plannedPeopleInSight({ trx, sight }: View): Promise<string[]> {
  const people = await trx.selectFrom('users').select('id').execute();
  return sight.among(
    'absences',
    people.map(({ id }) => id),
    timesheetRoot,
  );
}

const listAbsences = listRoute({
  ...absences,
  summary: 'List absences by their first day',
  query: v.object({ ...listFields, userId: v.optional(Id), from: v.optional(Day), to: v.optional(Day) }),
  async page(view, query) {
    const userIds = (await plannedPeopleInSight(view)).filter((id) => !query.userId || id === query.userId);
    let found = view.trx
      .selectFrom('absences')
      .select(columnsOf(Absence))
      .where(sql<boolean>`user_id = any(${userIds}::uuid[])`)
      .where(matching(query.q, ['note']));
    if (query.from) found = found.where('lastDay', '>=', query.from);
    if (query.to) found = found.where('firstDay', '<=', query.to);
    return paginate(found, query, { field: 'firstDay', kind: 'day' });
  },
});

export const planningRoutes = [
  listAppointments,
  createRoute(appointments, addAppointment),
  readRoute(appointments),
  patchRoute(appointments, updateAppointment),
  actionRoute(appointments, removeAppointment, { method: 'DELETE', summary: 'Remove an appointment' }),
  listAbsences,
  createRoute(absences, addAbsence),
  readRoute(absences),
  patchRoute(absences, updateAbsence),
  actionRoute(absences, removeAbsence, { method: 'DELETE', summary: 'Remove an absence' }),
];
