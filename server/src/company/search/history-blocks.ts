// The audit log and the receipts are searched in blocks of operations. `history_words` has the distinct words of each
// block, so most blocks need not be read. A block that is missing there is simply read.
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Sliced } from '../../base/database/transaction';
import { patternsOf } from '../api/pagination';
import { namingFields } from '../audit/names';
import { readHistory } from '../sync/history';

export const OPERATIONS_PER_BLOCK = 100;
/** Besides white space. Splitting JSON at these makes its words repeat. */
export const SEPARATORS = '",';
/** How many blocks one statement covers, if it reads their words or applies a cheap filter to their rows. */
const BLOCKS_PER_SLICE = 10;

/** Of `seq`. Both ends count. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export function blockOf(seq: number): number {
  return Math.floor(seq / OPERATIONS_PER_BLOCK);
}

export function rangeOf(block: number): Range {
  return { from: block * OPERATIONS_PER_BLOCK, to: (block + 1) * OPERATIONS_PER_BLOCK - 1 };
}

export function inRange({ from, to }: Range): RawBuilder<SqlBool> {
  return sql`seq between ${from} and ${to}`;
}

/** The newest first. Other work gets its turn between two of them. */
async function* slicesOf({ giveWay }: Sliced, { from, to }: Range): AsyncGenerator<Range> {
  for (let last = to; last >= from; ) {
    const first = Math.max(from, rangeOf(blockOf(last) - BLOCKS_PER_SLICE + 1).from);
    yield { from: first, to: last };
    await giveWay();
    last = first - 1;
  }
}

/** Up to this operation, `history_words` knows every change of a name. */
export async function checkedSeq({ trx }: Sliced, head: number): Promise<number> {
  const newest = await trx
    .selectFrom('historyWords')
    .select('checkedSeq')
    .orderBy('checkedSeq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return newest?.checkedSeq ?? head;
}

/** An entry is found by its record's present name, so a block that names one of these records is out of date. */
export async function renamedRecords(sliced: Sliced, range: Range): Promise<string[]> {
  const ids = new Set<string>();
  for await (const slice of slicesOf(sliced, range)) {
    const renames = await sliced.trx
      .selectFrom('auditEntries')
      .select('entityId')
      .where(inRange(slice))
      .where(sql<SqlBool>`before is not null and after ?| ${namingFields()}::text[]`)
      .execute();
    for (const { entityId } of renames) ids.add(entityId);
  }
  return [...ids];
}

/** The blocks up to `to`, newest first, but for those whose words are up to date and for which `isLeftOut` holds. */
export async function* blocksExcept(
  sliced: Sliced,
  to: number,
  renamed: readonly string[],
  isLeftOut: RawBuilder<SqlBool>,
): AsyncGenerator<number> {
  for await (const slice of slicesOf(sliced, { from: 0, to })) {
    const [first, last] = [blockOf(slice.from), blockOf(slice.to)];
    const leftOut = await sliced.trx
      .selectFrom('historyWords')
      .select('block')
      .where(sql<SqlBool>`block between ${first} and ${last} and ${isLeftOut}`)
      .where(sql<SqlBool>`not exists (select from unnest(named_by) as id where id = any(${renamed}::uuid[]))`)
      .execute();
    for (let block = last; block >= first; block--) {
      if (leftOut.some((row) => row.block === block)) continue;
      yield block;
      await sliced.giveWay();
    }
  }
}

async function* rangesWith(sliced: Sliced, q: string | undefined, upTo: number): AsyncGenerator<Range> {
  const { seq: head } = await readHistory(sliced.trx);
  const to = Math.min(head, upTo);
  if (!q) return yield* slicesOf(sliced, { from: 0, to });
  const renamed = await renamedRecords(sliced, { from: (await checkedSeq(sliced, head)) + 1, to: head });
  const patterns = patternsOf(q.replace(new RegExp(`[${SEPARATORS}]`, 'g'), ' '));
  const lacksAWord = sql<SqlBool>`not words like all(array(select lower(unnest(${patterns}::text[]))))`;
  for await (const block of blocksExcept(sliced, to, renamed, lacksAWord)) yield rangeOf(block);
}

interface HistorySearch {
  readonly q: string | undefined;
  /** The newest `seq` that is of interest. */
  readonly upTo: number | undefined;
  readonly limit: number;
}

/** Collects what `read` finds in each range that may have the words of `q`, newest first, until there is enough. */
export async function searchHistory<Row>(
  sliced: Sliced,
  { q, upTo = Number.POSITIVE_INFINITY, limit }: HistorySearch,
  read: (isInRange: RawBuilder<SqlBool>) => Promise<Row[]>,
): Promise<Row[]> {
  const found: Row[] = [];
  for await (const range of rangesWith(sliced, q, upTo)) {
    if (found.push(...(await read(inRange(range)))) >= limit) break;
  }
  return found.slice(0, limit);
}
