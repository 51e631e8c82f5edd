import type { Pack } from '@kladde/sync-protocol/pack';
import type { Trx } from '../../base/database/schema';
import { type Cursor, recallScopes } from './cursor';
import { changesByMove, changesSince, type FeedChange, keyOfEntry, pageOfChanges, sizeOfMove } from './feed';
import { nextPacks, sizeOfFirstSync } from './first-sync';
import type { Scope } from './scope';

type Place = Pick<Cursor, 'seq' | 'move'>;

/** The content of one page. */
interface Step {
  readonly packs?: Pack[];
  readonly entries: readonly FeedChange[];
  /** Undefined once the device has caught up. */
  readonly stoppedAt: Place | undefined;
  readonly total?: number | undefined;
}

export const emptyStep: Step = { entries: [], stoppedAt: undefined };

type Move = NonNullable<Place['move']>;

/** A step that ends its move stops nowhere, and may leave room on the page. */
interface StepOfMove extends Step {
  readonly count: number;
}

async function stepOfFirstSync(
  trx: Trx,
  scope: Scope,
  seq: number,
  { from, after, pass = 'all' }: Move,
  limit: number,
): Promise<StepOfMove> {
  const { packs, count, last } = await nextPacks(trx, scope, { seq, pass, after }, limit);
  let stoppedAt: Place | undefined;
  if (last) stoppedAt = { seq, move: { from, pass, after: [...last] } };
  else if (pass === 'leading') stoppedAt = { seq, move: { from, pass: 'others' } };
  const total = stoppedAt && !after && pass !== 'others' ? await sizeOfFirstSync(trx, scope) : undefined;
  return { packs, entries: [], count, stoppedAt, total };
}

async function stepOfMove(
  trx: Trx,
  scope: Scope,
  seq: number,
  move: Move,
  limit: number,
): Promise<StepOfMove> {
  const way = { from: await recallScopes(trx, move.from), to: scope, again: move.again };
  const found = await changesByMove(trx, way, move.after, limit + 1);
  const entries = pageOfChanges(found, limit);
  const last = found.length > entries.length ? entries.at(-1) : undefined;
  return {
    entries,
    count: entries.length,
    stoppedAt: last && { seq, move: { ...move, after: [...keyOfEntry(last)] } },
    total: last && !move.after ? await sizeOfMove(trx, way) : undefined,
  };
}

/** First what the change of scope brings and takes away, then what has changed since the cursor. */
export async function nextStep(
  trx: Trx,
  scope: Scope,
  { seq, move, latest }: Place & { readonly latest: number },
  limit: number,
): Promise<Step> {
  const moved = move && (await (move.pass ? stepOfFirstSync : stepOfMove)(trx, scope, seq, move, limit));
  if (moved?.stoppedAt) return moved;
  const room = limit - (moved?.count ?? 0);
  const changed = await changesSince(trx, scope, { seq, latest }, room + 1);
  const entries = pageOfChanges(changed, room);
  const stoppedAt = changed.length > entries.length ? { seq: entries.at(-1)?.seq ?? seq } : undefined;
  return { ...moved, entries: [...(moved?.entries ?? []), ...entries], stoppedAt };
}
