import { type Kysely, sql } from 'kysely';

const waitsForUpdate = JSON.stringify({
  code: 'blocked',
  phrase: {
    de: 'Diese Änderung stammt aus einer neueren Version von Kladde. Sie wird übernommen, wenn ihr Gerät sie erneut sendet.',
    en: 'This change comes from a newer version of Kladde. It is applied when its device sends it again.',
  },
  details: { reason: 'server_outdated' },
});

/**
 * An operation that was rejected for its type waits instead, unless somebody has settled it or tried to. Its receipt
 * does not say whether a token sent it, so the server does not retry it by itself.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table stalled_operations
      add column by_author boolean not null default false,
      add column clock_suspect boolean not null default false
  `.execute(db);
  // A payload is kept as text, since PostgreSQL's JSON refuses some that a client can send.
  await sql`
    with reopened as (
      delete from receipts as rejected
      where status = 'rejected' and refusal like '{"code":"invalid","phrase":{"de":"Änderungen der Art „%'
        and not exists (
          select from settlements where tenant_id = rejected.tenant_id and id = rejected.client_op_id
        )
        and not exists (select from receipts where tenant_id = rejected.tenant_id and resolves = rejected.client_op_id)
      returning *
    )
    insert into stalled_operations
      (tenant_id, client_op_id, user_id, device_id, op_type, envelope, root, status, refusal, since, ordinal)
    select tenant_id, client_op_id, user_id, device_id, op_type,
      '{"payload":' || payload || ',' || substr(row_to_json(head)::text, 2),
      root, 'waiting', ${waitsForUpdate}, received_at,
      row_number() over (partition by tenant_id, received_at order by seq)
    from reopened, lateral (
      select client_op_id as "clientOpId", op_type as "opType", base_version as "baseVersion", resolves,
        to_char(occurred_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "occurredAt"
    ) as head
  `.execute(db);
}
