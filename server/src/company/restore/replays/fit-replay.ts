import { isSame } from '@kladde/sync-protocol/canonical';
import { type Change, isSameValue, mergeChanges } from '@kladde/sync-protocol/merge';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import type { Envelope } from '@kladde/sync-protocol/wire';
import { mergeEarly } from './merge-early';
import type { Work } from './work-since';

function paragraphsOf(value: unknown): string[] {
  return typeof value === 'string' ? value.split(/\r?\n/).filter((paragraph) => paragraph.trim() !== '') : [];
}

/** Whether a field of a confirmed edit has nothing left to do. */
function isDone(row: object, field: string, { from, to }: Change<unknown>, work: readonly Work[]): boolean {
  if (from !== undefined && isSameValue(from, to)) return true;
  const changing = work.filter(({ replaced }) => Object.hasOwn(replaced, field));
  if (changing.length > 0 && isSameValue(fieldOf(row, field), to)) return true;
  // Somebody has replaced this very value, so without the restore the field would hold what it holds now.
  const after = changing.filter(({ order }) => ['later', 'new'].includes(order));
  if (!after.some(({ replaced }) => isSameValue(replaced[field], to))) return false;
  // That edit of a text may have been merged into one that lacks a paragraph of this edit, which its author kept.
  const isAccountedFor = (paragraph: string): boolean =>
    [from, fieldOf(row, field)].some((text) => paragraphsOf(text).includes(paragraph)) ||
    after.some(
      ({ replaced, entered }) =>
        paragraphsOf(replaced[field]).includes(paragraph) &&
        !paragraphsOf(entered[field]).includes(paragraph),
    );
  return paragraphsOf(to).every(isAccountedFor);
}

/** The merge for a confirmed edit. `isEarly` says that edits which came before it seem to be missing. */
export function mergeAfter(work: readonly Work[], isEarly: boolean): typeof mergeChanges {
  return <Fields>(row: object, changes: object, options: { readonly stale: boolean }) => {
    const open = Object.entries<Change<unknown> | undefined>({ ...changes }).filter(
      ([field, change]) => change && !isDone(row, field, change, work),
    );
    return (isEarly ? mergeEarly : mergeChanges)(row, Object.fromEntries(open), options) as Partial<Fields>;
  };
}

/**
 * A restore numbers a record's versions anew. This gives today's number of the version on which a confirmed decision
 * was made: null if somebody has edited the record who was not there the first time, and undefined if it cannot tell.
 * `hasOwnBase` says that the decision builds on its author's own edit, and that this is back.
 */
export function versionSeen(
  row: Row,
  { baseVersion }: Pick<Envelope, 'baseVersion'>,
  hasOwnBase: boolean,
  work: readonly Work[],
): number | null | undefined {
  const changes = work.filter(({ effect }) => effect);
  const strangers = changes.filter(({ order }) => order === 'new' || order === 'unknown');
  if (strangers.some(({ isDirect, effect }) => isDirect && effect?.before)) return null;
  if (strangers.length > 0 || baseVersion === null) return undefined;
  const later = changes.filter(({ order, isDirect }) => order === 'later' && isDirect);
  const isBack = work.some(
    ({ order, isDirect, formerVersion }) => order === 'earlier' && isDirect && formerVersion === baseVersion,
  );
  return hasOwnBase || isBack || row.version - later.length === baseVersion ? row.version : undefined;
}

/** Whether the record of a replay was removed by the same operation from somebody else, or by one that came after it. */
export function isRemovedAnyway(
  { opType, payload }: Pick<Envelope, 'opType' | 'payload'>,
  wasConfirmed: boolean,
  work: readonly Work[],
): boolean {
  return work.some(({ order, effect, ...removal }) => {
    if (!effect || effect.after) return false;
    const isTheSame = removal.opType === opType && isSame(removal.payload, payload);
    // After an earlier removal that this one followed, an undo is still to come.
    return wasConfirmed ? order === 'later' || (isTheSame && order !== 'earlier') : isTheSame;
  });
}
