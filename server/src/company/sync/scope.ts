import { createHash } from 'node:crypto';
import { tables } from '@kladde/shared/base/area';
import { inboxRoot, timesheetRoot } from '@kladde/shared/base/define-table';
import { type Actor, may } from '@kladde/shared/base/rights';
import { tableAccessOf, workingSetStart } from '@kladde/shared/company/sync/table-access';
import { endedStatuses, finalStatuses } from '@kladde/shared/orders/status/status';
import { canonical } from '@kladde/sync-protocol/canonical';
import type { Table } from '@kladde/sync-protocol/table';
import { type RawBuilder, sql } from 'kysely';
import type { Trx } from '../../base/database/schema';

/** All that decides which rows a user may have. Plain data, so that an earlier scope can be compared with it. */
export interface Scope {
  /** The tables whose every row they get. */
  readonly whole: readonly string[];
  /** The tables whose rows they get under `roots`. */
  readonly partial: readonly string[];
  readonly roots: readonly string[];
  /** By table, the fields that they do not get. */
  readonly hidden: Readonly<Record<string, readonly string[]>>;
  /** By table, the `revision` of its rows. */
  readonly revisions?: Readonly<Record<string, number>>;
  /** `whole` leaves out the orders that were closed or cancelled before this instant, unless they are in `roots`. */
  readonly cutoff: string | null;
}

export const emptyScope: Scope = { whole: [], partial: [], roots: [], hidden: {}, cutoff: null };

const revisionsOfTables = (): Record<string, number> =>
  Object.fromEntries(
    Object.entries<Table>(tables).flatMap(([name, { sharing }]) =>
      sharing?.revision ? [[name, sharing.revision]] : [],
    ),
  );

/** These put nothing into a site that its author may not see. */
const ADD_NOTHING = ['site.archive', 'site.unarchive'];

export function fingerprintOf(scope: Scope): string {
  return createHash('sha256').update(canonical(scope)).digest('base64url').slice(0, 22);
}

/**
 * The actor's own and team orders, and the customers and sites of those that the office gave or confirmed. Also
 * what the actor added, until it has an order without them or, for a site, somebody else has written to it. The
 * customer that the office merged theirs into counts as added, once they have an order for it. For those
 * who bill, also a long-closed order whose invoice has just been cancelled, so that they can bill it again.
 */
async function ownRoots(trx: Trx, actor: Actor, since: string): Promise<string[]> {
  const seesAllOrders = may(actor, 'orders.readAll');
  const teams = sql`array(select team_id from memberships where user_id = ${actor.id} and left_at is null)`;
  // A scalar subquery is looked up row by row. `exists` may be planned as a pass over all orders.
  const hasOnlyOwnOrders = (column: string, id: string): RawBuilder<boolean> => sql`(
    select true from work_orders as other
    where ${sql.ref(`other.${column}`)} = ${sql.ref(id)}
      and (${actor.id} = any(other.assignee_ids) or other.team_id = any(${teams})) is not true
    limit 1
  ) is null`;
  const { rows } = await sql<{ id: string | null; kind: 'order' | 'customer' | 'site' }>`
    with recursive added as (
      select id, merged_into_id, false as is_survivor from customers
      where not ${seesAllOrders} and created_by = ${actor.id} and created_at >= ${since}
      union select survivor.id, survivor.merged_into_id, true
      from added, lateral (select * from customers where id = added.merged_into_id offset 0) as survivor
    ), own as (
      select id, customer_id, site_id, unconfirmed_place is null as is_confirmed from work_orders
      where (id = any((select orders_assigned_to(${actor.id}))::uuid[]) or team_id = any(${teams}))
        and (status <> all(${endedStatuses}::text[]) or status_changed_at >= ${since})
        and ${may(actor, 'orders.read')}
    )
    select site_id as id, 'site' as kind from own where is_confirmed
    union select id, 'order' from own where not ${seesAllOrders}
    union select work_order_id, 'order' from billing_records
      where ${seesAllOrders && may(actor, 'billing.write')} and invoice_id is not null and cancelled_at >= ${since} and (
        select true from work_orders
        where id = work_order_id and status = any(${finalStatuses}::text[]) and status_changed_at < ${since}
      )
    union select customer_id, 'customer' from own where is_confirmed and not ${seesAllOrders}
    union select id, 'customer' from added
      where (not is_survivor or id in (select customer_id from own)) and ${hasOnlyOwnOrders('customer_id', 'added.id')}
    union select id, 'site' from sites
      where not ${seesAllOrders} and created_by = ${actor.id} and created_at >= ${since}
        and ${hasOnlyOwnOrders('site_id', 'sites.id')}
        and (
          select true from receipts
          where root = sites.id and user_id <> ${actor.id} and refusal is null and op_type <> all(${ADD_NOTHING}::text[])
          limit 1
        ) is null
  `.execute(trx);
  return rows.flatMap(({ id, kind }) =>
    id && (kind === 'order' || may(actor, 'customers.read')) ? [id] : [],
  );
}

async function teamMates(trx: Trx, actor: Actor): Promise<string[]> {
  if (!may(actor, 'time.readTeam')) return [];
  const mates = await trx
    .selectFrom('memberships as own')
    .innerJoin('memberships as mate', 'mate.teamId', 'own.teamId')
    .select('mate.userId')
    .where('own.userId', '=', actor.id)
    .where('own.leftAt', 'is', null)
    .where('mate.leftAt', 'is', null)
    .execute();
  return mates.map(({ userId }) => userId);
}

/** What the actor's device gets, which is the working set. With `whole`, all that they may read online. */
export async function scopeOf(trx: Trx, actor: Actor, now: Date, { whole = false } = {}): Promise<Scope> {
  const since = whole ? '-infinity' : workingSetStart(now);
  const self = may(actor, 'time.readOwn') ? [actor.id] : [];
  const timesheets = [...self, ...(await teamMates(trx, actor))].map(timesheetRoot);
  const roots = new Set([inboxRoot(actor.id), ...timesheets, ...(await ownRoots(trx, actor, since))]);
  const cutoff = !whole && may(actor, 'orders.readAll') ? since : null;
  return { ...tableAccessOf(actor), revisions: revisionsOfTables(), roots: [...roots].sort(), cutoff };
}
