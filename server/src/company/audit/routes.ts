import { domain } from '@kladde/shared/base/area';
import { addDays, instantAt } from '@kladde/shared/base/language/zoned';
import { may } from '@kladde/shared/base/rights';
import { Day, Id, Instant, Text } from '@kladde/shared/base/values';
import { accessActionLabel } from '@kladde/shared/company/audit/access-actions';
import { entityLabel } from '@kladde/shared/company/audit/entity';
import { AuditItem } from '@kladde/shared/company/audit/item';
import { because } from '@kladde/sync-protocol/validation';
import { type SqlBool, sql } from 'kysely';
import * as v from 'valibot';
import { measuringPage } from '../api/page-size';
import { type ListPage, listFields, matching } from '../api/pagination';
import { listRoute, type View } from '../api/resource';
import { searchHistory } from '../search/history-blocks';
import { entryValues, recordName, userName } from './names';
import { entryInScope } from './scope';
import { censorFor } from './secrets';

const phrases = {
  cursor: { de: 'Dieser Cursor gehört nicht zu dieser Liste.', en: 'This cursor is not from this list.' },
  bound: { de: 'Bitte einen Tag oder einen Zeitpunkt angeben.', en: 'Please give a day or an instant.' },
};

const Bound = v.optional(v.union([Day, Instant], because(phrases.bound)));

const AuditQuery = v.object({
  ...listFields,
  cursor: v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}-\d{1,9}$/, because(phrases.cursor)))),
  entity: v.optional(Text),
  entityId: v.optional(Id),
  userId: v.optional(Id),
  action: v.optional(Text),
  from: Bound,
  to: Bound,
});
type AuditQuery = v.InferOutput<typeof AuditQuery>;

const userAgent = sql<string | null>`(
  select user_agent from devices where id = entry.device_id and user_id = entry.user_id
)`;

interface Period {
  readonly since: string | undefined;
  readonly until: string | undefined;
  /** `until` is the midnight after a day, and so no part of it. */
  readonly endsBefore: boolean;
}

/** Both ends count, and a day is one of the business's time zone. */
async function periodOf({ trx }: View, { from, to }: AuditQuery): Promise<Period> {
  const { timeZone } = await trx.selectFrom('companies').select('timeZone').executeTakeFirstOrThrow();
  const startOf = (day: string): string => instantAt(day, '00:00', timeZone);
  const endsBefore = v.safeParse(Day, to).success;
  return {
    since: from && v.is(Day, from) ? startOf(from) : from,
    until: to && endsBefore ? startOf(addDays(to, 1)) : to,
    endsBefore,
  };
}

async function page(view: View, query: AuditQuery): Promise<ListPage<AuditItem>> {
  const { trx, caller } = view;
  // Searching the values would give a hidden field away, one guess at a time.
  const seesAll = may(caller, 'prices.read') && Object.keys(view.sight.access.hidden).length === 0;
  const searched = [recordName(), userName, ...(seesAll ? [entryValues] : [])];
  let found = trx
    .selectFrom('auditEntries as entry')
    .select(['seq', 'ordinal', 'at', 'userId', 'deviceId', 'clientOpId', 'action', 'entity', 'entityId'])
    .select(['before', 'after', recordName().as('name'), userName.as('userName'), userAgent.as('userAgent')])
    .where(await entryInScope(view))
    .where(matching(query.q, searched));
  for (const field of ['entity', 'entityId', 'userId', 'action'] as const) {
    const wanted = query[field];
    if (wanted) found = found.where(field, '=', wanted);
  }
  const { since, until, endsBefore } = await periodOf(view, query);
  if (since) found = found.where('at', '>=', since);
  if (until) found = found.where('at', endsBefore ? '<' : '<=', until);
  const facts = { entity: query.entity, userId: query.userId, action: query.action, since, until };
  const [seq, ordinal] = query.cursor?.split('-').map(Number) ?? [];
  if (query.cursor) found = found.where(sql<SqlBool>`(seq, ordinal) < (${seq}::bigint, ${ordinal}::integer)`);
  const limit = query.limit + 1;
  const newest = found
    .orderBy('seq', 'desc')
    .orderBy('ordinal', 'desc')
    .limit(limit)
    .withPlugin(measuringPage(limit));
  // One record's entries have an index of their own.
  const rows = query.entityId
    ? await newest.execute()
    : await searchHistory(view, { q: query.q, upTo: seq, limit, facts }, (isInRange) =>
        newest.where(isInRange).execute(),
      );

  const censor = censorFor(caller);
  const items = rows.slice(0, query.limit).map(({ seq, ordinal, ...entry }) => ({
    ...entry,
    id: `${seq}-${ordinal}`,
    actionLabel:
      (domain.operations.get(entry.action)?.label ?? accessActionLabel(entry.action))?.[caller.locale] ??
      entry.action,
    entityLabel: entityLabel(entry.entity)[caller.locale],
    before: censor(entry.entity, entry.before),
    after: censor(entry.entity, entry.after),
  }));
  return { items, nextCursor: rows.length > query.limit ? (items.at(-1)?.id ?? null) : null };
}

export const auditRoutes = [
  listRoute({
    path: '/audit',
    summary: 'List the audit log of the records that one may see, newest first',
    right: 'audit.read',
    item: AuditItem,
    query: AuditQuery,
    page,
  }),
];
