import { may } from '@kladde/shared/base/rights';
import { finalStatuses } from '@kladde/shared/orders/status/status';
import { type RawBuilder, sql } from 'kysely';
import type { RootsQuery } from '../company/sync/scope';

/** Those who bill get a long-closed order whose invoice has just been cancelled, so that they can bill it again. */
export const ordersToBillAgain: RootsQuery = (actor, since) => sql`
  select work_order_id as id from billing_records
  where ${may(actor, 'orders.readAll') && may(actor, 'billing.write')}
    and invoice_id is not null and cancelled_at >= ${since} and (
      select true from work_orders where id = work_order_id and status = any(${finalStatuses}::text[]) and status_changed_at < ${since}
    )
`;

export const unpaidCents = sql`due_cents - credited_cents - paid_cents - cash_discount_cents`;

export function unpaidInvoices(): RawBuilder<{ id: string }> {
  return sql`select id from invoices where status = 'issued' and settled_by_id is null and ${unpaidCents} > 0`;
}
