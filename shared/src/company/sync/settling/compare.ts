import { isSameValue, mergeChanges } from '@kladde/sync-protocol/merge';
import { Collision } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { changesIn, impliedBy, type Sent } from './changes';

export const ComparedField = v.object({
  field: v.string(),
  /** Absent if the edit does not say what its author saw. */
  base: v.optional(v.unknown()),
  mine: v.unknown(),
  /** Absent if the reader cannot see the field, or the record is gone. */
  theirs: v.optional(v.unknown()),
  /** `open`: it can be applied and replaces nothing unseen. `done`: the record holds it already. */
  state: v.picklist(['collides', 'open', 'done']),
});
export type ComparedField = v.InferOutput<typeof ComparedField>;

function stateOf({ base, mine, theirs }: Omit<ComparedField, 'state'>): ComparedField['state'] {
  if (theirs === undefined) return 'open';
  if (isSameValue(theirs, mine)) return 'done';
  try {
    const patch = mergeChanges({ value: theirs }, { value: { from: base, to: mine } }, { stale: true });
    return 'value' in patch ? 'open' : 'done';
  } catch (error) {
    if (error instanceof Collision) return 'collides';
    throw error;
  }
}

/**
 * Each field that an edit would change, beside today's record as the reader sees it. More of them can collide
 * than the server's answer listed, since the record may have changed again.
 */
export function compare(sent: Sent, row: object | undefined): ComparedField[] {
  const named = changesIn(sent, row);
  return Object.entries({ ...named, ...(row && impliedBy(sent, named, row)) }).map(
    ([field, { from, to }]) => {
      const sides = { field, base: from, mine: to, theirs: row && fieldOf(row, field) };
      return { ...sides, state: stateOf(sides) };
    },
  );
}
