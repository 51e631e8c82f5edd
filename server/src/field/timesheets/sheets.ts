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
/** People times days. Other requests get their turn while the next slice is read. */
const DAYS_PER_SLICE = 200;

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

/** The people whose timesheets the caller may read. */
export async function peopleInSight({ trx, caller }: View): Promise<string[]> {
  const memberships = await trx.selectFrom('memberships').select(columnsOf(Membership)).execute();
  const people = await trx.selectFrom('users').select('id').execute();
  return people.map(({ id }) => id).filter((id) => seesTimeOf(caller, id, memberships));
}

/** The condition for a column that names one of them. */
export async function timeInSight(view: View, column: string): Promise<RawBuilder<boolean>> {
  return sql`${sql.ref(column)} = any(${await peopleInSight(view)}::uuid[])`;
}

type People = readonly { readonly id: string; readonly name: string }[];
type NamedSheet = Timesheet & { name: string };

async function readSlice({ trx }: View, people: People, period: Period, now: string): Promise<NamedSheet[]> {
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

/** All of these people's time, whoever has its orders now. An entry tells nothing of its order but the id. */
export async function readSheets(
  view: View,
  people: People,
  period: Period,
  now: string,
): Promise<NamedSheet[]> {
  const atOnce = Math.ceil(DAYS_PER_SLICE / period.days.length);
  const sheets: NamedSheet[] = [];
  for (let first = 0; first < people.length; first += atOnce)
    sheets.push(...(await readSlice(view, people.slice(first, first + atOnce), period, now)));
  return sheets;
}
