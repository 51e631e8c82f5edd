import { type Kysely, sql } from 'kysely';
import { protectTenantTable, TENANT_COLUMN } from './tenant-table';

const tables = `
  alter table notifications add column failure jsonb;
  alter table maintenance_plans add column failure jsonb;

  create table job_failures (
    ${TENANT_COLUMN},
    id uuid not null,
    name text not null,
    data jsonb not null,
    record_id uuid not null,
    title jsonb not null,
    cause jsonb not null,
    since timestamptz(3) not null,
    retry_at timestamptz(3),
    primary key (tenant_id, id)
  );
`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw(tables).execute(db);
  await protectTenantTable(db, 'job_failures');
}
