import { may } from '@kladde/shared/base/rights';
import { archiveSite, unarchiveSite } from '@kladde/shared/customers/archive';
import { orderStatuses } from '@kladde/shared/orders/records';
import { endedStatuses, finalStatuses } from '@kladde/shared/orders/status/status';
import { type RawBuilder, sql } from 'kysely';
import type { RootsQuery } from '../company/sync/scope';

/** These operations put nothing into a site that its author may not see. */
const ADD_NOTHING = [archiveSite.type, unarchiveSite.type];

export const orderEnding = {
  condition: sql<boolean>`status = any(${finalStatuses}::text[])`,
  field: 'statusChangedAt',
};

/** More than the top of the list, and than most firms finish in two weeks. */
const [NEWEST_ORDERS, LATELY_ENDED_ORDERS] = [250, 500];

export function openOrders(since: string): RawBuilder<{ id: string }> {
  const open = orderStatuses.filter((status) => !endedStatuses.includes(status));
  return sql`
    select id from work_orders where status = any(${open}::text[])
    union (select id from work_orders order by created_at desc limit ${NEWEST_ORDERS})
    union (
      select id from work_orders where status_changed_at >= ${since}
      order by status_changed_at desc limit ${LATELY_ENDED_ORDERS}
    )`;
}

/**
 * The actor's own and team orders, and the customers and sites of those that the office gave or confirmed. Also
 * what the actor added, until it has an order without them or, for a site, somebody else has written to it. The
 * customer that the office merged theirs into counts as added, once they have an order for it.
 */
export const ownOrderRoots: RootsQuery = (actor, since, { table, ids } = {}) => {
  const seesAllOrders = may(actor, 'orders.readAll');
  const seesCustomers = may(actor, 'customers.read');
  const teams = sql`array(select team_id from memberships where user_id = ${actor.id} and left_at is null)`;
  // A scalar subquery is looked up row by row. `exists` may be planned as a pass over all orders.
  const hasOnlyOwnOrders = (column: string, id: string): RawBuilder<boolean> => sql`(
    select true from work_orders as other
    where ${sql.ref(`other.${column}`)} = ${sql.ref(id)}
      and (${actor.id} = any(other.assignee_ids) or other.team_id = any(${teams})) is not true
    limit 1
  ) is null`;
  const rootsByTable = {
    workOrders: sql`select id from own where not ${seesAllOrders}`,
    customers: sql`select customer_id as id from own where is_confirmed and ${seesCustomers && !seesAllOrders}
      union all select id from added
      where (not is_survivor or id in (select customer_id from own)) and ${hasOnlyOwnOrders('customer_id', 'added.id')}`,
    sites: sql`select site_id as id from own where is_confirmed and ${seesCustomers}
      union all select id from sites
      where ${seesCustomers && !seesAllOrders} and created_by = ${actor.id} and created_at >= ${since}
        and ${hasOnlyOwnOrders('site_id', 'sites.id')}
        and (
          select true from receipts
          where root = sites.id and user_id <> ${actor.id} and refusal is null and op_type <> all(${ADD_NOTHING}::text[])
          limit 1
        ) is null`,
  };
  const wanted = Object.entries(rootsByTable).flatMap(([name, query]) => (name === table ? [query] : []));
  const roots = sql`(${sql.join(wanted.length > 0 ? wanted : Object.values(rootsByTable), sql` union all `)}) as roots`;
  // A few ids are looked up one by one, so that the actor's other orders stay unread.
  const [isAssigned, reading, found] = ids
    ? [
        sql`${actor.id} = any(assignee_ids)`,
        sql`not materialized`,
        sql`select id from unnest(${ids}::uuid[]) as asked (id)
          where (select true from ${roots} where roots.id = asked.id limit 1)`,
      ]
    : [
        sql`id = any((select orders_assigned_to(${actor.id}))::uuid[])`,
        sql``,
        sql`select distinct id from ${roots}`,
      ];
  return sql`
    with recursive added as (
      select id, merged_into_id, false as is_survivor from customers
      where ${seesCustomers && !seesAllOrders} and created_by = ${actor.id} and created_at >= ${since}
      union select survivor.id, survivor.merged_into_id, true
      from added, lateral (select * from customers where id = added.merged_into_id offset 0) as survivor
    ), own as ${reading} (
      select id, customer_id, site_id, unconfirmed_place is null as is_confirmed from work_orders
      where (${isAssigned} or team_id = any(${teams}))
        and (status <> all(${endedStatuses}::text[]) or status_changed_at >= ${since})
        and ${may(actor, 'orders.read')}
    )
    ${found}
  `;
};
