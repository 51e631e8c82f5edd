import type { Pack } from '@kladde/sync-protocol/pack';
import type { Trx } from '../../base/database/schema';
import { type Cursor, recallScopes } from './cursor';
import { changesByMove, changesSince, type FeedChange, keyOfEntry, pageOfChanges, sizeOfMove } from './feed';
import { nextPacks, openRoots, passAfter, sizeOfFirstSync } from './first-sync';
import { emptyScope, fingerprintOf, type Scope } from './scope';

type Place = Pick<Cursor, 'seq' | 'move'>;

/** The content of one page. */
interface Step {
  readonly packs?: Pack[];
  readonly entries: readonly FeedChange[];
  /** Undefined once the device has caught up. */
  readonly stoppedAt: Place | undefined;
  readonly total?: number | undefined;
  /** `stoppedAt` names it, so it has to be stored. */
  readonly newScope?: Scope;
}

export const emptyStep: Step = { entries: [], stoppedAt: undefined };

type Move = NonNullable<Place['move']>;

/** A step that ends its move stops nowhere, and may leave room on the page. */
interface StepOfMove extends Step {
  readonly count: number;
}

interface Start {
  readonly seq: number;
  readonly now: Date;
}

async function stepOfFirstSync(
  trx: Trx,
  scope: Scope,
  { seq, now }: Start,
  move: Move,
  limit: number,
): Promise<StepOfMove> {
  const { from, after, pass = 'all' } = move;
  const [{ roots: open } = emptyScope] = move.open ? await recallScopes(trx, [move.open]) : [];
  const { packs, count, last } = await nextPacks(trx, scope, { seq, pass, after, open }, limit);
  const total =
    !after && !move.open && (last || passAfter[pass]) ? await sizeOfFirstSync(trx, scope) : undefined;
  const step = { packs, entries: [], count, total };
  if (last) return { ...step, stoppedAt: { seq, move: { ...move, after: [...last] } } };
  const next = passAfter[pass];
  if (!next || move.open)
    return { ...step, stoppedAt: next && { seq, move: { from, pass: next, open: move.open } } };
  // Work ends and is opened again meanwhile, so both of the next passes go by one list.
  const newScope = { ...emptyScope, roots: await openRoots(trx, scope, now) };
  return { ...step, newScope, stoppedAt: { seq, move: { from, pass: next, open: fingerprintOf(newScope) } } };
}

async function stepOfMove(
  trx: Trx,
  scope: Scope,
  { seq }: Start,
  move: Move,
  limit: number,
): Promise<StepOfMove> {
  const way = { from: await recallScopes(trx, move.from), to: scope, again: move.again };
  const isFirst = way.from.every((earlier) => earlier === emptyScope);
  const found = await changesByMove(trx, way, move.after, limit + 1);
  const entries = pageOfChanges(found, limit);
  const last = found.length > entries.length ? entries.at(-1) : undefined;
  return {
    entries,
    count: entries.length,
    stoppedAt: last && { seq, move: { ...move, after: [...keyOfEntry(last)] } },
    total:
      last && !move.after ? await (isFirst ? sizeOfFirstSync(trx, scope) : sizeOfMove(trx, way)) : undefined,
  };
}

/** First what the change of scope brings and takes away, then what has changed since the cursor. */
export async function nextStep(
  trx: Trx,
  scope: Scope,
  { seq, move, latest, now }: Place & Start & { readonly latest: number },
  limit: number,
): Promise<Step> {
  const moved =
    move && (await (move.pass ? stepOfFirstSync : stepOfMove)(trx, scope, { seq, now }, move, limit));
  if (moved?.stoppedAt) return moved;
  const room = limit - (moved?.count ?? 0);
  const changed = await changesSince(trx, scope, { seq, latest }, room + 1);
  const entries = pageOfChanges(changed, room);
  const stoppedAt = changed.length > entries.length ? { seq: entries.at(-1)?.seq ?? seq } : undefined;
  return { ...moved, entries: [...(moved?.entries ?? []), ...entries], stoppedAt };
}
