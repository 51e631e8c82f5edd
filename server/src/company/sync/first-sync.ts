import { DAY_MS } from '@kladde/shared/base/time-units';
import type { Pack } from '@kladde/sync-protocol/pack';
import { type RawBuilder, sql } from 'kysely';
import type { Trx } from '../../base/database/schema';
import { tablesWith } from '../table-traits';
import type { Pass } from './cursor';
import { beyond, type FeedKey, MAX_PAGE_BYTES } from './feed';
import { type Entries, packedRows } from './packed-rows';
import { emptyScope, type Scope } from './scope';
import { feedOf, inTables, isBeforeCutoff, isNarrow } from './visibility';

/** How far a first sync has come. It began with nothing at `seq`. */
interface Position {
  readonly seq: number;
  readonly pass: Pass;
  readonly after: FeedKey | undefined;
  /** The roots of the pass `open`, sorted. */
  readonly open: readonly string[];
}

/** Work that has ended since then is still looked at: in this week's figures, and to bill it. */
const LATELY_MS = 14 * DAY_MS;

interface FeedSlice extends Entries {
  readonly seen: number;
  readonly wanted: number;
  readonly bytes: number;
  readonly last: FeedKey;
}

/** A technician's orders are few, and each arrives in one piece. */
export function firstPassOf(scope: Scope): Pass {
  return isNarrow(scope) ? 'all' : 'lists';
}

export const passAfter: Partial<Record<Pass, Pass>> = { lists: 'open', open: 'history' };

/** The scope's own roots, and those of the business's open work. */
export async function openRoots(trx: Trx, { roots }: Scope, now: Date): Promise<string[]> {
  const since = new Date(now.getTime() - LATELY_MS).toISOString();
  const queries = [...tablesWith('openWork').values()].map((query) => sql`(${query(since)})`);
  const { rows } = await sql<{ id: string }>`${sql.join(queries, sql` union all `)}`.execute(trx);
  return [...new Set([...roots, ...rows.map(({ id }) => id)])].sort();
}

/** Selects what is left of a pass, root by root. */
function entriesLeft(scope: Scope, { pass, after, open }: Position): RawBuilder<unknown> {
  const lists = scope.whole.filter((table) => tablesWith('syncsFirst').has(table));
  const others = { ...scope, whole: scope.whole.filter((table) => !lists.includes(table)) };
  const columns = sql`feed.root, collection, record_id, seq, bytes`;
  if (pass === 'open') {
    const left = open.filter((root) => root >= (after?.[0] ?? ''));
    // In the order of the list, so that the database looks up no more roots than fill the page.
    return sql`
      select ${columns} from unnest(${left}::uuid[]) with ordinality as own (id, place),
        lateral (select * from feed where root = own.id offset 0) as feed
      where ${beyond(after)} and ${inTables(others)} order by place, collection, record_id`;
  }
  const source = {
    all: feedOf(scope),
    lists: feedOf({ ...emptyScope, whole: lists }),
    history: sql`(select * from ${feedOf(others)} where root not in (select unnest(${open}::uuid[]))) as feed`,
  }[pass];
  return sql`select ${columns} from ${source} where ${beyond(after)} order by root, collection, record_id`;
}

/**
 * The next entries of the feed, by table. Packs must not repeat a row, so they have none that has changed since
 * the start: it may have come under another root, and the rest of the pull brings it.
 */
async function nextFeedSlice(
  trx: Trx,
  scope: Scope,
  position: Position,
  room: { readonly rows: number; readonly bytes: number },
): Promise<FeedSlice[]> {
  const { rows } = await sql<FeedSlice>`
    with page as materialized (
      select * from (
        select *, sum(bytes) over (order by root, collection, record_id rows unbounded preceding) - bytes as bytes_before
        from (${entriesLeft(scope, position)} limit ${room.rows}) as entry
      ) as entry where bytes_before < ${room.bytes}
    ), retired as materialized (
      select root from (select distinct root from page offset 0) as feed where ${isBeforeCutoff(scope)}
    )
    select collection, count(*) as seen, count(*) filter (where is_wanted) as wanted, sum(bytes) as bytes,
      (array_agg(record_id) filter (where is_wanted))::text as record_ids,
      (array_agg(root) filter (where is_wanted))::text as roots,
      (select array[root::text, collection, record_id::text] from (
        select * from page order by root desc, collection desc, record_id desc limit 1
      ) as entry) as last
    from (
      select *, seq <= ${position.seq} and root not in (select root from retired) as is_wanted from page offset 0
    ) as entry
    group by collection
  `.execute(trx);
  return rows;
}

/** One page of packs. Without `last`, the pass is over. */
export async function nextPacks(
  trx: Trx,
  scope: Scope,
  position: Position,
  limit: number,
): Promise<{ packs: Pack[]; count: number; last: FeedKey | undefined }> {
  const packs: Pack[] = [];
  let [count, bytes, last] = [0, 0, position.after];
  // Among years of closed orders, one slice may have little that is wanted.
  do {
    const room = { rows: limit - count, bytes: MAX_PAGE_BYTES - bytes };
    const slice = await nextFeedSlice(trx, scope, { ...position, after: last }, room);
    for (const entries of slice.filter(({ wanted }) => wanted > 0)) {
      packs.push(...(await packedRows(trx, scope, entries)));
      count += entries.wanted;
      bytes += entries.bytes;
    }
    const total = (field: 'seen' | 'bytes'): number => slice.reduce((sum, one) => sum + one[field], 0);
    last = total('seen') < room.rows && total('bytes') < room.bytes ? undefined : slice[0]?.last;
  } while (last && count < limit / 2 && bytes < MAX_PAGE_BYTES / 2);
  return { packs, count, last };
}

export async function sizeOfFirstSync(trx: Trx, scope: Scope): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select coalesce(sum(count), 0)::integer as total
    from (select root, count(*) from ${feedOf(scope)} group by root offset 0) as feed where not ${isBeforeCutoff(scope)}
  `.execute(trx);
  return rows[0]?.total ?? 0;
}
