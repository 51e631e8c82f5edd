import { tables } from '@kladde/shared/base/area';
import type { MissingRecord, RestoreState } from '@kladde/shared/company/console/answers';
import { rangeId } from '@kladde/shared/company/numbers/numbers';
import { checkSteps } from '@kladde/shared/company/restore/records';
import type { NumberRange } from '@kladde/shared/company/settings/records';
import { type RawBuilder, sql } from 'kysely';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import { type ListPage, type ListQuery, paginate } from '../api/pagination';
import type { View } from '../api/resource';
import { userNames } from '../console/describe';
import type { LostRecord } from '../sync/schema';
import { visibleRow } from '../sync/visibility';
import { listWaitingChanges } from './journals/waiting-changes';

type Missing = Omit<LostRecord, 'recordId'> & { id: string };

/** The newest report of each record that has not come back since. The feed knows those that came and went. */
async function stillMissing(trx: Trx): Promise<RawBuilder<Missing>> {
  // Tables that are not audited only mirror other records, so nobody would enter their rows again.
  const mirrors = Object.entries(tables).flatMap(([table, { audited }]) =>
    audited === false ? [table] : [],
  );
  const reported = await trx
    .selectFrom('lostRecords')
    .select('collection')
    .distinct()
    .where('collection', 'not in', [...mirrors, 'restoreChecks', 'settlements'])
    .execute();
  const absent = reported.map(
    ({ collection }) => sql`(collection = ${collection}
      and not exists (select from ${sql.table(collection)} as held where held.id = lost_records.record_id)
      and not exists (select from feed where feed.collection = ${collection} and feed.record_id = lost_records.record_id))`,
  );
  return sql`(
    select distinct on (collection, record_id) record_id as id, lost_records.* from lost_records
    where ${sql.join([sql`false`, ...absent], sql` or `)}
    order by collection, record_id, version desc, length(record) desc
  )`;
}

export async function listMissingRecords(
  { trx, sight }: View,
  query: ListQuery,
): Promise<ListPage<MissingRecord>> {
  const missing = trx.selectFrom((await stillMissing(trx)).as('missing')).selectAll();
  const { items, nextCursor } = await paginate(missing, query, { field: 'collection', kind: 'text' });
  const names = await userNames(trx);
  const scope = await sight.scope();
  const shown = items.flatMap(({ id, collection, userId, reportedAt, ...row }) => {
    const record = visibleRow<MissingRecord['record']>(scope, collection, JSON.parse(row.record));
    return record ? [{ id, collection, record, reportedAt, reportedBy: names.get(userId) ?? null }] : [];
  });
  return { items: shown, nextCursor };
}

export async function readRestoreState({ trx, caller }: View): Promise<RestoreState> {
  const count = sql<number>`count(*)::int`.as('count');
  const formerEpochs = await trx
    .selectFrom('formerEpochs')
    .select(['epoch', 'endedAt', 'cause'])
    .orderBy('endedAt', 'desc')
    .execute();
  const waiting = await trx
    .selectFrom('stalledOperations')
    .select(count)
    .where('originalSeq', 'is not', null)
    .executeTakeFirstOrThrow();
  const missing = await trx
    .selectFrom((await stillMissing(trx)).as('missing'))
    .select(count)
    .executeTakeFirstOrThrow();
  const range = (await rowsIn(trx).get('numberRanges', rangeId('invoice'))) as NumberRange | undefined;
  const open = await trx.selectFrom('restoreChecks').select('step').where('doneAt', 'is', null).execute();
  return {
    formerEpochs,
    waitingChanges: await listWaitingChanges(trx, caller.tenantId),
    openChecks: checkSteps.filter((step) => open.some((check) => check.step === step)),
    waitingReplays: waiting.count,
    missingRecords: missing.count,
    lockedInvoiceRange: range?.locked ? range : null,
  };
}
