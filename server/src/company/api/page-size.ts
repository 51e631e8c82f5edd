import { fieldOf } from '@kladde/sync-protocol/table';
import { ExpressionWrapper, expressionBuilder, type KyselyPlugin, sql } from 'kysely';
import { MIB } from '../../base/sizes';
import { type Measured, measuring, TooLarge, unmeasured } from '../operations/size-limits';

const MAX_LIST_BYTES = 16 * MIB;
/** A page of one record is read with the next, and is given whatever its size. */
const FEWEST_ROWS = 2;

class PageTooLarge extends TooLarge {
  constructor() {
    super('read', MAX_LIST_BYTES);
  }
}

/**
 * For the last step of a query that reads a page of so many records. The database measures it before it sends it.
 * If the page is read in slices, one plugin serves them all and adds them up.
 */
export function measuringPage(limit: number): KyselyPlugin {
  if (limit <= FEWEST_ROWS)
    return { transformQuery: ({ node }) => node, transformResult: async ({ result }) => result };
  let bytes = 0;
  return {
    transformQuery({ node }) {
      const { before, after } = measuring;
      const page = sql`(${sql.raw(before)}${new ExpressionWrapper(node)}${sql.raw(after)}${sql.lit(MAX_LIST_BYTES)})`;
      return expressionBuilder().selectFrom(page.as('page')).selectAll().toOperationNode();
    },
    async transformResult({ result }) {
      const rows = result.rows as (Measured & Record<string, unknown>)[];
      bytes += rows[0]?.answerBytes ?? 0;
      if (bytes > MAX_LIST_BYTES) throw new PageTooLarge();
      return { ...result, rows: rows.map(unmeasured) };
    },
  };
}

/** Reads a page with fewer records for as long as it is too large. Its cursor leads to the others. */
export async function withinPageSize<Query extends object, Page>(
  query: Query,
  read: (query: Query) => Promise<Page>,
): Promise<Page> {
  try {
    return await read(query);
  } catch (error) {
    const limit = Number(fieldOf(query, 'limit'));
    if (!(error instanceof PageTooLarge && limit > 1)) throw error;
    return withinPageSize({ ...query, limit: Math.ceil(limit / 4) }, read);
  }
}
