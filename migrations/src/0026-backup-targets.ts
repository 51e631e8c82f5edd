import { type Kysely, sql } from 'kysely';

/** A day's backup goes to several targets, and the server itself, which is no user, reports a failure. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table backup_runs
      add column target text not null default 'zip',
      add column claimed_by integer,
      add column due_at timestamptz(3),
      add column attempts integer not null default 0,
      add column tried_at timestamptz(3),
      add column failure text,
      add column backup_name text,
      add column written_at timestamptz(3),
      add column lack jsonb,
      drop constraint backup_runs_pkey,
      add primary key (day, target);
    update backup_runs set
      tried_at = finished_at, written_at = finished_at, due_at = case when finished_at is null then claimed_until end;
    create table accepted_losses (entry text primary key);
    alter table notifications drop constraint notifications_tenant_id_actor_id_fkey;
  `.execute(db);
}
