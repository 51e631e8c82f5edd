import { fileHolders } from '@kladde/shared/company/files/attach';
import { DISCARD } from '@kladde/sync-protocol/wire';
import { type RawBuilder, sql } from 'kysely';
import type { Trx } from '../../base/database/schema';
import { KIB } from '../../base/sizes';

/** A file counts as at least this large, since even a small one takes rows, a job and previews. */
const LEAST_FILE_BYTES = 256 * KIB;

export interface Refused {
  /** How many are not settled. */
  openOperations: number;
  /** The bytes of all whose content is kept. */
  refused: number;
}

/** A user's operations that have not taken effect. `octet_length` does not read the text. */
export async function measureRefused(trx: Trx, userId: string, clearedSeq: number): Promise<Refused> {
  const { rows } = await sql<Refused>`
    select count(*) filter (where is_open) as open_operations, coalesce(sum(bytes), 0)::bigint as refused from (
      select octet_length(payload) + octet_length(refusal) as bytes,
        op_type <> ${DISCARD} and not exists (select from settlements where id = client_op_id) as is_open
      from receipts where user_id = ${userId} and status in ('conflict', 'rejected') and seq > ${clearedSeq}
      union all
      select octet_length(envelope) + octet_length(refusal), true from stalled_operations where user_id = ${userId}
    ) as kept
  `.execute(trx);
  return rows[0] ?? { openOperations: 0, refused: 0 };
}

/** A subquery of a user's files that have arrived and belong to no record. */
export function unattachedUploads(userId: string): RawBuilder<unknown> {
  const isNotOwned = fileHolders
    .all()
    .map(
      ({ table }) =>
        sql`and not exists (select from ${sql.table(table)} as record where record.id = uploads.id)`,
    );
  return sql`(
    select id, sha256, size, created_at from uploads where owner_id = ${userId} and status = 'present'
      and not exists (select from attachments where attachments.client_id = uploads.id)
      ${sql.join(isNotOwned, sql` `)}
  )`;
}

export function countedSize(size: number): number {
  return Math.max(size, LEAST_FILE_BYTES);
}

export async function measureUnattached(trx: Trx, userId: string): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(greatest(size, ${LEAST_FILE_BYTES})), 0)::bigint as bytes from ${unattachedUploads(userId)} as file
  `.execute(trx);
  return rows[0]?.bytes ?? 0;
}
