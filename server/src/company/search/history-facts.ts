import { type RawBuilder, type SqlBool, sql } from 'kysely';

/** The fields that the history is filtered by. None of them ever changes. */
const fields = {
  auditEntries: ['entity', 'userId', 'action'],
  receipts: ['userId', 'deviceId', 'opType', 'status', 'late'],
} as const;
type Field = (typeof fields)[keyof typeof fields][number];

/** Values of those fields, and two instants between which an audit entry was made. */
export type Facts = { readonly [_ in Field | 'since' | 'until']?: string | undefined };

/** A query for the facts of some rows, each as its field and its value. */
export function factsIn(table: keyof typeof fields, isInBlock: RawBuilder<SqlBool>): RawBuilder<string> {
  const facts = fields[table].map((field) => sql`${sql.lit(`${field} `)} || ${sql.ref(field)}::text`);
  return sql`select fact from ${sql.table(table)}, unnest(array[${sql.join(facts)}]) as fact
    where ${isInBlock} and fact is not null`;
}

/** Conditions on `history_words`, of which each rules a block out. */
export function lacksAFact({ since, until, ...values }: Facts): RawBuilder<SqlBool>[] {
  const wanted = Object.entries(values).flatMap(([field, value]) => (value ? [`${field} ${value}`] : []));
  return [
    wanted.length > 0 && sql<SqlBool>`not facts @> ${wanted}::text[]`,
    since && sql<SqlBool>`last_at < ${since}`,
    until && sql<SqlBool>`first_at > ${until}`,
  ].flatMap((condition) => condition || []);
}
