import * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import { type History, Point, Reset, requirePoint, unseal } from './history';
import { emptyScope, fingerprintOf, type Scope } from './scope';

/** A device whose scope keeps changing before it has caught up starts again after this many changes. */
const MAX_PASSED_SCOPES = 8;
const SCOPE_KEPT_MS = 120 * 86_400_000;
const NO_SCOPE = fingerprintOf(emptyScope);

/** Says that a replica has the rows of `scope` whose last change is no later than `seq`. */
const Cursor = v.object({
  point: Point,
  userId: v.string(),
  scope: v.string(),
  seq: v.number(),
  /** The `seq` of the last complete pull. */
  complete: v.number(),
  /** While it is still on its way to `scope`: the scopes that its rows stem from, and how far it has come. */
  move: v.optional(
    v.object({
      from: v.array(v.string()),
      /** The tables that the device has asked for again. */
      again: v.optional(v.array(v.string())),
      after: v.optional(v.tuple([v.string(), v.string(), v.string()])),
      /** Set while a first sync sends packs: the rows that it is going through. */
      pass: v.optional(v.picklist(['all', 'lists', 'open', 'history'])),
      /** The fingerprint of a scope with the roots that were open work when that pass began. */
      open: v.optional(v.string()),
    }),
  ),
});
export type Cursor = v.InferOutput<typeof Cursor>;

export type Pass = NonNullable<NonNullable<Cursor['move']>['pass']>;

interface Resumption extends Pick<Cursor, 'userId' | 'scope'> {
  readonly token: string | undefined;
  readonly again: readonly string[];
  /** How a pull with no token begins. */
  readonly firstPass: Pass | undefined;
}

/** Where a pull goes on from, aimed at the present scope. */
export async function resume(
  trx: Trx,
  history: History,
  { token, again, firstPass, userId, scope }: Resumption,
): Promise<Omit<Cursor, 'point'> & { readonly isNewScope: boolean }> {
  const { seq } = history;
  if (!token)
    return {
      userId,
      scope,
      seq,
      complete: seq,
      move: { from: [NO_SCOPE], pass: firstPass },
      isNewScope: true,
    };
  const cursor = unseal(history, token, Cursor);
  if (cursor?.userId !== userId) throw new Reset(false);
  await requirePoint(trx, history, cursor.point);
  if (cursor.scope === scope && again.length === 0) return { ...cursor, isNewScope: false };

  const from = [...new Set([...(cursor.move?.from ?? []), cursor.scope])];
  if (from.length > MAX_PASSED_SCOPES) throw new Reset(false);
  const tables = [...new Set([...(cursor.move?.again ?? []), ...again])];
  return { ...cursor, scope, move: { from, ...(tables.length > 0 && { again: tables }) }, isNewScope: true };
}

export async function recallScopes(trx: Trx, fingerprints: readonly string[]): Promise<Scope[]> {
  const stored = await trx
    .selectFrom('scopes')
    .selectAll()
    .where('fingerprint', 'in', fingerprints)
    .execute();
  return fingerprints.map((wanted) => {
    const scope =
      wanted === NO_SCOPE ? emptyScope : stored.find(({ fingerprint }) => fingerprint === wanted)?.scope;
    if (!scope) throw new Reset(false);
    return scope;
  });
}

/** Keeps a scope under its fingerprint, so that a later pull can tell what has entered and what has left. */
export async function rememberScope(trx: Trx, scope: Scope, now: Date): Promise<void> {
  const storedAt = now.toISOString();
  await trx
    .insertInto('scopes')
    .values({ fingerprint: fingerprintOf(scope), scope, storedAt })
    .onConflict((conflict) => conflict.columns(['tenantId', 'fingerprint']).doUpdateSet({ storedAt }))
    .execute();
  const longAgo = new Date(now.getTime() - SCOPE_KEPT_MS).toISOString();
  await trx.deleteFrom('scopes').where('storedAt', '<', longAgo).execute();
}
