import { Day, Id, Instant } from '@kladde/shared/base/values';
import { invalid } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import * as v from 'valibot';
import type { Sliced } from '../../base/database/transaction';
import { measuringPage } from './page-size';
import { mayHold, type WordSources } from './word-index';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;
const MAX_SEARCH_LENGTH = 200;
/** A cursor has to fit into an address, so texts are ordered by their beginning, and then by id. */
const SORTED_CHARACTERS = 200;
/** Searching this many rows takes a few milliseconds. */
const ROWS_PER_SLICE = 300;

const badCursor = {
  de: 'Dieser Cursor gehört nicht zu dieser Liste.',
  en: 'This cursor is not from this list.',
};

/** The query of every list. A list with filters spreads these into its own schema. */
export const listFields = {
  limit: v.optional(
    v.pipe(v.string(), v.digits(), v.toNumber(), v.minValue(1), v.maxValue(MAX_PAGE_SIZE)),
    String(DEFAULT_PAGE_SIZE),
  ),
  cursor: v.optional(v.string()),
  q: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEARCH_LENGTH), v.excludes('\0'), v.trim())),
};
export const ListQuery = v.object(listFields);
export type ListQuery = v.InferOutput<typeof ListQuery>;

export interface ListPage<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, ListPage<Item>> {
  return v.object({ items: v.array(item), nextCursor: v.nullable(v.string()) });
}

/** Rows are ordered by this field, which is never null, and then by id. An instant must have whole milliseconds. */
export interface Ordering<Item> {
  readonly field: keyof Item & string;
  readonly kind: keyof typeof keySchemas;
  readonly descending?: boolean;
}

const keySchemas = {
  text: v.pipe(v.string(), v.excludes('\0')),
  instant: Instant,
  day: Day,
  integer: v.pipe(v.number(), v.safeInteger()),
};
const keyTypes = { text: 'text', instant: 'timestamptz', day: 'date', integer: 'bigint' };

export function readCursor(cursor: string, kind: keyof typeof keySchemas): [string | number, string] {
  const Cursor = v.pipe(v.string(), v.parseJson(), v.strictTuple([keySchemas[kind], Id]));
  const result = v.safeParse(Cursor, Buffer.from(cursor, 'base64url').toString());
  if (!result.success) throw invalid('cursor', badCursor);
  return result.output;
}

function cursorAfter(row: { readonly id: string }, field: string): string {
  const value = fieldOf(row, field);
  const key = typeof value === 'string' ? [...value].slice(0, SORTED_CHARACTERS).join('') : value;
  return Buffer.from(JSON.stringify([key, row.id])).toString('base64url');
}

function orderedAfter<DB, Table extends keyof DB, Item>(
  query: SelectQueryBuilder<DB, Table, Item>,
  cursor: string | undefined,
  { field, kind, descending = false }: Ordering<Item>,
): SelectQueryBuilder<DB, Table, Item> {
  const key = kind === 'text' ? sql`left(${sql.ref(field)}, ${sql.lit(SORTED_CHARACTERS)})` : sql.ref(field);
  const direction = descending ? 'desc' : 'asc';
  const ordered = query.orderBy(key, direction).orderBy(sql`id`, direction);
  if (!cursor) return ordered;
  const [value, id] = readCursor(cursor, kind);
  const last = sql`(${value}::${sql.raw(keyTypes[kind])}, ${id}::uuid)`;
  return ordered.where(sql<SqlBool>`(${key}, id) ${sql.raw(descending ? '<' : '>')} ${last}`);
}

/** The page of the first rows. It has a cursor if more rows follow. */
export function firstPage<Item extends { id: string }>(
  rows: Item[],
  limit: number,
  field: string,
): ListPage<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), nextCursor: last ? cursorAfter(last, field) : null };
}

/** One page of a query on one table. It goes on after the cursor's row, so changes before it shift nothing. */
export async function paginate<DB, Table extends keyof DB, Item extends { id: string }>(
  query: SelectQueryBuilder<DB, Table, Item>,
  { limit, cursor }: Pick<ListQuery, 'limit' | 'cursor'>,
  ordering: Ordering<Item>,
): Promise<ListPage<Item>> {
  const rows = await orderedAfter(query, cursor, ordering)
    .limit(limit + 1)
    .withPlugin(measuringPage(limit))
    .execute();
  return firstPage(rows, limit, ordering.field);
}

/**
 * Like `paginate` with `matching`, for a table that grows large and has an index in the order of the list. The
 * rows that may hold the words are searched in slices, and other work gets its turn between them.
 */
export async function paginateSearch<DB, Table extends keyof DB, Item extends { id: string }>(
  { trx, giveWay }: Sliced,
  query: SelectQueryBuilder<DB, Table, Item>,
  { q, limit, cursor }: ListQuery,
  list: Ordering<Item> & WordSources & { readonly searched: Searched },
): Promise<ListPage<Item>> {
  if (!q) return paginate(query, { limit, cursor }, list);
  const candidates = query.where(await mayHold(trx, wordsOf(q), list));
  const found = new Map<string, Item>();
  const measuring = measuringPage(limit);
  for (let after = cursor; ; await giveWay()) {
    const slice = orderedAfter(candidates, after, list).select(matching(q, list.searched).as('isMatch'));
    const kept = sql`(select * from (
      select *, row_number() over () = ${sql.lit(ROWS_PER_SLICE)} as is_last from ${slice.limit(ROWS_PER_SLICE)} as slice
    ) as numbered where is_match or is_last limit ${limit + 1})`;
    const measured = trx.selectFrom(kept.as('kept')).selectAll().withPlugin(measuring);
    const rows = (await measured.execute()) as (Item & { isMatch: boolean; isLast: boolean })[];
    for (const { isMatch, isLast, ...row } of rows) if (isMatch) found.set(row.id, row as unknown as Item);
    const last = rows.at(-1);
    if (found.size > limit || !last?.isLast) return firstPage([...found.values()], limit, list.field);
    after = cursorAfter(last, list.field);
  }
}

export type Searched = readonly (string | RawBuilder<unknown>)[];

function wordsOf(q: string): string[] {
  return q.split(/\s+/);
}

/** For `like`: one pattern for each word. */
export function patternsOf(q: string): string[] {
  return wordsOf(q).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
}

/** The condition for `q`: each of its words stands in one of the columns, in any case. */
export function matching(q: ListQuery['q'], columns: Searched): RawBuilder<SqlBool> {
  if (!q) return sql`true`;
  const texts = columns.map((column) => (typeof column === 'string' ? sql.ref(column) : column));
  return sql`concat_ws(' ', ${sql.join(texts)}) ilike all(${patternsOf(q)}::text[])`;
}
