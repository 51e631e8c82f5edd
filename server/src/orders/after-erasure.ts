import { sql } from 'kysely';
import type { Trx } from '../base/database/schema';
import type { Erasure } from '../company/restore/schema';

/** The orders of a customer who came back after their erasure, apart from those that an erased plan made. */
export async function ordersSince(trx: Trx, { id, erasedAt }: Erasure): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from work_orders, lateral (
      select occurred_at, op_type from receipts where root = work_orders.id order by seq limit 1
    ) as first
    where customer_id = ${id} and occurred_at > ${erasedAt} and op_type not like 'maintenancePlan.%'
  `.execute(trx);
  return rows.map((order) => order.id);
}
