import { tableNamed } from '@kladde/shared/base/area';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import type * as v from 'valibot';
import { tablesWith } from '../table-traits';
import type { Scope } from './scope';

const rootSets = new WeakMap<Scope, ReadonlySet<string>>();

/** Undefined for a table that stays on the server. */
export function rootOf(table: string, row: Row): string | undefined {
  return tableNamed(table)?.sharing?.root(row);
}

/** Whether the scope has this table's rows under this root, leaving its cut-off aside. */
export function covers(scope: Scope, table: string, root: string | undefined): boolean {
  if (scope.whole.includes(table)) return true;
  const roots = rootSets.get(scope) ?? new Set(scope.roots);
  rootSets.set(scope, roots);
  return root !== undefined && scope.partial.includes(table) && roots.has(root);
}

/** A field that every answer has to have is hidden as null. An optional one is left out. */
export function isHiddenAsNull(table: string, field: string): boolean {
  const entries = fieldOf(tableNamed(table)?.record ?? {}, 'entries') as v.ObjectEntries;
  return entries[field]?.type !== 'optional';
}

/** The row without the values that the scope hides, or undefined if it lies outside. */
export function visibleRow<R extends Row>(scope: Scope, table: string, row: R): R | undefined {
  if (!covers(scope, table, rootOf(table, row))) return undefined;
  const hidden = scope.hidden[table];
  if (!hidden) return row;
  const shown = Object.entries(row).flatMap(([field, value]) => {
    if (!hidden.includes(field)) return [[field, value]];
    return isHiddenAsNull(table, field) ? [[field, null]] : [];
  });
  return Object.fromEntries(shown);
}

/** The condition for a query on one table, whose rows name their root in this UUID column. It ignores the cut-off. */
export function inScope(scope: Scope, table: string, rootColumn: string): RawBuilder<boolean> {
  if (scope.whole.includes(table)) return sql`true`;
  if (!scope.partial.includes(table)) return sql`false`;
  return sql`${sql.ref(rootColumn)} = any(${scope.roots}::uuid[])`;
}

/** Whether `feed.root` is a record that ended before the scope's cut-off, such as a closed order. */
export function isBeforeCutoff({ cutoff, roots }: Scope): RawBuilder<boolean> {
  if (cutoff === null) return sql`false`;
  // A scalar subquery is looked up row by row. `exists` may be planned as a pass over all orders.
  const hasEnded = [...tablesWith('ends')].map(
    ([table, { condition, field }]) => sql`(
      select true from ${sql.table(table)}
      where id = feed.root and ${condition} and ${sql.ref(field)} < ${cutoff} and id <> all(${roots}::uuid[])
    ) is not null`,
  );
  return sql`(${sql.join(hasEnded, sql` or `)})`;
}

/** Subqueries are hashed once, where `= any` of a parameter would go through the list for each entry. */
export function inTables({ whole, partial, roots }: Scope): RawBuilder<boolean> {
  return sql`(feed.collection in (select unnest(${whole}::text[]))
    or (feed.root in (select unnest(${roots}::uuid[])) and feed.collection = any(${partial}::text[])))`;
}

/** The condition for a query on `feed`. */
export function feedInScope(scope: Scope): RawBuilder<boolean> {
  return sql`(${inTables(scope)} and not ${isBeforeCutoff(scope)})`;
}

/** Whether the scope is a small part of the business, as a technician's is. */
export function isNarrow({ whole }: Scope): boolean {
  return !whole.some((table) => tablesWith('ends').has(table));
}

/**
 * The scope's entries after a `seq` as a table named `feed`, leaving the cut-off aside. Those of a narrow scope
 * are looked up by table and by root, so that other people's work costs nothing.
 */
export function feedOf(scope: Scope, seq = 0): RawBuilder<unknown> {
  const since = seq > 0 ? sql`seq > ${seq}` : sql`true`;
  if (!isNarrow(scope)) return sql`(select * from feed where ${since} and ${inTables(scope)}) as feed`;
  return sql`(
    select entry.* from unnest(${scope.whole}::text[]) as whole (name),
      lateral (select * from feed where collection = whole.name and ${since} offset 0) as entry
    union all
    select entry.* from unnest(${scope.roots}::uuid[]) as own (root),
      lateral (select * from feed where root = own.root offset 0) as entry
    where ${since} and collection in (select unnest(${scope.partial}::text[]))
  ) as feed`;
}
