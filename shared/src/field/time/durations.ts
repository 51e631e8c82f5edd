import { groupedBy } from '@kladde/sync-protocol/maps';
import type { TimeEntry, TimeKind } from '../records';

export type Stretch = Pick<TimeEntry, 'userId' | 'kind' | 'startedAt' | 'endedAt'>;
export type Span = Pick<TimeEntry, 'startedAt' | 'endedAt'>;
export type Durations = Record<TimeKind, number>;

/** Where a person's entries overlap, the minute goes to the first of these kinds that claims it. */
const precedence: readonly TimeKind[] = ['work', 'travel', 'pause'];

/** A running stretch lasts until `now`. */
export function lengthOf({ startedAt, endedAt }: Span, now: string): number {
  return Math.max(0, Date.parse(endedAt ?? now) - Date.parse(startedAt));
}

interface Timed {
  readonly userId: string;
  readonly rank: number;
  readonly start: number;
  readonly end: number;
}

/** The time that stretches, in the order of their starts, cover with the kinds up to this rank. */
function covered(stretches: readonly Timed[], lastRank: number): number {
  let total = 0;
  let reached = Number.NEGATIVE_INFINITY;
  for (const { rank, start, end } of stretches) {
    if (rank > lastRank) continue;
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** Milliseconds per kind, summed over people. A minute that a person has twice counts once. */
export function durationsOf(stretches: readonly Stretch[], now: string): Durations {
  const timed = stretches.map(({ userId, kind, startedAt, endedAt }): Timed => {
    const start = Date.parse(startedAt);
    return {
      userId,
      rank: precedence.indexOf(kind),
      start,
      end: Math.max(start, Date.parse(endedAt ?? now)),
    };
  });
  timed.sort((a, b) => a.start - b.start);
  const durations: Durations = { travel: 0, work: 0, pause: 0 };
  for (const own of groupedBy(timed, ({ userId }) => userId).values()) {
    for (const [rank, kind] of precedence.entries())
      durations[kind] += covered(own, rank) - covered(own, rank - 1);
  }
  return durations;
}

/** One person's stretches that share time with another. A running one has no end yet. */
export function overlapping<Item extends Stretch>(stretches: readonly Item[]): Set<Item> {
  const endOf = ({ endedAt }: Item): number => (endedAt === null ? Infinity : Date.parse(endedAt));
  const found = new Set<Item>();
  let furthest: Item | undefined;
  for (const stretch of stretches.toSorted((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt))) {
    const start = Date.parse(stretch.startedAt);
    if (endOf(stretch) <= start) continue;
    if (furthest && endOf(furthest) > start) found.add(furthest).add(stretch);
    if (!furthest || endOf(stretch) > endOf(furthest)) furthest = stretch;
  }
  return found;
}
