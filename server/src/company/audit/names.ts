import { tableNamed, tables } from '@kladde/shared/base/area';
import type { DeclaredTable } from '@kladde/shared/base/define-table';
import { NAME_SEPARATOR } from '@kladde/shared/base/naming';
import { targetOf } from '@kladde/shared/base/references/lookup';
import { entityOf, SYNC_OPERATION } from '@kladde/shared/company/audit/entity';
import { fieldOf } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import { snakeCase } from '../../base/database/insert-all';

const NAME_LENGTH = 200;

interface Naming {
  readonly name: RawBuilder<string | null>;
  /** The id of the other record that the name comes from. */
  readonly source?: RawBuilder<string | null>;
}

/** The audit log puts a record's number before its name. */
function ownFields({ record, naming }: DeclaredTable): readonly string[] {
  const fields = naming?.fields ?? [];
  const hasNumber = fields.length > 0 && 'number' in Object(fieldOf(record, 'entries'));
  return hasNumber ? [...new Set(['number', ...fields])] : fields;
}

function namingOf(table: string, id: RawBuilder<unknown>): Naming | undefined {
  const definition = tableNamed(table);
  const fields = definition ? ownFields(definition) : [];
  const column = (field: string): RawBuilder<unknown> => sql.ref(`named.${snakeCase(field)}`);
  const select = (value: RawBuilder<unknown>): RawBuilder<string | null> =>
    sql`(select ${value} from ${sql.table(snakeCase(table))} named where named.id = ${id})`;
  if (fields.length > 0)
    return { name: select(sql`concat_ws(${sql.lit(NAME_SEPARATOR)}, ${sql.join(fields.map(column))})`) };
  const after = definition?.naming?.after;
  const target = after && targetOf(table, after);
  if (!target) return undefined;
  const source = select(column(after));
  const name = namingOf(target, source)?.name;
  return name && { name, source };
}

function byEntity(part: keyof Naming): RawBuilder<unknown>[] {
  return Object.keys(tables).flatMap((table) => {
    const value = namingOf(table, sql`entry.entity_id`)?.[part];
    return value ? [sql`when ${sql.lit(entityOf(table))} then ${value}`] : [];
  });
}

/** The fields that names are made of, in the order of the tables. */
function wordedFields(): string[] {
  const fields = Object.values(tables).flatMap(({ naming }) => naming?.fields?.at(-1) ?? []);
  return [...new Set(fields)];
}

/** A change to one of these fields can change a name. */
export function namingFields(): string[] {
  const sources = Object.values(tables).flatMap(({ naming }) => naming?.after ?? []);
  return [...new Set(['number', ...wordedFields(), ...sources])];
}

const ofWebhook = sql`when 'webhook' then (select name from webhooks where id = entry.entity_id)`;

/** The name of the record of the audit entry `entry`. Of a removed record, only the entries still know it. */
export function recordName(): RawBuilder<string | null> {
  const recorded = wordedFields().flatMap((field) => [
    sql`entry.after->>${sql.lit(field)}`,
    sql`entry.before->>${sql.lit(field)}`,
  ]);
  return sql`left(
    coalesce(case entry.entity ${sql.join([...byEntity('name'), ofWebhook], sql` `)} end, ${sql.join(recorded)}),
    ${sql.lit(NAME_LENGTH)}
  )`;
}

export const userName = sql<string | null>`(select name from users where id = entry.user_id)`;

export const entryValues = sql`jsonb_path_query_array(jsonb_build_array(entry.before, entry.after), '$[*].*')::text`;

/** The ids of the records that `recordName` and `userName` come from. Some are null. */
export function namedBy(): RawBuilder<(string | null)[]> {
  return sql`array[
    entry.user_id,
    case when entry.entity <> ${sql.lit(SYNC_OPERATION)} then entry.entity_id end,
    case entry.entity ${sql.join(byEntity('source'), sql` `)} end
  ]`;
}
