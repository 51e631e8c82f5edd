import { type Kysely, sql } from 'kysely';
import { protectTenantTable, TENANT_COLUMN } from './tenant-table';

const quotas = `
  create table quota_accounts (
    ${TENANT_COLUMN},
    user_id uuid not null,
    factor integer not null,
    cleared_seq bigint not null,
    resets_at timestamptz not null,
    daily_data bigint not null,
    daily_files bigint not null,
    reached_at timestamptz,
    primary key (tenant_id, user_id)
  );
  create index on receipts (tenant_id, user_id, seq) where status in ('conflict', 'rejected');
  create index on stalled_operations (tenant_id, user_id);
  create index on uploads (tenant_id, owner_id);
`;

/** Small rows are left at 0: a page of them is bounded by its number of rows. */
const sizesInFeed = `
  alter table feed add column bytes integer not null default 0;
  do $$
  declare
    kind text;
  begin
    foreach kind in array array(select distinct collection from feed) loop
      execute format(
        'update feed set bytes = stored.bytes
        from (select tenant_id, id, octet_length(whole::text) as bytes from %I as whole) as stored
        where stored.bytes > 2000 and collection = %L and feed.tenant_id = stored.tenant_id and record_id = stored.id',
        lower(regexp_replace(kind, '([A-Z])', '_\\1', 'g') collate "C"), kind
      );
    end loop;
  end $$;
`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw(quotas + sizesInFeed).execute(db);
  await protectTenantTable(db, 'quota_accounts');
}
