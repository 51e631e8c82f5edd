import { type Kysely, sql } from 'kysely';

// The demo's two businesses have always had these ids. One with no login is what an interrupted fill has left.
const demo = `
  alter table tenants add column demo text check (demo in ('open', 'closed', 'kept'));
  update tenants set demo = 'open'
  where id in ('1817ea9c-61a6-5eba-979d-70ed6f5baefe', '28470544-9f65-55c3-9fe2-298f51b58c64')
    and exists (select from logins where tenant_id = tenants.id);
`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw(demo).execute(db);
}
