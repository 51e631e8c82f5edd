import { type Kysely, sql } from 'kysely';
import { createRecordTables } from './record-table';

const columns = `
  alter table billing_records
    add column zero_rate_reason text, add column retention_percent numeric, add column retention_until date;
  alter table billing_records
    alter column work_order_id drop not null,
    add column customer_id uuid,
    add foreign key (tenant_id, customer_id) references customers (tenant_id, id) deferrable initially deferred,
    drop constraint billing_records_kind_check,
    add check (kind in ('instalment', 'final', 'supplementary', 'direct')),
    add check ((kind = 'direct') = (work_order_id is null) and (kind = 'direct') = (customer_id is not null));
  create index on billing_records (tenant_id, customer_id) where customer_id is not null;
  create index on billing_records (tenant_id, reopened_as_id) where reopened_as_id is not null;
  create index on billing_records (tenant_id, cancelled_at) where invoice_id is not null and cancelled_at is not null;
  alter table billing_lines alter column work_order_id drop not null, add column credit_note_id uuid;
  create index on billing_lines (tenant_id, billing_record_id);
  alter table payments add column allocations jsonb;
  alter table invoices
    add column third_party boolean not null default false,
    add column retained_cents bigint not null default 0,
    add column retained_until date,
    add column credited_cents bigint not null default 0;
  alter table invoice_documents add column credit_cents bigint not null default 0, add column credit_note_id uuid;
  create index on invoices (tenant_id, customer_id);
`;

// Each payment becomes one allocation, which has its id and its place in the feed.
const content = `
  insert into allocations (
    tenant_id, id, version, payment_id, invoice_id, ordinal, amount_cents, cash_discount_cents, paid_on, created_on, moved
  )
  select tenant_id, id, 1, id, invoice_id, row_number() over (partition by tenant_id, invoice_id order by paid_on, id),
    amount_cents, cash_discount_cents, paid_on, paid_on, false
  from payments;

  update payments set allocations = jsonb_build_array(
    jsonb_build_object('invoiceId', invoice_id, 'amountCents', amount_cents, 'cashDiscountCents', cash_discount_cents)
  );

  insert into feed (tenant_id, root, collection, record_id, seq, bytes)
  select feed.tenant_id, root, 'allocations', record_id, seq, bytes
  from feed join payments on payments.tenant_id = feed.tenant_id and id = record_id and invoice_id = root
  where collection = 'payments';

  update invoices set third_party = true
  from work_orders
  where work_orders.tenant_id = invoices.tenant_id and work_orders.id = work_order_ids[1]
    and invoice_recipient->>'customerId' is null and invoice_recipient->>'name' = recipient_name;

  -- A table with checks that are still pending cannot be altered by the next migration.
  set constraints all immediate;
  alter table payments alter column allocations set not null;
`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw(columns).execute(db);
  await createRecordTables(db, {
    allocations: {
      columns: `
        payment_id uuid not null,
        invoice_id uuid not null,
        ordinal integer not null,
        amount_cents bigint not null,
        cash_discount_cents bigint not null,
        paid_on date not null,
        created_on date not null,
        moved boolean not null`,
      // A payment that was entered by mistake is removed, while its allocations stay.
      references: { invoice_id: 'invoices' },
      indexes: ['payment_id', 'invoice_id'],
    },
  });
  await sql.raw(content).execute(db);
}
