import { setImmediate } from 'node:timers/promises';
import { SearchIndex } from '@kladde/shared/company/search/search-index';
import { searchedTables } from '@kladde/shared/company/search/sources';
import type { Row } from '@kladde/sync-protocol/table';
import { sql } from 'kysely';
import pLimit, { type LimitFunction } from 'p-limit';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Sliced } from '../../base/database/transaction';
import { TenantCache } from '../../base/tenant-cache';
import type { Services } from '../services';
import { type History, readHistory } from '../sync/history';
import { rootOf } from '../sync/visibility';

const ROWS_PER_TURN = 250;

interface Kept {
  /** One catching-up at a time, so that an older snapshot never follows a newer. */
  readonly inTurn: LimitFunction;
  index: SearchIndex;
  upTo?: History;
}

interface Change {
  readonly table: string;
  readonly id: string;
  readonly row: Row | undefined;
}

const kept = new TenantCache<Kept>();

/** Not so after a restore. */
async function isInHistory(trx: Trx, { seq, mark }: History): Promise<boolean> {
  const commit = await trx.selectFrom('commits').select('mark').where('seq', '=', seq).executeTakeFirst();
  return commit?.mark === mark;
}

/** A row that changes meanwhile is in the feed after the history that was read first, so it is put right later. */
async function allRows({ trx, giveWay }: Sliced): Promise<Change[]> {
  const changes: Change[] = [];
  for (const table of searchedTables()) {
    let cursor: string | undefined;
    for (let more = true; more; await giveWay()) {
      const { rows } = await sql<{ id: string }>`
        select id from ${sql.table(table)} where ${cursor ? sql`id > ${cursor}` : sql`true`} order by id limit ${ROWS_PER_TURN}
      `.execute(trx);
      const ids = rows.map(({ id }) => id);
      for (const row of await rowsIn(trx).getMany(table, ids)) changes.push({ table, id: row.id, row });
      [cursor, more] = [ids.at(-1), ids.length === ROWS_PER_TURN];
    }
  }
  return changes;
}

async function rowsChangedSince(trx: Trx, seq: number): Promise<Change[]> {
  const feed = await trx
    .selectFrom('feed')
    .select(['collection', 'recordId'])
    .where('seq', '>', seq)
    .where('collection', 'in', searchedTables())
    .execute();
  const changes: Change[] = [];
  for (const table of new Set(feed.map(({ collection }) => collection))) {
    const ids = feed.filter(({ collection }) => collection === table).map(({ recordId }) => recordId);
    const rows = new Map((await rowsIn(trx).getMany(table, ids)).map((row) => [row.id, row]));
    for (const id of ids) changes.push({ table, id, row: rows.get(id) });
  }
  return changes;
}

async function catchUp({ database }: Services, tenantId: string, state: Kept): Promise<SearchIndex> {
  const { history, index, changes } = await database.forTenant(
    tenantId,
    async (trx, giveWay) => {
      const history = await readHistory(trx);
      return state.upTo && (await isInHistory(trx, state.upTo))
        ? { history, index: state.index, changes: await rowsChangedSince(trx, state.upTo.seq) }
        : { history, index: new SearchIndex(), changes: await allRows({ trx, giveWay }) };
    },
    { snapshot: true, lowPriority: !state.upTo },
  );
  for (const [count, { table, id, row }] of changes.entries()) {
    index.put(table, id, row, row && rootOf(table, row));
    if ((count + 1) % ROWS_PER_TURN === 0) await setImmediate();
  }
  state.index = index;
  state.upTo = history;
  return index;
}

/** The index of all that the tenant has. It is built at the first search, and then follows the feed. */
export function indexOf(services: Services, tenantId: string): Promise<SearchIndex> {
  const state = kept.get(tenantId) ?? { inTurn: pLimit(1), index: new SearchIndex() };
  kept.set(tenantId, state);
  return state.inTurn(() => catchUp(services, tenantId, state));
}
