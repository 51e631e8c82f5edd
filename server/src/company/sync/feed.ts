import { isSame } from '@kladde/sync-protocol/canonical';
import { entryOf } from '@kladde/sync-protocol/maps';
import type { Row } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import { rowsIn } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import { MIB } from '../../base/sizes';
import { tablesWith } from '../table-traits';
import type { FeedEntry } from './schema';
import { emptyScope, type Scope } from './scope';
import { feedInScope, feedOf, isBeforeCutoff, isNarrow, rootOf, visibleRow } from './visibility';

/** Up to so many changes in the business, reading them all is quicker than looking up a narrow scope. */
const FEW_CHANGES = 2000;

/** A page ends with the row that reaches this size. */
export const MAX_PAGE_BYTES = 8 * MIB;

/** A feed entry that a device has to be told of. */
export interface FeedChange extends FeedEntry {
  /** The entry lies in the present scope. */
  readonly wanted: boolean;
  /** The device may hold its row. */
  readonly held: boolean;
}

export type FeedKey = readonly [root: string, collection: string, recordId: string];

/** The way from the scopes that a device's rows stem from to the present one. */
export interface Move {
  readonly from: readonly Scope[];
  readonly to: Scope;
  /** The tables that are sent whole, whatever the device holds. */
  readonly again?: readonly string[] | undefined;
}

/** The first of these entries that make a page. One always does, however large its row is. */
export function pageOfChanges(found: readonly FeedChange[], limit: number): FeedChange[] {
  let bytes = 0;
  return found.slice(0, limit).filter((entry) => {
    const fits = bytes < MAX_PAGE_BYTES;
    bytes += entry.bytes;
    return fits;
  });
}

export function keyOfEntry({ root, collection, recordId }: FeedEntry): FeedKey {
  return [root, collection, recordId];
}

/** The condition for the entries that follow this one, root by root. */
export function beyond(key: FeedKey | undefined): RawBuilder<boolean> {
  if (!key) return sql`true`;
  return sql`(root, collection, record_id) > (${key[0]}::uuid, ${key[1]}, ${key[2]}::uuid)`;
}

/** What changed within a scope after one `seq` and up to the latest, oldest first. */
export async function changesSince(
  trx: Trx,
  scope: Scope,
  { seq, latest }: { readonly seq: number; readonly latest: number },
  limit: number,
): Promise<FeedChange[]> {
  if (seq === latest) return [];
  const changed =
    isNarrow(scope) && latest - seq > FEW_CHANGES
      ? sql`${feedOf(scope, seq)} where not ${isBeforeCutoff(scope)}`
      : sql`feed where seq > ${seq} and ${feedInScope(scope)}`;
  const { rows } = await sql<FeedChange>`
    select root, collection, record_id, seq, bytes, true as wanted, true as held from ${changed}
    order by seq limit ${limit}
  `.execute(trx);
  return rows;
}

/** If the scopes differ only in roots and cut-off, the roots that can make a difference. */
async function rootsInQuestion(trx: Trx, { from, to }: Move): Promise<string[] | undefined> {
  const access = ({ whole, partial, hidden, revisions, cutoff }: Scope): unknown => [
    whole,
    partial,
    hidden,
    revisions,
    cutoff === null,
  ];
  if (!from.every((scope) => isSame(access(scope), access(to)))) return undefined;

  const scopes = [...from, to];
  const counts = new Map<string, number>();
  for (const root of scopes.flatMap(({ roots }) => roots)) counts.set(root, (counts.get(root) ?? 0) + 1);
  const roots = [...counts].filter(([, count]) => count < scopes.length).map(([root]) => root);

  const cutoffs = scopes.flatMap(({ cutoff }) => cutoff ?? []).sort();
  const [earliest, latest] = [cutoffs[0], cutoffs.at(-1)];
  if (!earliest || !latest || earliest === latest) return roots;
  for (const [table, { condition, field }] of tablesWith('ends')) {
    const { rows } = await sql<{ id: string }>`
      select id from ${sql.table(table)}
      where ${condition} and ${sql.ref(field)} >= ${earliest} and ${sql.ref(field)} < ${latest}
    `.execute(trx);
    for (const { id } of rows) roots.push(id);
  }
  return roots;
}

