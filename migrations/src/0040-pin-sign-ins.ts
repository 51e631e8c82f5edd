import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table sign_ins add column by_pin boolean not null default false`.execute(db);
}
