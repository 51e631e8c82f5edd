import { type Kysely, sql } from 'kysely';
import { createRecordTables } from './record-table';

const entry = `
  kind text not null,
  invoice_id uuid not null,
  document_id uuid not null,
  day date not null,
  paid_cents bigint not null`;
const references = { invoice_id: 'invoices', document_id: 'invoice_documents' };

export async function up(db: Kysely<unknown>): Promise<void> {
  // It stays null for earlier exports, whose rows still follow from their documents.
  await sql`alter table datev_exports add column payment_count integer`.execute(db);
  await sql`alter table billing_settings add column datev_service_dates boolean not null default true`.execute(
    db,
  );
  await createRecordTables(db, {
    datev_bookings: {
      columns: `${entry}, datev_export_id uuid not null, ordinal integer not null, rows jsonb not null`,
      references: { ...references, datev_export_id: 'datev_exports' },
      indexes: ['datev_export_id', 'kind'],
    },
    datev_manual_entries: { columns: entry, references, indexes: ['invoice_id'] },
    datev_debtors: { columns: 'debtor_number text not null', references: { id: 'invoices' } },
  });
}
