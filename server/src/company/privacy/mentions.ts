import { tables } from '@kladde/shared/base/area';
import { entityOf } from '@kladde/shared/company/audit/entity';
import { declaredTables, mentionsUnder } from '@kladde/shared/company/privacy/declared';
import type { Plan } from '@kladde/shared/company/privacy/plan';
import { type ErasurePreview, MAX_MENTIONS } from '@kladde/shared/company/privacy/preview';
import { type RawBuilder, sql } from 'kysely';
import { columnTypesOf } from '../../base/database/column-types';
import { snakeCase } from '../../base/database/insert-all';
import type { Trx } from '../../base/database/schema';

/** Shorter texts are found in too much else. */
const MIN_TRACE_LENGTH = 4;

type Mentions = ErasurePreview['mentions'];

/** Columns of these types hold no words. */
const WORDLESS = /^(uuid|boolean|date|timestamp|integer|bigint|numeric)/;

/** The id of the record that a row of this table is listed under. */
function parentIdIn(table: string): RawBuilder<string | null> {
  const parent = mentionsUnder();
  if (!parent) return sql`null`;
  return parent.table === table ? sql`id::text` : sql`to_jsonb(found)->>${sql.lit(snakeCase(parent.field))}`;
}

async function mentionsIn(
  trx: Trx,
  table: string,
  patterns: readonly string[],
  known: readonly string[],
): Promise<Mentions> {
  const columns = [...(await columnTypesOf(trx, table))]
    .filter(([, type]) => !WORDLESS.test(type))
    .map(([name]) => sql.ref(name));
  if (columns.length === 0) return [];
  // `ilike any` would fold the row's case again for each pattern.
  const { rows } = await sql<Mentions[number]>`
    select ${sql.lit(entityOf(table))} as entity, id, ${parentIdIn(table)} as work_order_id
    from (
      select * from ${sql.table(table)}
      where lower(json_build_array(${sql.join(columns)})::text)
          like any(array(select lower(pattern) from unnest(${patterns}::text[]) as pattern))
        and id not in (select unnest(${known}::uuid[]))
      offset 0
    ) as found
    order by id limit ${MAX_MENTIONS}
  `.execute(trx);
  return rows;
}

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
  const searched = Object.keys(tables)
    .filter((table) => !mirrors.includes(table))
    .sort((a, b) => entityOf(a).localeCompare(entityOf(b)));
  const mentions: Mentions[number][] = [];
  // A statement for each table, since one for all would outlast its time limit in a large business.
  for (const table of searched)
    if (mentions.length < MAX_MENTIONS) mentions.push(...(await mentionsIn(trx, table, patterns, known)));
  return mentions.slice(0, MAX_MENTIONS);
}
