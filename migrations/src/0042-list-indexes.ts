import { type Kysely, sql } from 'kysely';
import { CURRENT_TENANT } from './tenant-table';

const address = ["address->>'street'", "address->>'postalCode'", "address->>'city'"];

/** By table, all the texts that a list's `q` looks at. */
const searched: Readonly<Record<string, readonly string[]>> = {
  work_orders: ['number', 'title', 'reference', 'description', "invoice_recipient->>'name'"],
  customers: ['number', 'name', 'email', 'phone', ...address],
  sites: ['name', ...address],
  invoices: ['recipient_name'],
  invoice_documents: ['number'],
  billing_records: ['title'],
  reports: ['summary', 'signer_name'],
  appointments: ['note'],
  time_entries: ['activity', 'correction_reason'],
  sessions: ['activity'],
};

function trigramsOf(texts: readonly string[]): string {
  return `trigrams(${texts.map((text) => `coalesce(${text}, '')`).join(` || ' ' || `)})`;
}

/** A row with no text stays out of the index, and costs nothing to write. */
function hasText(texts: readonly string[]): string {
  return `(${texts.map((text) => `${text} is not null`).join(' or ')})`;
}

// `pg_trgm` is not on every server. The text is cut into threes from three starts, which takes linear time.
const trigrams = `
  create function trigrams(content text) returns integer[]
  language plpgsql immutable strict parallel safe cost 10000 as $$
  begin
    return array(
      select hashtext(three[1] collate "C")
      from generate_series(1, 3) as start, regexp_matches(substr(lower(content), start), '...', 'g') as three
    );
  end $$;
`;

const textIndexes = Object.entries(searched).map(
  ([table, texts]) =>
    `create index on ${table} using gin (${trigramsOf(texts)}) with (gin_pending_list_limit = 256) where ${hasText(texts)};`,
);

const lookUps = Object.entries(searched).map(
  ([table, texts]) => `when '${table}' then return array(
    with found as materialized (
      select tenant_id, id from ${table} where ${hasText(texts)} and ${trigramsOf(texts)} @> wanted
    ) select id from found where tenant_id = ${CURRENT_TENANT} limit most
  );`,
);

// Under row-level security PostgreSQL uses no index for `@>`. These run as the tables' owner, and keep to the tenant.
const asOwner = `language plpgsql stable security definer set search_path from current
  set enable_seqscan = off set enable_indexscan = off set plan_cache_mode = force_generic_plan`;
const functions = `
  create function rows_with_word(source text, word text, most integer) returns uuid[] ${asOwner} as $$
  declare wanted integer[] := trigrams(word);
  begin
    case source ${lookUps.join('\n')} end case;
  end $$;

  create index on invoices using gin (work_order_ids) with (gin_pending_list_limit = 256);
  create function invoices_of_order(work_order uuid) returns uuid[] ${asOwner} as $$
  begin
    return array(
      with found as materialized (select tenant_id, id from invoices where work_order_ids @> array[work_order])
      select id from found where tenant_id = ${CURRENT_TENANT}
    );
  end $$;
`;

const filterIndexes = `
  create index on work_orders (tenant_id, status, created_at, id);
  create index on work_orders (tenant_id, id) where invoice_recipient is not null;
  create index on work_orders (tenant_id, id) where reference is not null;
  create index on customers (tenant_id, left(name, 200), id) where provisional;
  create index on sites (tenant_id, id) where archived;
  create index on appointments (tenant_id, coalesce(ends_at, starts_at));
  create index on sessions (tenant_id, ended_at);
  create index on reports (tenant_id, date);
  create index on reports (tenant_id, kind, recorded_at, id);
  create index on reports (tenant_id, status, recorded_at, id);
  create index on billing_records (tenant_id, kind, opened_at, id);
  create index on invoices (tenant_id, issued_on, id)
    where status = 'issued' and settled_by_id is null and due_cents - credited_cents - paid_cents - cash_discount_cents > 0;
`;

/** A block that was indexed without them is indexed again. */
const historyFacts = `
  alter table history_words add column facts text[], add column first_at timestamptz, add column last_at timestamptz;
`;

/** What the lists need in order to filter and search without reading a business's whole history. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw([trigrams, ...textIndexes, functions, filterIndexes, historyFacts].join('\n')).execute(db);
}
