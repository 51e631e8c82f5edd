import { type Kysely, sql } from 'kysely';

/** The list of sites asks for the archived customers. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create index on customers (tenant_id, id) where archived`.execute(db);
}
