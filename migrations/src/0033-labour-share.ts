import { type Kysely, sql } from 'kysely';

const columns = `
  alter table articles add column labour_percent numeric check (labour_percent between 0 and 100);
  alter table positions add column labour_percent numeric check (labour_percent between 0 and 100);
`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw(columns).execute(db);
}
