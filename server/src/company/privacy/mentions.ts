import { tables } from '@kladde/shared/base/area';
import { entityOf } from '@kladde/shared/company/audit/entity';
import { declaredTables, mentionsUnder } from '@kladde/shared/company/privacy/declared';
import type { Plan } from '@kladde/shared/company/privacy/plan';
import { type ErasurePreview, MAX_MENTIONS } from '@kladde/shared/company/privacy/preview';
import { sql } from 'kysely';
import { snakeCase } from '../../base/database/insert-all';
import type { Trx } from '../../base/database/schema';

/** Shorter texts are found in too much else. */
const MIN_TRACE_LENGTH = 4;

type Mentions = ErasurePreview['mentions'];

/** Searches every kind of record, so it also finds those that no plan knows of. */
export async function findMentions(trx: Trx, { traces, steps, kept }: Plan): Promise<Mentions> {
  const patterns = traces
    .filter((trace) => trace.length >= MIN_TRACE_LENGTH)
    .map(
      (trace) =>
        `%${JSON.stringify(trace)
          .slice(1, -1)
          .replace(/[\\%_]/g, '\\$&')}%`,
    );
  if (patterns.length === 0) return [];
  const known = [...steps.map(({ row }) => row.id), ...kept.map(({ id }) => id)];
  const mirrors = declaredTables('mirrors');
  const parent = mentionsUnder();
  const parentId = parent
    ? sql`case entity when ${sql.lit(entityOf(parent.table))} then id::text else content->>${sql.lit(snakeCase(parent.field))} end`
    : sql`null`;
  const searches = Object.keys(tables)
    .filter((table) => !mirrors.includes(table))
    .map(
      (table) => sql`
        select ${sql.lit(entityOf(table))} as entity, id, to_jsonb(found) as content from ${sql.table(table)} as found`,
    );
  const { rows } = await sql<Mentions[number]>`
    select entity, id, ${parentId} as work_order_id
    from (${sql.join(searches, sql` union all `)}) as everything
    where content::text ilike any(${patterns}::text[]) and id <> all(${known}::uuid[])
    order by entity, id limit ${MAX_MENTIONS}
  `.execute(trx);
  return rows;
}
