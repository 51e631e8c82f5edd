import { Id } from '@kladde/shared/base/values';
import { DISCARD, Envelope, Result } from '@kladde/sync-protocol/wire';
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import * as v from 'valibot';
import type { Schema, Trx } from '../../base/database/schema';
import type { Sliced } from '../../base/database/transaction';
import { type ListPage, listFields, matching, paginate, readCursor } from '../api/pagination';
import { searchHistory } from '../search/history-blocks';

/** A receipt, or an operation that is stalled and has none yet. */
export interface LogRow {
  id: string;
  /** The order of arrival. Stalled operations come after every receipt. */
  place: number;
  seq: number | null;
  userId: string;
  deviceId: string | null;
  opType: string;
  root: string | null;
  status: Result['status'];
  late: boolean;
  refusal: string | null;
  receivedAt: string;
  /** JSON: a receipt's payload, or a stalled operation's whole envelope. */
  content: string;
  occurredAt: string | null;
  baseVersion: number | null;
  resolves: string | null;
  open: boolean;
}

const Flag = v.optional(v.picklist(['true', 'false']));

export const LogQuery = v.object({
  ...listFields,
  userId: v.optional(Id),
  deviceId: v.optional(Id),
  root: v.optional(Id),
  opType: v.optional(Envelope.entries.opType),
  status: v.optional(Result.entries.status),
  late: Flag,
  open: Flag,
});
export type LogQuery = v.InferOutput<typeof LogQuery>;

type Log = SelectQueryBuilder<Schema & { log: LogRow }, 'log', LogRow>;

/** The database cannot look into an envelope, which may hold anything. */
async function takenUpByStalled(trx: Trx): Promise<string[]> {
  const attempts = await trx
    .selectFrom('stalledOperations')
    .select(['userId', 'envelope'])
    .where('envelope', 'like', '%"resolves":"%')
    .where('opType', '!=', DISCARD)
    .execute();
  return attempts.map(({ userId, envelope }) => `${userId}/${JSON.parse(envelope).resolves}`);
}

/** `q` looks into the payloads of the `searched` types only, or it would give the others away one guess at a time. */
type Filters = Partial<LogQuery> & { readonly searched?: 'all' | readonly string[] };

function filtered(trx: Trx, rows: RawBuilder<LogRow>, { searched = [], ...filters }: Filters): Log {
  const content =
    searched === 'all' ? 'content' : sql`case when op_type = any(${searched}::text[]) then content end`;
  let log: Log = trx
    .selectFrom(rows.as('log'))
    .selectAll()
    .where(matching(filters.q, ['opType', content]));
  for (const field of ['userId', 'deviceId', 'root', 'opType', 'status'] as const) {
    const value = filters[field];
    if (value) log = log.where(field, '=', value);
  }
  for (const field of ['late', 'open'] as const) {
    if (filters[field]) log = log.where(field, '=', filters[field] === 'true');
  }
  return log;
}

/** A query on all operations that pass these filters, and one on those of them that have a receipt. */
export async function logOf(trx: Trx, filters: Filters = {}): Promise<{ log: Log; answered: Log }> {
  const isRefused = sql`status in ('conflict', 'rejected') and op_type <> ${DISCARD}`;
  const isOpen = sql`(${isRefused}
    and not exists (select from settlements where settlements.id = receipts.client_op_id)
    and not exists (
      select from receipts as attempt where ${isRefused} and attempt.seq > receipts.seq
      and attempt.resolves = receipts.client_op_id and attempt.user_id = receipts.user_id
    )
    and concat(user_id, '/', client_op_id) <> all(${await takenUpByStalled(trx)}::text[]))`;
  // The condition is repeated here, so that the index of refused operations is used.
  const narrowed = filters.open === 'true' ? isRefused : sql`true`;
  const answered = sql`
    select client_op_id as id, seq as place, seq, user_id, device_id, op_type, root, status, late, refusal,
      received_at, payload as content, occurred_at, base_version, resolves, ${isOpen} as open
    from receipts where ${narrowed}`;
  const stalled = sql`
    select client_op_id, (extract(epoch from since) * 1000000)::bigint + least(ordinal, 999), null, user_id,
      device_id, op_type, root, status, false, refusal, since, envelope, null, null, null, op_type <> ${DISCARD}
    from stalled_operations`;
  return {
    log: filtered(trx, sql`(${answered} union all ${stalled})`, filters),
    answered: filtered(trx, sql`(${answered})`, filters),
  };
}

/** Under row-level security a union is sorted whole, so the page's receipts are found first. */
export async function pageOfLog(view: Sliced, query: LogQuery & Filters): Promise<ListPage<LogRow>> {
  const newestFirst = { field: 'place', kind: 'integer', descending: true } as const;
  const { log, answered } = await logOf(view.trx, query);
  const limit = query.limit + 1;
  const read = async (isInRange: RawBuilder<SqlBool>): Promise<LogRow['seq'][]> =>
    (await paginate(answered.where(isInRange), { ...query, limit }, newestFirst)).items.map(({ seq }) => seq);
  const upTo = query.cursor ? Number(readCursor(query.cursor, newestFirst.kind)[0]) : undefined;
  const { q, userId, deviceId, opType, status, late } = query;
  // An order's operations and the open ones have indexes of their own.
  const seqs =
    query.root || query.open === 'true'
      ? await read(sql`true`)
      : await searchHistory(
          view,
          { q, upTo, limit, facts: { userId, deviceId, opType, status, late } },
          read,
        );
  const isOnPage = sql<SqlBool>`(seq is null or seq = any(${seqs}::bigint[]))`;
  return paginate(log.where(isOnPage), query, newestFirst);
}

export async function findLogRow(trx: Trx, id: string): Promise<LogRow | undefined> {
  return (await logOf(trx)).log.where('id', '=', id).executeTakeFirst();
}

export async function countOpen(trx: Trx): Promise<number> {
  const { log } = await logOf(trx, { open: 'true' });
  const counted = log.clearSelect().select(sql<number>`count(*)::int`.as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}

export function envelopeOf(row: LogRow): Envelope {
  const { id: clientOpId, opType, baseVersion, occurredAt, resolves } = row;
  if (occurredAt === null) return JSON.parse(row.content);
  return { clientOpId, opType, baseVersion, occurredAt, resolves, payload: JSON.parse(row.content) };
}
