import { type Kysely, sql } from 'kysely';
import { v5 } from 'uuid';
import { createRecordTables } from './record-table';

/** As `deriveId` makes them at this migration. */
const derivedId = (...parts: string[]): string => v5(parts.join('/'), '7f1c2f0e-3b5d-4c57-9a55-6b1f0d3e8a42');

/** The rows have `seq` 0: a device gets them with the table, which is new to its scope. */
async function holdRunningTimers(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ tenant: string; session: string; holder: string }>`
    select distinct tenant_id as tenant, session_id as session, unnest(array[user_id, recorded_by]) as holder
    from time_entries where ended_at is null and session_id is not null
  `.execute(db);
  for (const { tenant, session, holder } of rows) {
    await sql`
      with held as (
        insert into held_timers (
          tenant_id, id, version, session_id, holder_id, work_order_id, activity, user_id, recorded_by, started_at, kind, since
        )
        select timer.tenant_id, ${derivedId('heldTimer', session, holder)}::uuid, 1, timer.id, ${holder}::uuid,
          timer.work_order_id, timer.activity, timer.user_id, timer.recorded_by, timer.started_at, entry.kind, entry.started_at
        from sessions as timer join time_entries as entry on entry.tenant_id = timer.tenant_id and session_id = timer.id
        where timer.tenant_id = ${tenant} and timer.id = ${session} and entry.ended_at is null
        order by entry.started_at desc limit 1
        returning tenant_id, id
      )
      insert into feed (tenant_id, root, collection, record_id, seq)
      select tenant_id, ${derivedId('inbox', holder)}::uuid, 'heldTimers', id, 0 from held
    `.execute(db);
  }
  // A table with checks that are still pending cannot be altered by a later migration.
  await sql`set constraints all immediate`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createRecordTables(db, {
    held_timers: {
      columns: `
        session_id uuid not null,
        holder_id uuid not null,
        work_order_id uuid,
        activity text,
        user_id uuid not null,
        recorded_by uuid not null,
        started_at timestamptz not null,
        kind text not null check (kind in ('travel', 'work', 'pause')),
        since timestamptz not null`,
      references: {
        session_id: 'sessions',
        holder_id: 'users',
        work_order_id: 'work_orders',
        user_id: 'users',
        recorded_by: 'users',
      },
    },
  });
  await holdRunningTimers(db);
}
