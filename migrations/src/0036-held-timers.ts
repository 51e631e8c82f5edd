import type { Kysely } from 'kysely';
import { createRecordTables } from './record-table';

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
}
