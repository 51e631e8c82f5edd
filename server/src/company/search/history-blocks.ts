// The audit log and the receipts are searched in blocks of operations. `history_words` has the distinct words and facts of each
// block, so most blocks need not be read. A block that is missing there is simply read.
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Sliced } from '../../base/database/transaction';
import { patternsOf } from '../api/pagination';
import { namingFields } from '../audit/names';
import { readHistory } from '../sync/history';
import { type Facts, lacksAFact } from './history-facts';

export const OPERATIONS_PER_BLOCK = 100;
/** Besides white space. Splitting JSON at these makes its words repeat. */
export const SEPARATORS = '",';
/** How many blocks one statement covers, by what it reads of them. Each takes a few milliseconds. */
const BLOCKS_PER_SLICE = { rows: 10, words: 100, facts: 2000 };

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
async function* slicesOf(
  { giveWay }: Sliced,
  { from, to }: Range,
  blocks = BLOCKS_PER_SLICE.rows,
): AsyncGenerator<Range> {
  for (let last = to; last >= from; ) {
    const first = Math.max(from, rangeOf(blockOf(last) - blocks + 1).from);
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

/** The condition that a block's words are not out of date for the sake of these renamed records. */
export function namesNoneOf(renamed: readonly string[]): RawBuilder<SqlBool> {
  if (renamed.length === 0) return sql`true`;
  return sql`not exists (select from unnest(named_by) as id where id = any(${renamed}::uuid[]))`;
}

/** The blocks up to `to`, newest first and some at a time, but for the indexed ones for which `isLeftOut` holds. */
export async function* blocksExcept(
  sliced: Sliced,
  to: number,
  isLeftOut: RawBuilder<SqlBool>,
  atOnce = BLOCKS_PER_SLICE.words,
): AsyncGenerator<number[]> {
  for await (const slice of slicesOf(sliced, { from: 0, to }, atOnce)) {
    const [first, last] = [blockOf(slice.from), blockOf(slice.to)];
    const { rows } = await sql<{ block: number }>`
      select generate_series(${first}::integer, ${last}::integer) as block
      except select block from history_words where block between ${first} and ${last} and ${isLeftOut}
      order by block desc
    `.execute(sliced.trx);
    yield rows.map(({ block }) => block);
  }
}

async function lacksAWord(sliced: Sliced, q: string, head: number): Promise<RawBuilder<SqlBool>> {
  const renamed = await renamedRecords(sliced, { from: (await checkedSeq(sliced, head)) + 1, to: head });
  const patterns = patternsOf(q.replace(new RegExp(`[${SEPARATORS}]`, 'g'), ' '));
  return sql`(not words like all(array(select lower(unnest(${patterns}::text[])))) and ${namesNoneOf(renamed)})`;
}

/** Joins neighbours among blocks that come newest first, up to so many. */
function runsOf(blocks: readonly number[], longest: number): Range[] {
  const runs: number[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run?.at(-1) === block + 1 && run.length < longest) run.push(block);
    else runs.push([block]);
  }
  return runs.map((run) => ({ from: rangeOf(Math.min(...run)).from, to: rangeOf(Math.max(...run)).to }));
}

async function* rangesWith(
  sliced: Sliced,
  { q, upTo = Infinity, facts = {} }: HistorySearch,
): AsyncGenerator<Range> {
  const { seq: head } = await readHistory(sliced.trx);
  const to = Math.min(head, upTo);
  const reasons = [...lacksAFact(facts), ...(q ? [await lacksAWord(sliced, q, head)] : [])];
  if (reasons.length === 0) return yield* slicesOf(sliced, { from: 0, to });
  const isLeftOut = sql<SqlBool>`(${sql.join(reasons, sql` or `)})`;
  for await (const blocks of blocksExcept(sliced, to, isLeftOut, BLOCKS_PER_SLICE[q ? 'words' : 'facts'])) {
    for (const range of runsOf(blocks, q ? 1 : BLOCKS_PER_SLICE.rows)) {
      yield range;
      await sliced.giveWay();
    }
  }
}

interface HistorySearch {
  readonly q: string | undefined;
  /** The newest `seq` that is of interest. */
  readonly upTo: number | undefined;
  /** What every row that is looked for has. */
  readonly facts?: Facts;
  readonly limit: number;
}

/** Collects what `read` finds in each range that may have the words and the facts, newest first, until there is enough. */
export async function searchHistory<Row>(
  sliced: Sliced,
  search: HistorySearch,
  read: (isInRange: RawBuilder<SqlBool>) => Promise<Row[]>,
): Promise<Row[]> {
  const found: Row[] = [];
  for await (const range of rangesWith(sliced, search)) {
    if (found.push(...(await read(inRange(range)))) >= search.limit) break;
  }
  return found.slice(0, search.limit);
}