function mayHold({ from }: Move): RawBuilder<boolean> {
  return sql`(${sql.join(from.map(feedInScope), sql` or `)})`;
}

/** The entries that enter the scope, leave it, show other fields in it, or are asked for again. */
async function crossing(trx: Trx, move: Move): Promise<RawBuilder<boolean>> {
  const { from, to, again = [] } = move;
  const reshaped = [...to.whole, ...to.partial].filter(
    (table) =>
      again.includes(table) ||
      from.some(
        (scope) =>
          !isSame(scope.hidden[table], to.hidden[table]) ||
          scope.revisions?.[table] !== to.revisions?.[table],
      ),
  );
  const surelyHeld = sql`${sql.join(from.map(feedInScope), sql` and `)} and feed.collection <> all(${reshaped}::text[])`;
  const roots = await rootsInQuestion(trx, move);
  const orAgain = again.length > 0 ? sql`or feed.collection = any(${again}::text[])` : sql``;
  return sql`${roots ? sql`(feed.root = any(${roots}::uuid[]) ${orAgain})` : sql`true`}
    and case when ${feedInScope(to)} then not (${surelyHeld}) else ${mayHold(move)} end`;
}

function concernedBy({ from, to }: Move): RawBuilder<unknown> {
  return from.every((scope) => scope === emptyScope) ? feedOf(to) : sql`feed`;
}

/** What a move brings and takes away, however old. It comes root by root, so that an order arrives in one piece. */
export async function changesByMove(
  trx: Trx,
  move: Move,
  after: FeedKey | undefined,
  limit: number,
): Promise<FeedChange[]> {
  const { rows } = await sql<FeedChange>`
    select root, collection, record_id, seq, bytes, ${feedInScope(move.to)} as wanted, ${mayHold(move)} as held
    from ${concernedBy(move)}
    where ${beyond(after)} and ${await crossing(trx, move)}
    order by root, collection, record_id limit ${limit}
  `.execute(trx);
  return rows;
}

export async function sizeOfMove(trx: Trx, move: Move): Promise<number> {
  const { rows } = await sql<{
    count: number;
  }>`select count(*) from feed where ${await crossing(trx, move)}`.execute(trx);
  return rows[0]?.count ?? 0;
}

export interface Delta {
  readonly changes: Record<string, Row[]>;
  readonly removed: Record<string, string[]>;
}

/** An entry only says where to look. What the device gets is the row as it is now, or word that it is gone. */
export async function deltaOf(trx: Trx, scope: Scope, entries: readonly FeedChange[]): Promise<Delta> {
  const byTable = new Map<string, FeedChange[]>();
  for (const entry of entries) entryOf(byTable, entry.collection, () => []).push(entry);

  const delta: Delta = { changes: {}, removed: {} };
  for (const [table, entries] of byTable) {
    const stored = await rowsIn(trx).getMany(
      table,
      entries.map(({ recordId }) => recordId),
    );
    const rows = new Map(stored.map((row) => [row.id, row]));
    const changed = new Map<string, Row>();
    const removed = new Set<string>();
    for (const { recordId, root, wanted, held } of entries) {
      const row = rows.get(recordId);
      const visible =
        row && (wanted || rootOf(table, row) !== root) ? visibleRow(scope, table, row) : undefined;
      if (visible) changed.set(recordId, visible);
      else if (held) removed.add(recordId);
    }
    const gone = [...removed].filter((id) => !changed.has(id));
    if (changed.size > 0) delta.changes[table] = [...changed.values()];
    if (gone.length > 0) delta.removed[table] = gone;
  }
  return delta;
}
