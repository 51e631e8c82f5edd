import { tableNamed } from '@kladde/shared/base/area';
import { PACK_ROWS, type Pack, pack, unpack } from '@kladde/sync-protocol/pack';
import { CompiledQuery } from 'kysely';
import { columnTypesOf } from '../../base/database/column-types';
import { snakeCase } from '../../base/database/insert-all';
import { fieldsOf } from '../../base/database/rows';
import type { Trx } from '../../base/database/schema';
import type { Scope } from './scope';
import { isHiddenAsNull, rootOf } from './visibility';

/** Feed entries of one table. The lists stay PostgreSQL's array text, since they only go back to it. */
export interface Entries {
  readonly collection: string;
  readonly recordIds: string;
  readonly roots: string;
}

interface Group {
  readonly count: number;
  /** Each row's entry, if the database could not tell that the row still lies under it. */
  readonly doubtfulRoots: string[] | null;
  readonly [column: `column${number}`]: string;
}

/** An expression whose JSON is the value that `parsers` gives the column. */
function asInRecord(column: string, type = ''): string {
  const value = `stored."${column}"`;
  if (type === 'timestamp with time zone')
    return `to_char(${value} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
  if (type === 'numeric') return `${value}::text`;
  return type.endsWith('[]') ? `to_json(${value})` : value;
}

/**
 * The rows that lie under these entries, without the fields that the scope hides. PostgreSQL writes the packs'
 * text, which takes a fifth of the time that parsing rows and writing it here would.
 */
export async function packedRows(trx: Trx, scope: Scope, entries: Entries): Promise<Pack[]> {
  const table = entries.collection;
  const types = await columnTypesOf(trx, table);
  const hidden = scope.hidden[table] ?? [];
  const fields = fieldsOf(table).filter((field) => !hidden.includes(field) || isHiddenAsNull(table, field));
  const values = fields.map((field) =>
    hidden.includes(field) ? 'null::text' : asInRecord(snakeCase(field), types.get(snakeCase(field))),
  );
  const rootField = tableNamed(table)?.sharing?.rootField;
  const isThere = rootField ? `stored."${snakeCase(rootField)}" = entry.root` : 'false';
  const statement = `
    select count(*), array_agg(entry.root::text) filter (where (${isThere}) is not true) as doubtful_roots,
      ${values.map((value, index) => `array_to_json(array_agg(${value}))::text as column${index}`)}
    from unnest($1::text::uuid[], $2::text::uuid[]) with ordinality as entry (id, root, place),
      lateral (select * from "${snakeCase(table)}" where id = entry.id limit 1) as stored
    group by case when ${isThere} then (entry.place - 1) / ${PACK_ROWS} end`;
  const { rows } = await trx.executeQuery<Group>(
    CompiledQuery.raw(statement, [entries.recordIds, entries.roots]),
  );

  return rows.flatMap((group) => {
    const columns = Object.fromEntries(fields.map((field, index) => [field, group[`column${index}`] ?? '']));
    const packed = { table, count: group.count, columns };
    const roots = group.doubtfulRoots;
    if (!roots) return packed;
    return pack(
      table,
      unpack(packed).filter((row, index) => rootOf(table, row) === roots[index]),
    );
  });
}
