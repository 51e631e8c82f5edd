import { type Kysely, sql } from 'kysely';
import { protectTenantTable, TENANT_COLUMN } from './tenant-table';

/** The search index of the audit log and the receipts. It is unlogged, since it is made again when it is missing. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql
    .raw(`
      create unlogged table history_words (
        ${TENANT_COLUMN},
        block integer not null,
        words text not null,
        named_by uuid[] not null,
        checked_seq bigint not null,
        primary key (tenant_id, block)
      );
      create index on history_words (tenant_id, checked_seq);
    `)
    .execute(db);
  await protectTenantTable(db, 'history_words');
}
