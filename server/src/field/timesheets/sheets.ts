import { addDays, dayOf } from '@kladde/shared/base/language/zoned';
import { Day, Id } from '@kladde/shared/base/values';
import { Membership } from '@kladde/shared/company/people/records';
import { TimeEntry } from '@kladde/shared/field/records';
import { seesTimeOf } from '@kladde/shared/field/timesheets/access';
import { mondayOf } from '@kladde/shared/field/timesheets/locks';
import {
  type Period,
  periodOf,
  type Timesheet,
  timesheetOf,
} from '@kladde/shared/field/timesheets/timesheet';
import { Absence } from '@kladde/shared/orders/planning/records';
import { invalid } from '@kladde/sync-protocol/refusal';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import { columnsOf, type View } from '../../company/api/resource';

const MAX_PERIOD_DAYS = 93;

const badPeriod = {
  de: 'Der Zeitraum muss 1 bis 93 Tage umfassen.',
  en: 'The period must have 1 to 93 days.',
};

export const periodFields = {
  from: v.optional(v.pipe(Day, v.description('The first day. Monday of this week unless it is given.'))),
  to: v.optional(v.pipe(Day, v.description('The last day. A week after `from` unless it is given.'))),
  userId: v.optional(Id),
};

interface PeriodQuery {
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

export async function readPeriod({ trx }: View, query: PeriodQuery, now: string): Promise<Period> {
  const { timeZone } = await trx.selectFrom('companies').select('timeZone').executeTakeFirstOrThrow();
  const from = query.from ?? mondayOf(query.to ?? dayOf(now, timeZone));
  const to = query.to ?? addDays(from, 6);
  if (to < from || to >= addDays(from, MAX_PERIOD_DAYS)) throw invalid('to', badPeriod);
  return periodOf(from, to, timeZone);
}

/** The condition for a column that names a person whose timesheet the caller may read. */
export async function timeInSight({ trx, caller }: View, column: string): Promise<RawBuilder<boolean>> {
  const memberships = await trx.selectFrom('memberships').select(columnsOf(Membership)).execute();
  const people = await trx.selectFrom('users').select('id').execute();
  const ids = people.map(({ id }) => id).filter((id) => seesTimeOf(caller, id, memberships));
  return sql`${sql.ref(column)} = any(${ids}::uuid[])`;
}

/** All of these people's time, whoever has its orders now. An entry tells nothing of its order but the id. */
export async function readSheets(
  { trx }: View,
  people: readonly { readonly id: string; readonly name: string }[],
  period: Period,
  now: string,
): Promise<(Timesheet & { name: string })[]> {
  const theirs = sql<boolean>`user_id = any(${people.map(({ id }) => id)}::uuid[])`;
  const entries = await trx
    .selectFrom('timeEntries')
    .select(columnsOf(TimeEntry))
    .where(theirs)
    .where('startedAt', '<', period.until)
    .where(sql<boolean>`(ended_at is null or ended_at > ${period.since})`)
    .execute();
  const absences = await trx.selectFrom('absences').select(columnsOf(Absence)).where(theirs).execute();
  return people.map(({ id, name }) => ({ name, ...timesheetOf(id, { entries, absences }, period, now) }));
}
