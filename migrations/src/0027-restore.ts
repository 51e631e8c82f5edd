import { type Kysely, sql } from 'kysely';
import { createRecordTables, type RecordTable } from './record-table';
import { protectTenantTable, TENANT_COLUMN } from './tenant-table';

const journal: RecordTable = {
  columns: `
    position text collate "C" not null,
    topic text not null,
    subject_id uuid not null,
    secret_content text`,
  indexes: ['subject_id'],
};

const erasures = `
  create table repeated_erasures (
    ${TENANT_COLUMN},
    id uuid not null,
    kind text not null check (kind in ('customer', 'contact', 'user')),
    erased_by uuid not null,
    erased_at timestamptz(3) not null,
    primary key (tenant_id, id)
  )
`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await createRecordTables(db, {
    billing_journal: journal,
    access_journal: journal,
    restore_checks: { columns: 'step text not null, done_at timestamptz' },
  });
  await sql.raw(erasures).execute(db);
  await protectTenantTable(db, 'repeated_erasures');
}
