import { type Change, isSameValue, mergeChanges } from '@kladde/sync-protocol/merge';
import { Collision } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';

/**
 * Merges an edit that is replayed while edits that came before it are still missing. A field that already holds
 * the new value may be about to change, so it collides and does not count as done.
 */
export const mergeEarly: typeof mergeChanges = (row, changes, { stale }) => {
  const collisions = Object.entries<Change<unknown> | undefined>(changes).flatMap(([field, change]) => {
    const theirs = fieldOf(row, field) ?? null;
    if (!change || (change.from === undefined ? !stale : isSameValue(theirs, change.from))) return [];
    return { field, base: change.from ?? null, mine: change.to, theirs };
  });
  if (collisions.length > 0) throw new Collision(collisions);
  return mergeChanges(row, changes, { stale });
};
