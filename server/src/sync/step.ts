import type { Pack } from '@kladde/sync-protocol/pack';
import type { Trx } from '../database/schema';
import { type Cursor, recallScopes } from './cursor';
import { changesByMove, changesSince, keyOfEntry, type News, sizeOfMove } from './feed';
import { inPass, packsOf } from './first-sync';
import type { Scope } from './scope';

type Place = Pick<Cursor, 'seq' | 'move'>;

/** What one page has to tell. */
interface Step {
  readonly packs?: Pack[];
  readonly news: readonly News[];
  /** Undefined once the device has caught up. */
  readonly stoppedAt: Place | undefined;
  readonly total?: number | undefined;
}

export const nothingNew: Step = { news: [], stoppedAt: undefined };

/** What a change of scope brings and takes away. It stops nowhere if the move is over, and leaves `room` then. */
async function stepOfMove(
  trx: Trx,
  scope: Scope,
  { seq, move }: Place,
  limit: number,
): Promise<Step & { readonly room: number }> {
  if (!move) return { ...nothingNew, room: limit };
  const { from, after, pass } = move;
  const way = { from: await recallScopes(trx, from), to: scope };
  const found = await changesByMove(trx, way, after, limit + 1, inPass(pass));
  const moved = found.slice(0, limit);
  const last = found.length > limit ? moved.at(-1) : undefined;

  let stoppedAt: Place | undefined;
  if (last) stoppedAt = { seq, move: { ...move, after: [...keyOfEntry(last)] } };
  else if (pass === 'leading') stoppedAt = { seq, move: { from, pass: 'others' } };
  const isFirstOfSeveral = stoppedAt && !after && pass !== 'others';
  return {
    ...(pass ? { packs: await packsOf(trx, scope, moved, seq), news: [] } : { news: moved }),
    stoppedAt,
    total: isFirstOfSeveral ? await sizeOfMove(trx, way) : undefined,
    room: limit - moved.length,
  };
}

/** First the move to the present scope, then what has changed since the cursor. */
export async function nextStep(trx: Trx, scope: Scope, place: Place, limit: number): Promise<Step> {
  const { room, ...moved } = await stepOfMove(trx, scope, place, limit);
  if (moved.stoppedAt) return moved;
  const changed = await changesSince(trx, scope, place.seq, room + 1);
  const stoppedAt = changed.length > room ? { seq: changed[room - 1]?.seq ?? place.seq } : undefined;
  return { ...moved, news: [...moved.news, ...changed.slice(0, room)], stoppedAt };
}
