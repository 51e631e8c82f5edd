import { isSameValue, mergeChanges } from '@kladde/sync-protocol/merge';
import { Collision } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { changesIn, impliedBy, readSent, type Sent } from './changes';

export const ComparedField = v.object({
  field: v.string(),
  /** Absent if the edit does not say what its author saw. */
  base: v.optional(v.unknown()),
  mine: v.unknown(),
  /** Absent if the reader cannot see the field, or the record is gone. */
  theirs: v.optional(v.unknown()),
  /** For a text that both have edited in different paragraphs. */
  merged: v.optional(v.unknown()),
  /** `open`: it can be applied and replaces nothing unseen. `done`: the record holds it already. */
  state: v.picklist(['collides', 'open', 'done']),
});
export type ComparedField = v.InferOutput<typeof ComparedField>;

type Outcome = Pick<ComparedField, 'state' | 'merged'>;

function outcomeOf({ base, mine, theirs }: Omit<ComparedField, 'state'>): Outcome {
  if (theirs === undefined) return { state: 'open' };
  if (isSameValue(theirs, mine)) return { state: 'done' };
  try {
    const patch = mergeChanges({ value: theirs }, { value: { from: base, to: mine } }, { stale: true });
    if (!('value' in patch)) return { state: 'done' };
    return patch.value === mine ? { state: 'open' } : { state: 'open', merged: patch.value };
  } catch (error) {
    if (error instanceof Collision) return { state: 'collides' };
    throw error;
  }
}

/**
 * Each field that an edit would change, beside today's record as the reader sees it. More of them can collide
 * than the server's answer listed, since the record may have changed again.
 */
export function compare(sent: Sent, row: object | undefined): ComparedField[] {
  const named = changesIn(sent, row);
  const fields = Object.entries({ ...named, ...(row && impliedBy(sent, named, row)) }).map(
    ([field, { from, to }]) => {
      const sides = { field, base: from, mine: to, theirs: row && fieldOf(row, field) };
      return { ...sides, ...outcomeOf(sides) };
    },
  );
  const colliding = fields.filter(({ state }) => state === 'collides').map(({ field }) => field);
  const groups = readSent(sent).operation?.settling?.together ?? [];
  const linked = groups.filter((group) => group.some((field) => colliding.includes(field))).flat();
  return fields.map((compared) =>
    compared.state === 'open' && linked.includes(compared.field)
      ? { ...compared, state: 'collides' }
      : compared,
  );
}
