import type { Kysely } from 'kysely';
import { createRecordTables } from './record-table';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createRecordTables(db, {
    removed_rows: { columns: 'root uuid not null, last_version integer not null, hidden jsonb not null' },
  });
}
