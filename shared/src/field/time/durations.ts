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

function covered(stretches: readonly Stretch[], now: string): number {
  let total = 0;
  let reached = Number.NEGATIVE_INFINITY;
  for (const stretch of stretches.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt))) {
    const start = Date.parse(stretch.startedAt);
    const end = start + lengthOf(stretch, now);
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** Milliseconds per kind, summed over people. A minute that a person has twice counts once. */
export function durationsOf(stretches: readonly Stretch[], now: string): Durations {
  const durations: Durations = { travel: 0, work: 0, pause: 0 };
  for (const userId of new Set(stretches.map((stretch) => stretch.userId))) {
    const claimed: Stretch[] = [];
    for (const kind of precedence) {
      const before = covered(claimed, now);
      claimed.push(...stretches.filter((stretch) => stretch.userId === userId && stretch.kind === kind));
      durations[kind] += covered(claimed, now) - before;
    }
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
