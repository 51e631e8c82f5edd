import { tables } from '@kladde/shared/base/area';
import { fieldOf, type Table } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import { snakeCase } from '../../base/database/insert-all';
import { entityOf, SYNC_OPERATION } from '../operations/audit';

const NAME_LENGTH = 200;
const wordedFields = ['name', 'title', 'description', 'prefix'];

/** A change to one of these fields can change a name. */
export const namingFields = [...wordedFields, 'number', 'workOrderId', 'userId'];

interface Naming {
  readonly name: RawBuilder<string | null>;
  /** The id of the other record that the name comes from. */
  readonly source?: RawBuilder<string | null>;
}

function namingOf(table: string, { record }: Table): Naming | undefined {
  const fields = Object.keys(fieldOf(record, 'entries') ?? {});
  const worded = wordedFields.find((field) => fields.includes(field));
  const own = (field: string): RawBuilder<unknown> => sql.ref(`named.${snakeCase(field)}`);
  const from = sql`from ${sql.table(snakeCase(table))} named where named.id = entry.entity_id`;
  if (worded) {
    const parts = fields.includes('number') ? [own('number'), own(worded)] : [own(worded)];
    return { name: sql`(select concat_ws(' · ', ${sql.join(parts)}) ${from})` };
  }
  if (fields.includes('workOrderId')) {
    const source = sql<string | null>`(select ${own('workOrderId')} ${from})`;
    return {
      source,
      name: sql`(select concat_ws(' · ', number, title) from work_orders where id = ${source})`,
    };
  }
  if (!fields.includes('userId')) return undefined;
  const source = sql<string | null>`(select ${own('userId')} ${from})`;
  return { source, name: sql`(select name from users where id = ${source})` };
}

function byEntity(part: keyof Naming): RawBuilder<unknown>[] {
  return Object.entries<Table>(tables).flatMap(([table, definition]) => {
    const value = namingOf(table, definition)?.[part];
    return value ? [sql`when ${sql.lit(entityOf(table))} then ${value}`] : [];
  });
}

const ofWebhook = sql`when 'webhook' then (select name from webhooks where id = entry.entity_id)`;

const recorded = wordedFields.flatMap((field) => [
  sql`entry.after->>${sql.lit(field)}`,
  sql`entry.before->>${sql.lit(field)}`,
]);

/** The name of the record of the audit entry `entry`. Of a removed record, only the entries still know it. */
export const recordName = sql<string | null>`left(
  coalesce(case entry.entity ${sql.join([...byEntity('name'), ofWebhook], sql` `)} end, ${sql.join(recorded)}),
  ${sql.lit(NAME_LENGTH)}
)`;

export const userName = sql<string | null>`(select name from users where id = entry.user_id)`;

export const entryValues = sql`jsonb_path_query_array(jsonb_build_array(entry.before, entry.after), '$[*].*')::text`;

/** The ids of the records that `recordName` and `userName` come from. Some are null. */
export const namedBy = sql<(string | null)[]>`array[
  entry.user_id,
  case when entry.entity <> ${sql.lit(SYNC_OPERATION)} then entry.entity_id end,
  case entry.entity ${sql.join(byEntity('source'), sql` `)} end
]`;
