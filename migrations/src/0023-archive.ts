import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table customers add column archived boolean not null default false`.execute(db);
  await sql`alter table sites add column archived boolean not null default false`.execute(db);
}
