import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql
    .raw(`
    alter table invoice_documents add column mailings jsonb;
    alter table reports add column mailings jsonb;
    create index on invoice_documents (tenant_id) where mailings @> '[{"status": "sending"}]';
    create index on reports (tenant_id) where mailings @> '[{"status": "sending"}]';
    alter table password_links add column mail text;
  `)
    .execute(db);
}
