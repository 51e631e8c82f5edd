import { type Kysely, sql } from 'kysely';

/** Every pull that brings rows asks whether somebody was erased since its cursor. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create index on receipts (tenant_id, seq) where op_type in ('person.erase', 'person.eraseAgain')
  `.execute(db);
}
