import { type Pack, pack } from '@kladde/sync-protocol/pack';
import { entryOf } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import { rowsIn } from '../database/rows';
import type { Trx } from '../database/schema';
import type { Pass } from './cursor';
import type { News } from './feed';
import type { Scope } from './scope';
import { rootOf, visibleRow } from './visibility';

/** What the order list and the frame around it show. Whoever sees all orders gets these before the others. */
const leadingTables = [
  'companies',
  'users',
  'roles',
  'teams',
  'memberships',
  'workOrders',
  'customers',
  'sites',
];

/** A technician's orders are few, and each arrives in one piece. */
export function firstPassOf({ whole }: Scope): Pass {
  return whole.includes('workOrders') ? 'leading' : 'all';
}

/** The condition for a query on `feed`. */
export function inPass(pass: Pass | undefined): RawBuilder<boolean> {
  if (pass === 'leading') return sql`feed.collection = any(${leadingTables}::text[])`;
  return pass === 'others' ? sql`feed.collection <> all(${leadingTables}::text[])` : sql`true`;
}

/**
 * The rows of these entries, for a device that began with nothing at `seq`. A pack must not repeat a row, so it
 * has none that has changed since, which the rest of the pull brings, and none under a root that it has left.
 */
export async function packsOf(trx: Trx, scope: Scope, news: readonly News[], seq: number): Promise<Pack[]> {
  const byTable = new Map<string, News[]>();
  for (const entry of news) if (entry.seq <= seq) entryOf(byTable, entry.collection, () => []).push(entry);

  const packs: Pack[] = [];
  for (const [table, entries] of byTable) {
    const stored = await rowsIn(trx).getMany(
      table,
      entries.map(({ recordId }) => recordId),
    );
    const byId = new Map(stored.map((row) => [row.id, row]));
    const rows = entries.flatMap(({ recordId, root }) => {
      const row = byId.get(recordId);
      return (row && rootOf(table, row) === root && visibleRow(scope, table, row)) || [];
    });
    packs.push(...pack(table, rows));
  }
  return packs;
}
