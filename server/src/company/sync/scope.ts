import { createHash } from 'node:crypto';
import { tables } from '@kladde/shared/base/area';
import { defineExtensionPoint } from '@kladde/shared/base/extension-point';
import { type Actor, may } from '@kladde/shared/base/rights';
import { inboxRoot, timesheetRoot } from '@kladde/shared/company/people/roots';
import { tableAccessOf, workingSetStart } from '@kladde/shared/company/sync/table-access';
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
  /** `whole` leaves out the records that ended before this instant, unless they are in `roots`. */
  readonly cutoff: string | null;
}

export const emptyScope: Scope = { whole: [], partial: [], roots: [], hidden: {}, cutoff: null };

const revisionsOfTables = (): Record<string, number> =>
  Object.fromEntries(
    Object.entries<Table>(tables).flatMap(([name, { sharing }]) =>
      sharing?.revision ? [[name, sharing.revision]] : [],
    ),
  );

export function fingerprintOf(scope: Scope): string {
  return createHash('sha256').update(canonical(scope)).digest('base64url').slice(0, 22);
}

/** The roots that somebody asks about: those of one table, or these ids. An answer may have others too. */
export interface RootFilter {
  readonly table?: string | undefined;
  readonly ids?: readonly string[];
}

/** A query for the `id`s of roots that an actor's scope has, among them those that ended `since` an instant. */
export type RootsQuery = (
  actor: Actor,
  since: string,
  only?: RootFilter,
) => RawBuilder<{ id: string | null }>;

/** Every request reads its scope, so all of these run as one statement. */
export const scopeRoots = defineExtensionPoint<RootsQuery>();

async function ownRoots(trx: Trx, actor: Actor, since: string, only?: RootFilter): Promise<string[]> {
  const queries = scopeRoots.all().map((query) => sql`(${query(actor, since, only)})`);
  const { rows } = await sql<{ id: string | null }>`${sql.join(queries, sql` union all `)}`.execute(trx);
  return rows.flatMap(({ id }) => id ?? []);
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
export async function scopeOf(
  trx: Trx,
  actor: Actor,
  now: Date,
  { whole = false, only }: { whole?: boolean; only?: RootFilter | undefined } = {},
): Promise<Scope> {
  const since = whole ? '-infinity' : workingSetStart(now);
  const self = may(actor, 'time.readOwn') ? [actor.id] : [];
  const timesheets = [...self, ...(await teamMates(trx, actor))].map(timesheetRoot);
  const roots = new Set([inboxRoot(actor.id), ...timesheets, ...(await ownRoots(trx, actor, since, only))]);
  const cutoff = !whole && may(actor, 'orders.readAll') ? since : null;
  return { ...tableAccessOf(actor), revisions: revisionsOfTables(), roots: [...roots].sort(), cutoff };
}
