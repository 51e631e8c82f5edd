import { type Kysely, sql } from 'kysely';
import { CURRENT_TENANT } from './tenant-table';

/**
 * Indexes for a technician's pull, for the order of the REST lists, and for the check of overlapping time.
 *
 * Under row-level security PostgreSQL uses no index for `@>`, and would read all orders for every pull. The
 * function runs as the tables' owner, and keeps to the tenant itself.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql
    .raw(`
      create function orders_assigned_to(person uuid) returns uuid[]
      language plpgsql stable security definer set search_path from current set enable_seqscan = off as $$
      begin
        return array(
          with assigned as materialized (select tenant_id, id from work_orders where assignee_ids @> array[person])
          select id from assigned where tenant_id = ${CURRENT_TENANT}
        );
      end $$;

      create index on feed (tenant_id, collection, seq);
      create index on receipts (tenant_id, user_id, seq) where device_id is not null and refusal is null;

      create index on work_orders (tenant_id, created_at, id);
      create index on time_entries (tenant_id, started_at, id);
      create index on sessions (tenant_id, started_at, id);
      create index on appointments (tenant_id, starts_at, id);
      create index on reports (tenant_id, recorded_at, id);
      create index on billing_records (tenant_id, opened_at, id);
      create index on customers (tenant_id, left(name, 200), id);
      create index on sites (tenant_id, left(name, 200), id);

      create index on time_entries (tenant_id, user_id, ended_at);
      create index on sessions (tenant_id, user_id, ended_at);
    `)
    .execute(db);
}
