import { createHash } from 'node:crypto';
import { inboxRoot, timesheetRoot } from '@kladde/shared/define-table';
import { endedStatuses } from '@kladde/shared/orders/status';
import { type Actor, may } from '@kladde/shared/people/rights';
import { tableAccessOf, workingSetStart } from '@kladde/shared/sync/table-access';
import { canonical } from '@kladde/sync-protocol/canonical';
import { sql } from 'kysely';
import type { Trx } from '../database/schema';

/** All that decides which rows a user may have. Plain data, so that an earlier scope can be compared with it. */
export interface Scope {
  /** The tables whose every row they get. */
  readonly whole: readonly string[];
  /** The tables whose rows they get under `roots`. */
  readonly partial: readonly string[];
  readonly roots: readonly string[];
  /** By table, the fields that they do not get. */
  readonly hidden: Readonly<Record<string, readonly string[]>>;
  /** `whole` leaves out the orders that were closed or cancelled before this instant. */
  readonly cutoff: string | null;
}

export const emptyScope: Scope = { whole: [], partial: [], roots: [], hidden: {}, cutoff: null };

export function fingerprintOf(scope: Scope): string {
  return createHash('sha256').update(canonical(scope)).digest('base64url').slice(0, 22);
}

/** The actor's own and team orders with their customers and sites, and the customers and sites that they added. */
async function ownRoots(trx: Trx, actor: Actor, since: string): Promise<string[]> {
  const seesAllOrders = may(actor, 'orders.readAll');
  const { rows } = await sql<{ id: string | null; kind: 'order' | 'customer' | 'site' }>`
    with own as (
      select id, customer_id, site_id from work_orders
      where (id = any((select orders_assigned_to(${actor.id}))::uuid[])
          or team_id = any(array(select team_id from memberships where user_id = ${actor.id} and left_at is null)))
        and (status <> all(${endedStatuses}::text[]) or status_changed_at >= ${since})
        and ${may(actor, 'orders.read')}
    )
    select site_id as id, 'site' as kind from own
    union select id, 'order' from own where not ${seesAllOrders}
    union select customer_id, 'customer' from own where not ${seesAllOrders}
    union select id, 'customer' from customers
      where not ${seesAllOrders} and created_by = ${actor.id} and created_at >= ${since}
    union select id, 'site' from sites
      where not ${seesAllOrders} and created_by = ${actor.id} and created_at >= ${since}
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
  const timesheets = [actor.id, ...(await teamMates(trx, actor))].map(timesheetRoot);
  const roots = new Set([inboxRoot(actor.id), ...timesheets, ...(await ownRoots(trx, actor, since))]);
  const cutoff = !whole && may(actor, 'orders.readAll') ? since : null;
  return { ...tableAccessOf(actor), roots: [...roots].sort(), cutoff };
}
